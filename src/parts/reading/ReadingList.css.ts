import { style } from '@vanilla-extract/css';
import { pressablePanel } from '#ui/Choice.css';
import { vars, WIDE } from '#ui/theme.css';

export const item = style({ contentVisibility: 'auto', containIntrinsicSize: 'auto 200px' });

export const entry = style([
  pressablePanel,
  { display: 'flex', flexDirection: 'column', gap: vars.space.md, outlineOffset: -2 },
]);

export const cards = style({
  display: 'grid',
  gap: vars.space.md,
  '@media': { [WIDE]: { gridAutoFlow: 'column', gridAutoColumns: 'minmax(0, 1fr)', alignItems: 'start' } },
});

export const card = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space.md,
  '@media': { [WIDE]: { alignItems: 'start' } },
});
