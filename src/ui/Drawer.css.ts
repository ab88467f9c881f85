import { style } from '@vanilla-extract/css';
import { surface } from './Dialog.css';
import { vars } from './theme.css';

export const drawer = style([
  surface,
  {
    width: '100%',
    maxWidth: vars.size.content,
    maxHeight: 'none',
    margin: 'auto auto 0',
    borderBottom: 0,
    borderRadius: `${vars.radius.lg} ${vars.radius.lg} 0 0`,
  },
]);

export const bar = style({
  display: 'grid',
  gridTemplateColumns: '1fr minmax(64px, 1fr) 1fr',
  alignItems: 'center',
  padding: `${vars.space.xs} ${vars.space.sm}`,
  borderBottom: `1px solid ${vars.color.line}`,
});

export const close = style({ justifySelf: 'end' });

export const handle = style({
  display: 'grid',
  placeItems: 'center',
  height: vars.size.touch,
  borderRadius: vars.radius.md,
  cursor: 'grab',
  touchAction: 'none',
  '::before': {
    content: '""',
    width: 44,
    height: 5,
    borderRadius: vars.radius.pill,
    background: vars.color.edge,
  },
});

export const body = style({
  flex: '1 1 auto',
  minHeight: 0,
  padding: `20px 20px calc(${vars.space.xl} + env(safe-area-inset-bottom))`,
  overflowY: 'auto',
  overscrollBehavior: 'contain',
});
