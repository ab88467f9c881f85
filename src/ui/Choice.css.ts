import { style } from '@vanilla-extract/css';
import { panel } from './Layout.css';
import { heading } from './Text.css';
import { POINTER, vars } from './theme.css';

/** A panel that is pressed as a whole. */
export const pressablePanel = style([
  panel,
  {
    color: 'inherit',
    textDecoration: 'none',
    textAlign: 'start',
    transition: 'border-color 150ms',
    ':active': { borderColor: vars.color.gold },
    '@media': { [POINTER]: { ':hover': { borderColor: vars.color.gold } } },
  },
]);

export const choice = style([pressablePanel, { display: 'flex', alignItems: 'center', gap: vars.space.lg }]);

export const icon = style({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: 52,
  height: 52,
  borderRadius: '50%',
  color: vars.color.gold,
  background: vars.color.goldWash,
});

export const words = style({ flex: 1 });
export const title = style([heading, { fontSize: vars.text.lg }]);
export const arrow = style({ color: vars.color.muted });
