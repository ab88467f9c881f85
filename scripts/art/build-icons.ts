import sharp from 'sharp';
import { drawMark } from './mark';
import { publish } from './publish';

export async function buildIcons(): Promise<void> {
  await publish('/icons/mark.svg', drawMark({ background: false, scale: 1 }));
  const icon = Buffer.from(drawMark({ background: true, scale: 0.86 }));
  for (const size of [180, 192, 512]) {
    await publish(`/icons/icon-${size}.png`, await sharp(icon).resize(size).png().toBuffer());
  }
}
