import { globalStyle, keyframes, style } from '@vanilla-extract/css';
import { vars } from './theme.css';

const twinkle = keyframes({ '50%': { opacity: 0.08 } });
const drift = keyframes({ to: { translate: '-3vw -5vh' } });

export const sky = style({
  position: 'fixed',
  inset: 0,
  zIndex: -1,
  overflow: 'hidden',
  contain: 'strict',
  pointerEvents: 'none',
  background: `radial-gradient(110% 60% at 50% -8%, ${vars.color.veil}, transparent 75%), radial-gradient(90% 45% at 50% 112%, ${vars.color.dusk}, transparent), ${vars.color.night}`,
  '@media': { print: { display: 'none' } },
});

export const stars = style({ position: 'absolute', inset: 0 });
export const drifting = style({
  inset: '0 -3vw -5vh 0',
  animation: `${drift} 40s linear infinite alternate`,
});

globalStyle(`${stars} > i`, {
  position: 'absolute',
  borderRadius: '50%',
  background: `radial-gradient(closest-side, ${vars.color.text} 45%, transparent)`,
  opacity: 0.4,
  animation: `${twinkle} ease-in-out infinite`,
});
