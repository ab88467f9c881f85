import type { ReactNode } from 'react';
import { CardBack } from '#parts/card/CardImage';
import * as css from './Pile.css';

/** Enough to look like a pack. */
const SHOWN = 16;
const THICKNESS_PX = 2;
const RIFFLE_GAP_MS = 22;

/** The squared pack. It riffles each time `shuffles` grows, and lies in two while `cutShare` of it is lifted off. */
export function Pile({ shuffles, cutShare }: { shuffles: number; cutShare: number | null }): ReactNode {
  const left = cutShare === null ? SHOWN : 1 + Math.round((1 - cutShare) * (SHOWN - 2));
  const whole = shuffles > 0 ? 'shuffling' : 'squared';
  return (
    <div key={shuffles} className={css.pile}>
      {Array.from({ length: SHOWN }, (_, index) => (
        <div
          key={index}
          className={css.card}
          data-pose={cutShare === null ? whole : index < left ? 'left' : 'lifted'}
          style={{
            translate: `0 ${(SHOWN / 2 - (index < left ? index : index - left)) * THICKNESS_PX}px`,
            animationDelay: `${index * RIFFLE_GAP_MS}ms`,
          }}
        >
          <CardBack />
        </div>
      ))}
    </div>
  );
}
