import { style, styleVariants } from '@vanilla-extract/css';
import { ART_SIZE } from '#domain/cards/art-decks';
import { vars } from '#ui/theme.css';

export const shape = style({
  display: 'block',
  width: '100%',
  height: 'auto',
  aspectRatio: `${ART_SIZE.width} / ${ART_SIZE.height}`,
  borderRadius: vars.radius.card,
});

export const image = style([
  shape,
  { flex: 'none', background: vars.color.veil, boxShadow: vars.shadow.card, userSelect: 'none' },
]);

export const size = styleVariants({
  small: { width: 52 },
  medium: { width: 112 },
  large: { width: 'min(260px, 58vw)' },
  fill: {},
});

export const reversed = style({ rotate: '180deg' });
