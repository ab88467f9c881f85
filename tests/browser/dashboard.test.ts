import { expect, test } from 'vitest';
import { localDate } from '#domain/calendar';
import { drawCards } from '#domain/readings/draw';
import { button, expectAccessible, link, synced, useApp } from '../support/app';
import { pastReading, seeded, upright } from '../support/made-journal';
import { edited } from '../support/server-records';

const app = useApp();

test('a new user is welcomed, and today’s card stays face down until it is revealed', async () => {
  const page = await app.signedIn();
  await synced(page);
  await link(page, 'Dashboard').click();
  await page.getByRole('heading', { name: 'Your journal begins here' }).waitFor();
  await page.getByText('It is waiting for you, face down.').waitFor();
  expect(await page.getByRole('main').innerHTML()).not.toContain('/art/rider');
  await expectAccessible(page);

  await link(page, /Today’s card/).click();
  await expect.poll(() => page.title()).toContain(' - Daily Tarot');
  const [name] = (await page.title()).split(' - ');
  await link(page, 'Dashboard').click();
  await page.getByRole('heading', { name: '1 day in a row' }).waitFor();
  await page.getByRole('link').getByRole('heading', { name }).waitFor();
  await page.getByText('It is too early to speak of patterns').waitFor();
  await expectAccessible(page);
});

test('insights find a recurring card, leave out readings for others, and follow the period offline', async () => {
  const user = await app.server.signUp();
  const entropy = seeded(1);
  const today = localDate();
  const own = Array.from({ length: 90 }, (_, day) => {
    const draws = drawCards(3, { reversals: true, without: ['the-tower', 'death'] }, entropy);
    return pastReading(
      user.id,
      today,
      day + 1,
      day >= 60 ? [...upright('the-tower'), ...draws.slice(1)] : draws,
    );
  });
  const others = Array.from({ length: 20 }, () =>
    pastReading(user.id, today, 5, upright('death'), { read_for: 'Ana' }),
  );
  await user.sync([...own, ...others].map((edit) => edited(edit)));
  const page = await app.signedIn(user.email);
  await synced(page);
  await link(page, 'Dashboard').click();

  await page.getByRole('heading', { name: '90 days in a row' }).waitFor();
  const findings = page.getByRole('region', { name: 'What Stands Out' });
  await findings.getByText('The Tower came up 30 times, where chance would give 3.5.').waitFor();
  expect(await page.getByRole('list', { name: 'Recent readings' }).getByRole('link').count()).toBe(3);
  expect(await page.getByRole('region', { name: 'Recurring Cards' }).textContent()).not.toContain('Death');
  await page.getByText('Suits in figures').click();
  expect(await page.getByRole('table', { name: 'Suits over time' }).getByRole('row').count()).toBe(13);
  await expectAccessible(page);

  await page.context().setOffline(true);
  await button(page, '30 days').click();
  await findings.getByText('From 87 cards in 29 readings').waitFor();
  await findings.getByText('Nothing here goes beyond').waitFor();
});
