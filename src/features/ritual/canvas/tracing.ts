import type { Circle } from './geometry';
import { createKeyTracer } from './key-tracer';
import type { Scene } from './scene';

/** Soft light gains nothing from more, and each pixel is painted again in every frame. */
const MOST_PIXEL_RATIO = 1.5;
const MOST_PIXELS = 1_600_000;

/** Joins a scene to the hand, the keys and the frames. No script runs while the picture is still. Gives the undo. */
export function startTracing(canvas: HTMLCanvasElement, ringElement: Element, scene: Scene): () => void {
  const pen = canvas.getContext('2d');
  const keys = createKeyTracer();
  let box = new DOMRect();
  let ring: Circle = { x: 0, y: 0, radius: 1 };
  let frame: number | null = null;
  let pointer: number | null = null;

  function paint(): void {
    frame = null;
    const now = performance.now();
    const keyed = keys.advance(ring, now);
    if (keyed) scene.trace(keyed, ring, now);
    pen?.clearRect(0, 0, box.width, box.height);
    if ((pen && scene.paint(pen, ring, now)) || keyed) wake();
  }

  function wake(): void {
    frame ??= requestAnimationFrame(paint);
  }

  function measure(): void {
    box = canvas.getBoundingClientRect();
    const { x, y, width } = ringElement.getBoundingClientRect();
    const radius = Math.max(1, width / 2);
    ring = { x: x + radius - box.x, y: y + radius - box.y, radius };
    const ratio = Math.min(
      devicePixelRatio,
      MOST_PIXEL_RATIO,
      Math.sqrt(MOST_PIXELS / (box.width * box.height)),
    );
    canvas.width = Math.floor(box.width * ratio);
    canvas.height = Math.floor(box.height * ratio);
    pen?.scale(ratio, ratio);
    if (pen) pen.globalCompositeOperation = 'lighter';
    wake();
  }

  function press(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    pointer = event.pointerId;
    canvas.setPointerCapture(pointer);
    scene.lift();
    move(event);
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== pointer) return;
    scene.trace({ x: clientX - box.x, y: clientY - box.y }, ring, performance.now());
    wake();
  }

  function lift({ pointerId }: PointerEvent): void {
    if (pointerId !== pointer) return;
    pointer = null;
    scene.lift();
  }

  function pressKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || !keys.press(event.key, performance.now())) return;
    event.preventDefault();
    wake();
  }

  const listening = new AbortController();
  const { signal } = listening;
  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerup', lift, { signal });
  canvas.addEventListener('pointercancel', lift, { signal });
  canvas.addEventListener('keydown', pressKey, { signal });
  canvas.addEventListener('keyup', ({ key }) => keys.release(key), { signal });
  canvas.addEventListener('blur', keys.releaseAll, { signal });

  const sizes = new ResizeObserver(measure);
  // The ring can move without changing size, when its field does.
  for (const element of [canvas, ringElement.parentElement ?? ringElement]) sizes.observe(element);

  return () => {
    listening.abort();
    sizes.disconnect();
    if (frame !== null) cancelAnimationFrame(frame);
  };
}
