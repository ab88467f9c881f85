import { UPRIGHT } from '#domain/photos/orientation';
import { OfflineError } from '#local/session/errors';
import { fetchWithin } from '#local/session/http';
import { decode, draw } from '#parts/photo/canvas';
import type { Picture } from '#parts/photo/canvas';
import type { FoundCard } from '#vision/found-card';
import type { Point } from '#vision/pose';
import { RECOGNITION_SIZE } from '#vision/recognise';

export const STAGES = {
  opening: { text: 'Opening the photo...', percent: 20 },
  looking: { text: 'Looking for your cards...', percent: 65 },
};

export type Stage = keyof typeof STAGES;

async function loadIndex(): Promise<Uint8Array> {
  const response = await fetchWithin('/vision/cards.bin', {});
  if (!response.ok) throw new OfflineError();
  return new Uint8Array(await response.arrayBuffer());
}

async function pixelsOf(picture: Picture, scale: number): Promise<ImageData> {
  const bitmap = await decode(picture);
  const context = draw(bitmap, scale, UPRIGHT);
  bitmap.close();
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  context.canvas.width = 0;
  return pixels;
}

function recogniseInWorker({ width, height, data }: ImageData, index: Uint8Array): Promise<FoundCard[]> {
  const worker = new Worker(new URL('./recognise-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<FoundCard[]>((resolve, reject) => {
    worker.onmessage = ({ data: answer }: MessageEvent<FoundCard[] | string>) =>
      typeof answer === 'string' ? reject(new Error(answer)) : resolve(answer);
    // The worker reports its own faults, so this is its file failing to load.
    worker.onerror = () => reject(new OfflineError());
    worker.postMessage({ pixels: { width, height, data }, index }, [data.buffer]);
  }).finally(() => worker.terminate());
}

/** Recognises the cards on this device. Their outlines are in the picture's own pixels. */
export async function findCards(picture: Picture, onStage: (stage: Stage) => void): Promise<FoundCard[]> {
  const scale = Math.min(1, RECOGNITION_SIZE / Math.max(picture.width, picture.height));
  const [pixels, index] = await Promise.all([pixelsOf(picture, scale), loadIndex()]);
  onStage('looking');
  const enlarge = ({ x, y }: Point): Point => ({ x: x / scale, y: y / scale });
  return (await recogniseInWorker(pixels, index)).map(({ outline: [a, b, c, d], centre, ...card }) => ({
    ...card,
    centre: enlarge(centre),
    outline: [enlarge(a), enlarge(b), enlarge(c), enlarge(d)],
  }));
}
