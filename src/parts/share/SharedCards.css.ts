import { style } from '@vanilla-extract/css';

export const single = style({ width: 'min(16rem, 62vw)', marginInline: 'auto' });
