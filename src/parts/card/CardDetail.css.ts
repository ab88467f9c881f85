import { style } from '@vanilla-extract/css';
import { vars, WIDE } from '#ui/theme.css';

export const top = style({
  display: 'grid',
  gridTemplateColumns: 'min(38%, 220px) minmax(0, 1fr)',
  alignItems: 'center',
  gap: 20,
  '@media': { [WIDE]: { gap: vars.space.xxl } },
});

export const topOfPage = style({
  gridTemplateColumns: 'minmax(0, 1fr)',
  justifyItems: 'center',
  '@media': { [WIDE]: { gridTemplateColumns: 'auto minmax(0, 1fr)', justifyItems: 'start' } },
});

export const namesOnPage = style({
  alignItems: 'center',
  textAlign: 'center',
  '@media': { [WIDE]: { alignItems: 'start', textAlign: 'start' } },
});

export const facts = style({ display: 'flex', flexWrap: 'wrap', gap: `${vars.space.md} ${vars.space.xl}` });

export const current = style({ paddingLeft: vars.space.lg, borderLeft: `2px solid ${vars.color.gold}` });
