import { style } from '@vanilla-extract/css';
import { vars } from '#ui/theme.css';

export const item = style({ display: 'flex', alignItems: 'center' });

export const spread = style({
  flex: 1,
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  alignItems: 'center',
  gap: vars.space.lg,
  minWidth: 0,
  padding: vars.space.md,
  border: `1px solid ${vars.color.line}`,
  borderRadius: vars.radius.md,
  background: vars.color.well,
  textAlign: 'start',
  selectors: { '&[aria-pressed="true"]': { borderColor: vars.color.gold, background: vars.color.goldWash } },
});
