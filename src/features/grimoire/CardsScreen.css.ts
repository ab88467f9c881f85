import { style } from '@vanilla-extract/css';
import { vars, WIDE } from '#ui/theme.css';

export const tools = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: vars.space.md,
  '@media': { [WIDE]: { gridTemplateColumns: 'minmax(0, 1fr) 13rem auto' } },
});

export const search = style({ gridColumn: '1 / -1', '@media': { [WIDE]: { gridColumn: 'auto' } } });
