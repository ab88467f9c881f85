import { useEffect, useState } from 'react';
import { useReducedMotion } from '#ui/use-media';

const EACH_CARD_MS = 1_000;
const AFTER_LAST_MS = 800;

export interface Turning {
  isFaceUp(index: number): boolean;
  /** True once every card is face up and has had its moment. */
  done: boolean;
  turn(index: number): void;
  turnAll(): void;
}

/** Which of `count` cards lie face up. With `byThemselves` they turn in order, one each second. */
export function useTurning(count: number, byThemselves: boolean, startFaceUp: boolean): Turning {
  const [turned, setTurned] = useState<number[]>([]);
  const [finished, setFinished] = useState(startFaceUp);
  const still = useReducedMotion();
  const next = Array.from({ length: count }, (_, index) => index).find((index) => !turned.includes(index));
  if (next === undefined && !byThemselves && !finished) setFinished(true);

  useEffect(() => {
    if (!byThemselves || finished) return;
    const step = (): void =>
      next === undefined || still ? setFinished(true) : setTurned((all) => [...all, next]);
    const timer = setTimeout(step, next === undefined ? AFTER_LAST_MS : EACH_CARD_MS);
    return () => clearTimeout(timer);
  }, [byThemselves, finished, next, still]);

  return {
    isFaceUp: (index) => finished || turned.includes(index),
    done: finished,
    turn: (index) => setTurned((all) => [...all, index]),
    turnAll: () => setFinished(true),
  };
}
