import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readReading } from '#domain/readings/reading';
import { applyEdit } from '#domain/records/edit';
import { button, expectAccessible, link, synced, textbox, useApp } from '#tests/support/app';
import type { TestUser } from '#tests/support/server-client';
import { noteRecord, readingRecord } from '#tests/support/server-records';
import { MemoryJournal } from '#tests/support/transfer';

const app = useApp();

const LOG = 'Date,Card,Notes,Mood\n03/04/2024,10w Rx,Heavy,tired\n04/04/2024,Sun,,\n05/04/2024,The Stag,,\n';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

async function choose(page: Page, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, /^Choose (a|another) file$/).click(),
  ]);
  await chooser.setFiles({ name: 'journal.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });
}

async function answerDayFirst(page: Page): Promise<void> {
  await page.getByRole('combobox', { name: /What comes first/ }).selectOption('Day first');
  await button(page, 'Continue').click();
}

const readingsOf = async (user: TestUser) =>
  (await user.pull()).records.flatMap((record) => readReading(record) ?? []);

test('a spreadsheet is previewed, imported, and undone without losing what was written since', async () => {
  const user = await app.server.signUp();
  const page = await app.signedIn(user.email);
  await page.goto('/import');
  await choose(page, '%PDF-1.7');
  await page.getByRole('alert').getByText('This file is a PDF').waitFor();
  await choose(page, LOG);
  await heading(page, 'One question first').waitFor();
  await expectAccessible(page);
  await answerDayFirst(page);
  await heading(page, '2 new readings').waitFor();
  expect(await page.getByRole('list', { name: 'Left out' }).innerText()).toContain('Line 4');
  expect(await page.getByRole('list', { name: 'Card names' }).innerText()).toContain('is Ten of Wands');
  await expectAccessible(page);
  expect(await page.getByRole('switch', { name: 'Add other columns to the notes' }).isChecked()).toBe(true);
  expect(await readingsOf(user)).toEqual([]);

  await button(page, 'Import').click();
  await heading(page, '2 readings imported').waitFor();
  await expectAccessible(page);
  await synced(page);
  const { record, user_interpretation } = (await readingsOf(user)).find(({ date }) => date === '2024-04-03')!;
  expect(user_interpretation.text).toBe('Heavy\n\nMood: tired');

  const edit = { ...record, texts: { user_interpretation: { text: 'From my laptop' } } };
  await user.sync([applyEdit(record, edit, { now: Date.now(), by: 'laptop' })]);
  await button(page, 'Undo import').click();
  await button(page, 'Keep what I changed').click();
  await page.getByText('The import is undone.').waitFor();
  await synced(page);
  expect(await readingsOf(user)).toMatchObject([{ user_interpretation: { text: 'From my laptop' } }]);

  await choose(page, LOG);
  await answerDayFirst(page);
  await heading(page, '1 new reading').waitFor();
});

test('a backup is restored with its photo, and exported again offline, saying which photos it lacks', async () => {
  const source = new MemoryJournal();
  const picture = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  source.merge(readingRecord(source.owner, { photo: 'here', intention: 'Why?' }));
  source.merge(readingRecord(source.owner, { photo: 'elsewhere' }));
  source.photos.set('here', { bytes: new Uint8Array(picture), type: 'image/jpeg' });

  const page = await app.signedIn();
  await page.goto('/settings');
  // Without a service worker, the export's code has to be fetched while there is a network.
  await button(page, 'Export').click();
  await button(page, 'Download').waitFor();
  await link(page, 'Import a journal').click();
  await choose(page, await source.export('zip'));
  await button(page, 'Import').click();
  await page.getByText('The import is finished.').waitFor();

  await page.context().setOffline(true);
  await page.goBack();
  await button(page, 'Export').click();
  await page.getByText('It lacks 1 photo that is not on this device').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const files = unzipSync(await readFile(await download.path()));
  expect(Object.keys(files)).toEqual(['journal.json', 'journal.md', 'readings.csv', 'photos/here.jpg']);
  expect(Buffer.from(files['journal.md']!).toString()).toContain('> Why?');
});

test('on paper, a reading takes the place of the app', async () => {
  const user = await app.server.signUp();
  const reading = readingRecord(user.id, { intention: 'Why <b>now</b>?' });
  await user.sync([reading]);
  const page = await app.signedIn(user.email);
  await page.goto(`/readings/${reading.id}`);
  await button(page, 'Print').click();
  await page.emulateMedia({ media: 'print' });
  await heading(page, 'The cards').waitFor();
  expect(await page.locator('body').innerText()).toMatch(
    /^One Card\s+Sunday, March 1, 2026\s+Why <b>now<\/b>\?[^]*The Fool/,
  );
  expect(await page.getByRole('button').count()).toBe(0);
});

test('deleting the account signs out, and a second device brings nothing back', async () => {
  const user = await app.server.signUp();
  await user.sync([noteRecord('Secret'), readingRecord(user.id)]);
  const [phone, tablet] = [await app.signedIn(user.email), await app.signedIn(user.email)];
  await tablet.goto('/import');
  await synced(tablet);
  await tablet.route('**/api/v1/sync', (route) => route.abort());
  await choose(tablet, 'Date,Card\n2024-03-15,Sun\n');
  await button(tablet, 'Import').click();
  await heading(tablet, '1 reading imported').waitFor();

  await phone.goto('/settings');
  await button(phone, 'Delete account').click();
  await button(phone.getByRole('dialog'), 'Export').click();
  await button(phone, 'Download').waitFor();
  expect(await button(phone, 'Delete for good').isDisabled()).toBe(true);
  await expectAccessible(phone);
  await textbox(phone, 'Type “delete” to confirm').fill('delete');
  await button(phone, 'Delete for good').click();
  await phone.getByText('Your account is deleted.').waitFor();
  expect(new URL(phone.url()).pathname).toBe('/');
  expect(await phone.evaluate(() => indexedDB.databases())).toEqual([]);

  const again = await app.server.signUp(user.email);
  await tablet.unroute('**/api/v1/sync');
  await tablet.goto('/sync');
  await button(tablet, 'Remove it from this device').waitFor();
  expect((await user.call('GET', '/journal/export')).status).toBe(410);
  expect((await again.pull()).records.map(({ kind }) => kind)).toEqual(['profile']);
});
