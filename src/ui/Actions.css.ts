import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from './theme.css';

export const actions = style({ display: 'flex', flexWrap: 'wrap', gap: vars.space.sm });

globalStyle(`${actions} > :is(button, a)`, {
  flex: '1 1 8.5rem',
  minWidth: 'fit-content',
  paddingInline: vars.space.md,
});
globalStyle(`${actions} > div`, { flexBasis: '100%' });
