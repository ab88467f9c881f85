import { style } from '@vanilla-extract/css';
import { vars } from '#ui/theme.css';
import { shape } from '../card/CardImage.css';

export const slot = shape;

export const empty = style([
  shape,
  {
    display: 'grid',
    placeItems: 'center',
    border: `1px dashed ${vars.color.gold}`,
    color: vars.color.gold,
    background: vars.color.glass,
  },
]);

export const line = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  gap: vars.space.sm,
  paddingBlock: vars.space.xs,
  selectors: { '& + &': { borderTop: `1px solid ${vars.color.line}` } },
});

export const choose = style({ display: 'grid', minHeight: vars.size.touch, textAlign: 'start' });
