import { style } from '@vanilla-extract/css';
import { vars, WIDE } from '#ui/theme.css';

export const frame = style({
  maxWidth: '26rem',
  minHeight: '100dvh',
  marginInline: 'auto',
  padding: `calc(${vars.space.sm} + env(safe-area-inset-top)) ${vars.space.lg} ${vars.space.xxl}`,
  '@media': { [WIDE]: { justifyContent: 'center' } },
});
