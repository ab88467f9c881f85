import { style } from '@vanilla-extract/css';
import { vars } from '#ui/theme.css';

/** iOS lays its keyboard over the page, so the screen follows the part that can be seen. */
export const screen = style({
  position: 'fixed',
  inset: 'var(--visible-top, 0px) 0 auto',
  height: 'var(--visible-height, 100dvh)',
  display: 'grid',
  gridTemplate: 'auto minmax(0, 1fr) auto / minmax(0, 1fr)',
});

const side = (edge: 'left' | 'right'): string =>
  `max(${vars.space.lg}, env(safe-area-inset-${edge}), (100% - ${vars.size.content}) / 2)`;

const column = style({ paddingLeft: side('left'), paddingRight: side('right') });

export const top = style([
  column,
  {
    display: 'grid',
    gridTemplateColumns: `${vars.size.touch} 1fr ${vars.size.touch}`,
    alignItems: 'center',
    minHeight: vars.size.header,
    paddingTop: 'env(safe-area-inset-top)',
    borderBottom: `1px solid ${vars.color.line}`,
    background: vars.color.bar,
    textAlign: 'center',
  },
]);

export const back = style({ marginLeft: `calc(-1 * ${vars.space.sm})` });

/** Reversed, it stays at its end as a reply grows or the keyboard opens, unless the user has scrolled away. */
export const scroller = style([
  column,
  {
    position: 'relative',
    display: 'flex',
    flexDirection: 'column-reverse',
    overflowY: 'auto',
    overscrollBehavior: 'contain',
    outlineOffset: -2,
  },
]);

export const page = style({ flex: '1 0 auto', justifyContent: 'space-between', paddingBlock: vars.space.xl });

export const bottom = style([
  column,
  {
    paddingTop: vars.space.sm,
    paddingBottom: `max(${vars.space.sm}, env(safe-area-inset-bottom))`,
    borderTop: `1px solid ${vars.color.line}`,
    background: vars.color.bar,
  },
]);
