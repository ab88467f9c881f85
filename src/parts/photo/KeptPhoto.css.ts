import { style } from '@vanilla-extract/css';
import { vars } from '#ui/theme.css';

export const photo = style({
  display: 'block',
  maxWidth: '100%',
  maxHeight: '70vh',
  marginInline: 'auto',
  borderRadius: vars.radius.md,
  boxShadow: vars.shadow.card,
});
