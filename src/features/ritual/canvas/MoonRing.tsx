import { memo } from 'react';
import type { ReactNode } from 'react';
import * as css from './CanvasRitual.css';

const MOONS = 8;
const MOON_RADIUS = 4.2;

/** The lit part of the moon, `index` eighths of the way through its month. */
function moonPath(index: number): string {
  const r = MOON_RADIUS;
  const bulge = Math.cos((2 * Math.PI * index) / MOONS);
  const waxing = index <= MOONS / 2;
  return `M0 ${-r}A${r} ${r} 0 0 ${Number(waxing)} 0 ${r}A${Math.abs(bulge * r).toFixed(2)} ${r} 0 0 ${Number(bulge < 0 === waxing)} 0 ${-r}`;
}

/** The dial in which the stars gather. */
export const MoonRing = memo(function MoonRing(): ReactNode {
  return (
    <svg viewBox="-100 -100 200 200" aria-hidden className={css.dial} fill="none" stroke="currentColor">
      <circle r={99.6} strokeWidth={0.5} opacity={0.6} />
      <circle r={97} strokeWidth={2.4} pathLength={120} strokeDasharray="0.08 0.92" opacity={0.7} />
      <circle r={81} strokeWidth={0.35} opacity={0.6} />
      <circle r={52} strokeWidth={0.5} pathLength={90} strokeDasharray="0.15 0.85" opacity={0.5} />
      {Array.from({ length: MOONS }, (_, index) => (
        <g key={index} transform={`rotate(${(360 * index) / MOONS})`}>
          <g transform="translate(0 -88.5)">
            <circle r={MOON_RADIUS} strokeWidth={0.4} />
            <path d={moonPath(index)} fill="currentColor" stroke="none" />
          </g>
          <g transform={`rotate(${180 / MOONS}) translate(0 -88.5)`} fill="currentColor" stroke="none">
            <path d="M0-3Q0 0 3 0Q0 0 0 3Q0 0-3 0Q0 0 0-3" />
            <circle cx={-13} cy={1} r={0.5} />
            <circle cx={13} cy={1} r={0.5} />
          </g>
        </g>
      ))}
    </svg>
  );
});
