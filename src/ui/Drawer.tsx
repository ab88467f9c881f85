import { animated, useSpring } from '@react-spring/web';
import { X } from 'lucide-react';
import { useRef, useState } from 'react';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { IconButton } from './Button';
import { clampHeight, DRAWER, restingHeight } from './drawer-motion';
import * as css from './Drawer.css';
import { Row } from './Layout';
import { useReducedMotion } from './use-media';
import { useModal } from './use-modal';

/** A finger that has rested this long is no longer moving. */
const RESTED_MS = 80;

interface Drag {
  startY: number;
  startHeight: number;
  lastY: number;
  lastAt: number;
  velocity: number;
}

interface DrawerProps {
  label: string;
  /** Shown to the left of the handle. */
  controls?: ReactNode;
  /** When it changes, the drawer scrolls back to its top. */
  page?: string;
  onClose: () => void;
  children: ReactNode;
}

export function Drawer({ label, controls, page, onClose, children }: DrawerProps): ReactNode {
  const immediate = useReducedMotion();
  const [resting, setResting] = useState<number>(DRAWER.usual);
  const drag = useRef<Drag | null>(null);
  const [{ height, y }] = useSpring(
    () => ({
      from: { height: DRAWER.usual as number, y: 100 },
      to: { y: 0 },
      immediate,
      config: { tension: 340, friction: 34, clamp: true },
    }),
    [],
  );

  const close = (): void => void y.start(100, { immediate }).then(onClose);

  function rest(at: number): void {
    setResting(at);
    void height.start(at, { immediate });
  }

  function grab(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = {
      startY: event.clientY,
      startHeight: height.get(),
      lastY: event.clientY,
      lastAt: event.timeStamp,
      velocity: 0,
    };
  }

  function move({ clientY, timeStamp }: PointerEvent): void {
    const held = drag.current;
    if (!held) return;
    const velocity = (1000 * (clientY - held.lastY)) / Math.max(1, timeStamp - held.lastAt);
    drag.current = { ...held, lastY: clientY, lastAt: timeStamp, velocity };
    height.set(clampHeight(held.startHeight - (100 * (clientY - held.startY)) / innerHeight));
  }

  function release({ timeStamp }: PointerEvent): void {
    const held = drag.current;
    drag.current = null;
    if (!held || held.lastY === held.startY) return;
    const velocity = timeStamp - held.lastAt > RESTED_MS ? 0 : held.velocity;
    const at = restingHeight(height.get(), held.lastY - held.startY, velocity);
    if (at === null) close();
    else rest(at);
  }

  function step({ key }: KeyboardEvent): void {
    if (key === 'ArrowUp') rest(DRAWER.snaps.find((snap) => snap > resting) ?? resting);
    if (key === 'ArrowDown') rest(DRAWER.snaps.findLast((snap) => snap < resting) ?? resting);
  }

  return (
    <animated.dialog
      {...useModal(close)}
      aria-label={label}
      className={css.drawer}
      style={{
        height: height.to((vh) => `${vh}dvh`),
        transform: y.to((percent) => `translateY(${percent}%)`),
      }}
    >
      <div className={css.bar}>
        <Row gap="none">{controls}</Row>
        <div
          role="slider"
          tabIndex={0}
          aria-label="Drawer height"
          aria-orientation="vertical"
          aria-valuemin={DRAWER.lowest}
          aria-valuemax={DRAWER.highest}
          aria-valuenow={resting}
          className={css.handle}
          onPointerDown={grab}
          onPointerMove={move}
          onPointerUp={release}
          onPointerCancel={release}
          onKeyDown={step}
        />
        <IconButton icon={X} label="Close" className={css.close} data-autofocus onClick={close} />
      </div>
      <div key={page} className={css.body}>
        {children}
      </div>
    </animated.dialog>
  );
}
