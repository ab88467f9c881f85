import { style } from '@vanilla-extract/css';
import { vars } from '#ui/theme.css';

export const choices = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, max(7.5rem, 40%)), 1fr))',
  gap: vars.space.sm,
});

export const whole = style({ gridColumn: '1 / -1' });
