// Takes the README's picture from the built app, with a made-up journal.
import sharp from 'sharp';
import { localDate } from '#domain/calendar';
import { DAILY_POSITION, layCards } from '#domain/readings/spread';
import { button, link, makeReading, startApp, synced } from '#tests/support/app';
import { chooseSpread, todaysCard } from '#tests/support/journal-actions';
import { readingRecord } from '#tests/support/server-records';
import { fillJournal } from './bench/app/made-journal';

const [WIDTH, HEIGHT, GAP, CORNER] = [585, 1266, 30, 48];
const ROUNDED = Buffer.from(
  `<svg width="${WIDTH}" height="${HEIGHT}"><rect width="100%" height="100%" rx="${CORNER}"/></svg>`,
);

const app = await startApp();
try {
  const user = await app.server.signUp();
  await fillJournal(user, 200);
  const cards = layCards([DAILY_POSITION], [{ card: 'the-star', reversed: false }]);
  await user.sync([readingRecord(user.id, { type: 'daily', date: localDate(), cards })]);
  const page = await app.signedIn(user.email, { deviceScaleFactor: 1.5 });
  const shots: Buffer[] = [];

  async function shoot(): Promise<void> {
    await synced(page);
    await page.evaluate('scrollTo(0, 0)');
    await page.waitForTimeout(1_500);
    shots.push(
      await sharp(await page.screenshot())
        .composite([{ input: ROUNDED, blend: 'dest-in' }])
        .png()
        .toBuffer(),
    );
  }

  await todaysCard(page);
  await shoot();
  await link(page, 'Reading').click();
  await chooseSpread(page, 'Celtic Cross');
  await makeReading(
    page,
    'fool, 2 swords, 6 cups, 8 cups, star, 3 wands, queen of wands, 3 pentacles, moon rx, sun',
    'Is it time to move?',
  );
  await button(page, 'Turn them all').click();
  await shoot();
  await link(page, 'History').click();
  await button(page, 'Calendar').click();
  await shoot();
  await link(page, 'Cards').click();
  await shoot();

  const width = shots.length * (WIDTH + GAP) - GAP;
  await sharp({ create: { width, height: HEIGHT, channels: 4, background: 'transparent' } })
    .composite(shots.map((input, index) => ({ input, left: index * (WIDTH + GAP), top: 0 })))
    .webp({ quality: 78 })
    .toFile('docs/screens.webp');
} finally {
  await app.close();
}
