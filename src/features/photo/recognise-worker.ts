import { readCardIndex } from '#vision/card-index';
import { recognise } from '#vision/recognise';
import type { Photo } from '#vision/recognise';

addEventListener('message', ({ data }: MessageEvent<{ pixels: Photo; index: Uint8Array }>) => {
  try {
    postMessage(recognise(data.pixels, readCardIndex(data.index)));
  } catch (error) {
    postMessage(error instanceof Error ? error.message : String(error));
  }
});
