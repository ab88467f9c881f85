import sharp from 'sharp';
import { drawMark } from './mark';
import { publish } from './publish';
import { STARTUP_SCREENS } from './startup-screens';

const NIGHT = '#0e0b24';
/** As in `index.html`, so that the page takes over from the image without a jump. */
const MARK_POINTS = 120;

export async function buildStartupImages(): Promise<void> {
  const mark = Buffer.from(drawMark({ background: false, scale: 1 }));
  for (const { width, height, density, href } of STARTUP_SCREENS) {
    const size = MARK_POINTS * density;
    const [left, top] = [Math.round((width - size) / 2), Math.round((height - size) / 2)];
    const image = sharp(mark)
      .resize(size)
      .flatten({ background: NIGHT })
      .extend({ left, top, right: width - size - left, bottom: height - size - top, background: NIGHT });
    await publish(href, await image.png().toBuffer());
  }
}
