import { style } from '@vanilla-extract/css';
import { vars } from '#ui/theme.css';

export const link = style({
  display: 'grid',
  gap: vars.space.xs,
  paddingBlock: vars.space.md,
  borderTop: `1px solid ${vars.color.line}`,
  color: 'inherit',
  textDecoration: 'none',
});
