import { animated, easings, useSpring } from '@react-spring/web';
import type { ReactNode } from 'react';
import { drawnName } from '#domain/cards/deck';
import type { Draw } from '#domain/readings/spread';
import { useReducedMotion } from '#ui/use-media';
import { CardBack, CardImage } from './CardImage';
import * as css from './FlipCard.css';

export const FLIP_MS = 600;

interface FlipCardProps extends Draw {
  faceUp: boolean;
  /** The card's place, which is all that is said of it while it lies face down. */
  label?: string;
  focused?: boolean;
  onPress: () => void;
}

export function FlipCard({ card, reversed, faceUp, label, focused, onPress }: FlipCardProps): ReactNode {
  const { turn } = useSpring({
    turn: faceUp ? 1 : 0,
    immediate: useReducedMotion(),
    config: { duration: FLIP_MS, easing: easings.easeInOutCubic },
  });
  const name = faceUp ? drawnName(card, reversed) : 'Turn the card over';
  return (
    <button
      type="button"
      className={css.button}
      aria-label={label ? `${label}: ${name}` : name}
      aria-current={focused}
      onClick={onPress}
    >
      <animated.span
        className={css.turner}
        style={{
          transform: turn.to((t) => `translateZ(${Math.sin(t * Math.PI) * 60}px) rotateY(${t * 180}deg)`),
        }}
      >
        <span className={css.back}>
          <CardBack />
        </span>
        <span className={css.face}>
          <CardImage card={card} reversed={reversed} decorative />
        </span>
      </animated.span>
    </button>
  );
}
