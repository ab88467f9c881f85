import { style } from '@vanilla-extract/css';
import { vars, WIDE } from '#ui/theme.css';

export const row = style({
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(0, 190px)',
  justifyContent: 'center',
  width: '100%',
  gap: vars.space.md,
  '@media': { [WIDE]: { gap: vars.space.xl } },
});

export const table = style({ position: 'relative', marginInline: 'auto' });

// A place lets taps through, so that the empty corners of a crossing card's box do not cover the card beneath.
export const place = style({ position: 'absolute', translate: '-50% -50%', pointerEvents: 'none' });
export const turned = style({ pointerEvents: 'auto' });

export const number = style({
  position: 'absolute',
  top: -7,
  left: -7,
  display: 'grid',
  placeItems: 'center',
  width: 20,
  height: 20,
  borderRadius: '50%',
  fontSize: 11,
  fontWeight: 700,
  color: vars.color.onGold,
  background: vars.color.gold,
});

export const numberAcross = style({ top: '16%', left: 'auto', right: '-46%' });
