import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { randomId } from '#domain/random';
import { expectAccessiblePanel } from '#tests/support/accessible-panel';
import { button, signIn, synced, textbox, useApp } from '#tests/support/app';

const app = useApp();

async function dailyCardAt(time: string): Promise<Page> {
  const page = await app.signedIn(undefined, { timezoneId: 'Asia/Kathmandu' });
  await page.clock.install({ time: `${time}+05:45` });
  await page.goto('/daily-card');
  await page.getByText('Monday, May 11').waitFor();
  return page;
}

async function startNote(page: Page, text: string): Promise<void> {
  await page.goto('/grimoire/card/the-star');
  await button(page, 'Add note').click();
  await textbox(page, 'Personal notes').fill(text);
  await synced(page);
}

test('the day turns at local midnight, and again when the app is resumed', async () => {
  const page = await dailyCardAt('2026-05-11T23:50');
  await page.clock.fastForward('11:00');
  await page.getByText('Tuesday, May 12').waitFor();

  // A suspended app's timers do not run.
  await page.clock.setSystemTime('2026-05-13T07:00+05:45');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByText('Wednesday, May 13').waitFor();
});

test('the day waits for an open editor, and the words stay with the day they were begun on', async () => {
  const page = await dailyCardAt('2026-05-11T23:50');
  const reflection = textbox(page, 'Your reflection');
  await reflection.fill('Before midnight');
  await page.clock.fastForward('11:00');
  await page.keyboard.type(' and after');
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(await page.getByText('Monday, May 11').count()).toBe(1);

  await reflection.blur();
  await page.getByText('Tuesday, May 12').waitFor();
  expect(await reflection.inputValue()).toBe('');
  await page.clock.setSystemTime('2026-05-11T23:00+05:45');
  await page.reload();
  await expect.poll(() => reflection.inputValue()).toBe('Before midnight and after');
});

test('a lost IndexedDB connection costs neither the draft nor the save', async () => {
  const page = await app.signedIn();
  await page.addInitScript(`{
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      self.connection = this;
      return transaction.apply(this, args);
    };
  }`);
  await startNote(page, 'Before');
  await page.evaluate('connection.close()');
  await page.keyboard.type(' and after');
  await synced(page);
  await page.reload();
  expect(await textbox(page, 'Personal notes').inputValue()).toBe('Before and after');

  await page.evaluate('connection.close()');
  await button(page, 'Save').click();
  await button(page, 'Edit note').waitFor();
  await page.getByText('Before and after').waitFor();
});

test('on a full disk the save says so, the draft outlives a reload, and it saves once there is room', async () => {
  const page = await app.device();
  const devtools = await page.context().newCDPSession(page);
  const limitTo = (quotaSize?: number): Promise<unknown> =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: app.server.url, quotaSize });
  // Chromium goes on using the room that it was last told of, so the limit comes first and is then used up.
  await page.goto('/');
  await limitTo(300_000);
  await signIn(page, (await app.server.signUp()).email);
  await startNote(page, 'A start');
  await limitTo(1);
  await page.evaluate(`new Promise((done) => {
    const opening = indexedDB.open('filler');
    opening.onupgradeneeded = () => opening.result.createObjectStore('bytes', { autoIncrement: true });
    opening.onerror = done;
    opening.onsuccess = function fill() {
      const writing = opening.result.transaction('bytes', 'readwrite');
      writing.objectStore('bytes').add(crypto.getRandomValues(new Uint8Array(10000)));
      Object.assign(writing, { oncomplete: fill, onabort: done });
    };
  })`);

  const words = randomId(20_000);
  await textbox(page, 'Personal notes').fill(words);
  await button(page, 'Save').click();
  await page.getByRole('alert').getByText('This device is out of storage').waitFor();
  await page.reload();
  expect(await textbox(page, 'Personal notes').inputValue()).toBe(words);

  await limitTo();
  await button(page, 'Save').click();
  await button(page, 'Edit note').waitFor();
});

test('persistent storage is asked for at sign-in, and settings show the browser’s answer', async () => {
  const page = await app.device();
  await page.addInitScript(`if (isSecureContext) {
    const { persist } = StorageManager.prototype;
    navigator.storage.persist = () => ((self.asked = true), persist.call(navigator.storage));
  }`);
  await signIn(page, (await app.server.signUp()).email);
  await page.waitForFunction(() => 'asked' in self);
  await page.goto('/settings');
  await button(page, 'Protect this copy').click();
  await page.getByText('The browser declined').waitFor();
  await expectAccessiblePanel(page, 'Storage');

  const devtools = await page.context().newCDPSession(page);
  const { targetInfo } = await devtools.send('Target.getTargetInfo');
  await (
    await app.browser.newBrowserCDPSession()
  ).send('Browser.grantPermissions', {
    permissions: ['durableStorage'],
    browserContextId: targetInfo.browserContextId,
  });
  await button(page, 'Protect this copy').click();
  await page.getByText('Protected on this device', { exact: true }).waitFor();
});
