import { style } from '@vanilla-extract/css';
import { shape } from '#parts/card/CardImage.css';
import { vars } from '#ui/theme.css';

export const month = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(7, minmax(0, 1fr))',
  gap: vars.space.xs,
  width: '100%',
  maxWidth: '30rem',
  marginInline: 'auto',
  textAlign: 'center',
  fontSize: vars.text.xs,
  color: vars.color.muted,
});

export const day = style([
  shape,
  {
    position: 'relative',
    background: vars.color.well,
    selectors: {
      '&[aria-current="date"]': { boxShadow: `0 0 0 1px ${vars.color.edge}` },
      '&[aria-pressed="true"]': { boxShadow: `0 0 0 2px ${vars.color.gold}` },
    },
  },
]);

export const number = style({
  position: 'absolute',
  top: 0,
  left: 0,
  paddingInline: vars.space.xs,
  borderBottomRightRadius: vars.radius.sm,
  selectors: { 'button > &': { color: vars.color.text, background: vars.color.night } },
});

export const more = style([number, { inset: 'auto 0 0 auto', borderRadius: `${vars.radius.sm} 0 0 0` }]);
