import { useEffect, useRef } from 'react';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import type { Draw } from '#domain/readings/spread';
import { CardBack } from '#parts/card/CardImage';
import { angleOf, indexAt } from './fan-shape';
import * as css from './Fan.css';

/** A press that travels further than this is a slide along the fan. */
const TAP_PX = 8;

const KEY_STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowDown', -1],
  ['ArrowRight', 1],
  ['ArrowUp', 1],
  ['PageDown', -10],
  ['PageUp', 10],
  ['Home', -Infinity],
  ['End', Infinity],
]);

interface FanProps {
  cards: readonly Draw[];
  /** Null once the spread is full. */
  lifted: number | null;
  onLift: (index: number) => void;
  onTake: () => void;
}

/** Its cards are too close to tap one by one, so it works as a slider: slide to lift a card, and tap that to take it. */
export function Fan({ cards, lifted, onLift, onTake }: FanProps): ReactNode {
  const fan = useRef<HTMLDivElement>(null);
  const tap = useRef<{ x: number; y: number } | null>(null);
  useEffect(() => fan.current?.focus({ preventScroll: true }), []);

  function liftAt({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { x, y, width } = currentTarget.getBoundingClientRect();
    onLift(indexAt((clientX - x) / width, (clientY - y) / width, cards.length));
  }

  function press(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const onLifted = event.target instanceof HTMLElement && event.target.dataset.lifted === 'true';
    if (onLifted) tap.current = { x: event.clientX, y: event.clientY };
    else liftAt(event);
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent): void {
    if (tap.current && Math.hypot(event.clientX - tap.current.x, event.clientY - tap.current.y) < TAP_PX)
      return;
    tap.current = null;
    liftAt(event);
  }

  function release(): void {
    if (tap.current) onTake();
    tap.current = null;
  }

  function pressKey(event: KeyboardEvent): void {
    const step = KEY_STEPS.get(event.key);
    const takes = event.key === 'Enter' || event.key === ' ';
    if (lifted === null || event.altKey || event.metaKey || (!step && !takes)) return;
    event.preventDefault();
    if (step) onLift(lifted + step);
    else if (!event.repeat) onTake();
  }

  const place = (lifted ?? 0) + 1;
  return (
    <div
      ref={fan}
      role="slider"
      tabIndex={lifted === null ? -1 : 0}
      aria-label="Fan of cards"
      aria-disabled={lifted === null}
      aria-valuemin={1}
      aria-valuemax={cards.length}
      aria-valuenow={place}
      aria-valuetext={`Card ${place} of ${cards.length}`}
      className={css.fan}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={() => (tap.current = null)}
      onKeyDown={pressKey}
    >
      {cards.map(({ card }, index) => (
        <div
          key={card}
          className={css.card}
          data-lifted={index === lifted}
          style={{ rotate: `${angleOf(index, cards.length)}deg` }}
        >
          <CardBack />
        </div>
      ))}
    </div>
  );
}
