import { style } from '@vanilla-extract/css';
import { vars } from '#ui/theme.css';

export const version = style({
  justifyContent: 'space-between',
  padding: vars.space.md,
  border: `1px solid ${vars.color.line}`,
  borderRadius: vars.radius.md,
  background: vars.color.well,
});
