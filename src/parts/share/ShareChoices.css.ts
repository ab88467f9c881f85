import { style } from '@vanilla-extract/css';
import { vars } from '#ui/theme.css';

export const choices = style({ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: vars.space.sm });

export const whole = style({ gridColumn: '1 / -1' });
