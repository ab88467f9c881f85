import { useRef } from 'react';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import type { Position } from '#domain/readings/spread';
import { BOARD, moved } from '#domain/readings/spread-design';
import * as css from './SpreadBoard.css';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The positions on a table, to be moved by dragging or with the arrow keys. */
export function SpreadBoard({
  positions,
  onMove,
}: {
  positions: Position[];
  onMove: (position: Position) => void;
}): ReactNode {
  const board = useRef<HTMLDivElement>(null);
  const grip = useRef({ x: 0, y: 0 });

  function pointOf({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const { left = 0, top = 0, width = 1, height = 1 } = board.current?.getBoundingClientRect() ?? {};
    return { x: ((clientX - left) / width) * BOARD.columns, y: ((clientY - top) / height) * BOARD.rows };
  }

  function grab(event: PointerEvent, place: Position): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    const { x, y } = pointOf(event);
    grip.current = { x: x - place.x, y: y - place.y };
  }

  function drag(event: PointerEvent, place: Position): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { x, y } = pointOf(event);
    const next = moved(place, x - grip.current.x, y - grip.current.y);
    if (next.x !== place.x || next.y !== place.y) onMove(next);
  }

  function nudge(event: KeyboardEvent, place: Position): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    onMove(moved(place, place.x + arrow[0] * BOARD.step, place.y + arrow[1] * BOARD.step));
  }

  return (
    <div ref={board} role="group" aria-label="Layout" className={css.board}>
      {positions.map((place, index) => (
        <button
          key={place.position}
          type="button"
          aria-label={`Move position ${index + 1}, now at column ${place.x + 1}, row ${place.y + 1}`}
          className={css.card}
          style={{
            left: `${((place.x + 0.5) / BOARD.columns) * 100}%`,
            top: `${((place.y + 0.5) / BOARD.rows) * 100}%`,
            rotate: `${place.rotation}deg`,
          }}
          onPointerDown={(event) => grab(event, place)}
          onPointerMove={(event) => drag(event, place)}
          onKeyDown={(event) => nudge(event, place)}
        >
          {index + 1}
        </button>
      ))}
    </div>
  );
}
