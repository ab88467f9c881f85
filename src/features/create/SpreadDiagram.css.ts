import { style } from '@vanilla-extract/css';
import { vars } from '#ui/theme.css';

export const diagram = style({
  flex: 'none',
  width: 56,
  height: 56,
  fill: vars.color.veil,
  stroke: vars.color.gold,
  overflow: 'visible',
});
