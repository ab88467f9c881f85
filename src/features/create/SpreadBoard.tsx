import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useRef, useState } from 'react';
import type { KeyboardEvent, MouseEvent, PointerEvent, ReactNode } from 'react';
import type { Position } from '#domain/readings/spread';
import { BOARD, moved } from '#domain/readings/spread-design';
import { IconButton } from '#ui/Button';
import { Row, Stack } from '#ui/Layout';
import { Text } from '#ui/Text';
import * as css from './SpreadBoard.css';

const ARROWS = [
  { key: 'ArrowLeft', way: 'left', icon: ArrowLeft, x: -1, y: 0 },
  { key: 'ArrowUp', way: 'up', icon: ArrowUp, x: 0, y: -1 },
  { key: 'ArrowDown', way: 'down', icon: ArrowDown, x: 0, y: 1 },
  { key: 'ArrowRight', way: 'right', icon: ArrowRight, x: 1, y: 0 },
];

function stepped(place: Position, { x, y }: { x: number; y: number }): Position {
  return moved(place, place.x + x * BOARD.step, place.y + y * BOARD.step);
}

/** The positions on a table, to be moved by dragging, by tapping, or with the arrows. */
export function SpreadBoard({
  positions,
  onMove,
}: {
  positions: Position[];
  onMove: (position: Position) => void;
}): ReactNode {
  const board = useRef<HTMLDivElement>(null);
  const grip = useRef({ x: 0, y: 0 });
  const [chosenId, choose] = useState<string>();
  const chosen = positions.find(({ position }) => position === chosenId) ?? positions[0];

  function pointOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left = 0, top = 0, width = 1, height = 1 } = board.current?.getBoundingClientRect() ?? {};
    return { x: ((clientX - left) / width) * BOARD.columns, y: ((clientY - top) / height) * BOARD.rows };
  }

  function grab(event: PointerEvent, place: Position): void {
    choose(place.position);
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
    const arrow = ARROWS.find(({ key }) => key === event.key);
    if (!arrow) return;
    event.preventDefault();
    onMove(stepped(place, arrow));
  }

  function placeChosen(event: MouseEvent): void {
    if (!chosen || event.target !== event.currentTarget) return;
    const { x, y } = pointOf(event);
    onMove(moved(chosen, x - 0.5, y - 0.5));
  }

  return (
    <Stack gap="sm" centred>
      <div ref={board} role="group" aria-label="Layout" className={css.board} onClick={placeChosen}>
        {positions.map((place, index) => (
          <button
            key={place.position}
            type="button"
            aria-label={`Move position ${index + 1}, now at column ${place.x + 1}, row ${place.y + 1}`}
            aria-current={place === chosen}
            className={css.card}
            style={{
              left: `${((place.x + 0.5) / BOARD.columns) * 100}%`,
              top: `${((place.y + 0.5) / BOARD.rows) * 100}%`,
              rotate: `${place.rotation}deg`,
            }}
            onFocus={() => choose(place.position)}
            onPointerDown={(event) => grab(event, place)}
            onPointerMove={(event) => drag(event, place)}
            onKeyDown={(event) => nudge(event, place)}
          >
            {index + 1}
          </button>
        ))}
      </div>
      {chosen && (
        <Row justify="center">
          {ARROWS.map((arrow) => (
            <IconButton
              key={arrow.key}
              icon={arrow.icon}
              label={`Move card ${positions.indexOf(chosen) + 1} ${arrow.way}`}
              onClick={() => onMove(stepped(chosen, arrow))}
            />
          ))}
        </Row>
      )}
      <Text size="sm" tone="muted">
        Drag a card, or tap it and then its new place. The arrows nudge it.
      </Text>
    </Stack>
  );
}
