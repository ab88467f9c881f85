import { style } from '@vanilla-extract/css';
import { vars, WIDE } from '#ui/theme.css';

export const frame = style({
  maxWidth: '42rem',
  minHeight: '100dvh',
  marginInline: 'auto',
  padding: `calc(${vars.space.xl} + env(safe-area-inset-top)) ${vars.space.lg} calc(${vars.space.xl} + env(safe-area-inset-bottom))`,
  '@media': { [WIDE]: { justifyContent: 'center' } },
});
