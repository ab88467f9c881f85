import type { Locator, Page } from 'playwright';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { editProfile } from '#domain/journal/profile';
import type { InterpretationState } from '#domain/oracle/protocol';
import {
  button,
  expectAccessible,
  link,
  makeReading,
  offlineReady,
  synced,
  textbox,
  useApp,
} from '#tests/support/app';
import { PIECES, startProvider, WHOLE_ANSWER } from '#tests/support/provider';
import type { Provider } from '#tests/support/provider';
import type { TestUser } from '#tests/support/server-client';
import { edited, readingRecord } from '#tests/support/server-records';

let provider: Provider;
beforeAll(async () => void (provider = await startProvider()));
const app = useApp(() => provider.env('anthropic'));
beforeEach(() => provider.behave());
afterAll(() => provider.close());

const oracle = (page: Page): Locator => page.getByRole('region', { name: 'The Oracle' });
const chat = (page: Page): Locator => page.getByRole('log');
const shows = (within: Page | Locator, text: string | RegExp): Promise<void> =>
  within.getByText(text).first().waitFor();

async function userWithAi(): Promise<TestUser> {
  const user = await app.server.signUp();
  await user.sync([edited(editProfile({ ai_enabled: true, ai_asked: true }))]);
  return user;
}

async function say(page: Page, message: string): Promise<void> {
  await textbox(page, 'Message').fill(message);
  await page.keyboard.press('Enter');
}

test('with the server stopped a new reading is interpreted and talked over, and the AI reads it once it syncs', async () => {
  const page = await app.signedIn((await userWithAi()).email, { serviceWorkers: 'allow' });
  await offlineReady(page);
  await app.server.stop();
  try {
    await makeReading(page, '3 cups, tower rx, queen of wands', 'Should I take the new job?');
    await button(page, 'Turn them all').click();
    for (const text of [
      'Built-in reader',
      'Three of Cups',
      'The Tower',
      'Queen of Wands',
      'once this one has synced',
    ])
      await shows(oracle(page), text);

    await link(page, 'Chat with the Oracle').click();
    await say(page, 'What does the Queen of Wands mean here?');
    await chat(page).getByRole('strong').getByText('Queen of Wands').first().waitFor();
    await shows(chat(page), 'Built-in reader');
    await button(page, 'Send').waitFor();
    await textbox(page, 'Message').fill('Half a thought');
    await expectAccessible(page);
    await page.reload();
    await shows(chat(page), 'What does the Queen of Wands mean here?');
    await expect.poll(() => textbox(page, 'Message').inputValue()).toBe('Half a thought');
    await button(page, 'Back').click();
    await button(page, 'Turn them all').click();
  } finally {
    await app.server.start();
  }
  await synced(page);
  await shows(oracle(page), 'for something truer');
  expect(provider.calls).toHaveLength(1);
});

test('nothing is sent before the user agrees, a failure leaves the built-in reading, and a switch takes it back', async () => {
  const page = await app.signedIn();
  const id = await makeReading(page);
  await button(page, 'Turn them all').click();
  await shows(oracle(page), 'Nothing else in your journal is sent');
  await synced(page);
  await expectAccessible(page);
  expect(provider.calls).toEqual([]);

  provider.behave({ status: 429 });
  await button(page, 'Yes, use the AI').click();
  await shows(page.getByRole('alert'), 'Failed to generate interpretation. The AI provider is busy');
  await shows(oracle(page), 'Queen of Wands');

  provider.behave({ holdAfter: 1 });
  await page.goto(`/readings/${id}?regenerate=true&reveal=true`);
  await button(page, 'Ask the AI again').click();
  await shows(oracle(page), 'Channeling cosmic wisdom...');
  await expect.poll(() => provider.calls.length).toBe(1);
  provider.release();
  await shows(oracle(page), 'for something truer');
  await oracle(page).getByText('AI', { exact: true }).waitFor();

  await page.goto('/settings');
  await page.getByRole('switch', { name: 'AI readings' }).uncheck();
  await page.getByRole('switch', { name: 'My reading first' }).check();
  await expectAccessible(page);
  await synced(page);
  await page.goto(`/readings/${id}?regenerate=true&reveal=true`);
  await button(page, 'Show the Oracle’s reading').click();
  await shows(oracle(page), 'Queen of Wands');
  const first = await oracle(page).innerText();
  await button(page, '🔄 Regenerate').click();
  await expect.poll(() => oracle(page).innerText()).not.toBe(first);
  await synced(page);
  expect(provider.calls).toHaveLength(1);
});

test('a reply streams in, can be stopped, is only ever text, and when it breaks the message is kept', async () => {
  const user = await userWithAi();
  const reading = readingRecord(user.id);
  await user.sync([reading]);
  const page = await app.signedIn(user.email);
  await page.goto(`/readings/${reading.id}/chat`);
  await synced(page);

  provider.behave({ holdAfter: 1 });
  await button(page, 'What should I do next?').click();
  await shows(chat(page), 'The Tower clears');
  await button(page, 'Stop').click();
  await button(page, 'Send').waitFor();

  const markup = '# Title\n\n<b>raw</b> ![picture](/icons/mark.svg) [a link](/cards) and the end';
  provider.behave({ pieces: [markup] });
  await say(page, '<i>Why?</i>');
  await shows(chat(page), '<b>raw</b> a link and the end');
  await shows(chat(page), '<i>Why?</i>');
  await button(page, 'Send').waitFor();
  expect(await chat(page).locator('a, img, b, i, h1').count()).toBe(0);

  provider.behave({ ending: 'cut' });
  await say(page, 'And the Fool?');
  await shows(page.getByRole('alert'), 'Your message is still below');
  expect(await textbox(page, 'Message').inputValue()).toBe('And the Fool?');
  await expectAccessible(page);
  await button(page, 'Ask the built-in reader instead').click();

  await expect
    .poll(async () => (await user.call('GET', `/readings/${reading.id}/chat`)).body)
    .toMatchObject([
      { user_message: 'What should I do next?', ai_response: PIECES[0], source: 'ai' },
      { ai_response: markup, source: 'ai' },
      { user_message: 'And the Fool?', source: 'built-in' },
    ]);
  expect(await textbox(page, 'Message').inputValue()).toBe('');
});

test('an interpretation outlives a server that is killed while writing it, and arrives after polling has given up', async () => {
  const user = await userWithAi();
  const page = await app.signedIn(user.email);
  provider.behave({ holdAfter: 1 });
  const id = await makeReading(page);
  await button(page, 'Turn them all').click();
  await shows(oracle(page), 'Interpretation generation timed out');
  expect(provider.calls).toHaveLength(1);

  await app.server.kill();
  provider.behave();
  await app.server.start();
  const state = async (): Promise<InterpretationState> =>
    (await user.call<InterpretationState>('GET', `/readings/${id}/interpretation`)).body;
  await expect
    .poll(state, { timeout: 90_000, interval: 500 })
    .toMatchObject({ interpretation: WHOLE_ANSWER });
  await synced(page);
  await shows(oracle(page), 'for something truer');
  expect(provider.calls).toHaveLength(1);
});
