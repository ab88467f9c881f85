import { cp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { button, link, offlineReady, synced, textbox, useApp } from '#tests/support/app';
import { emptyFolder, removeFolder } from '#tests/support/server-data';
import { startServerProcess } from '#tests/support/server-process';

const app = useApp();

/** The build as a release would change it: every script has a new name and new content, and the old ones are gone. */
async function nextBuild(): Promise<string> {
  const folder = await emptyFolder();
  onTestFinished(() => removeFolder(folder));
  await cp('dist', path.join(folder, 'dist'), {
    recursive: true,
    filter: (file) => !/\.(gz|br)$/.test(file),
  });
  for (const name of ['node_modules', 'package.json'])
    await symlink(path.resolve(name), path.join(folder, name));

  const root = path.join(folder, 'dist/app');
  const scripts = (await readdir(path.join(root, 'assets'))).filter((name) => name.endsWith('.js'));
  const renamed = (text: string): string =>
    text.replace(/(?<=\/)[\w.-]+\.js\b/g, (name) => (scripts.includes(name) ? `next-${name}` : name));
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    let text = renamed(await readFile(path.join(root, file), 'utf8'));
    if (file === 'sw.js') text = text.replace(/"revision":"\w+"(?=,"url":"index.html")/, '"revision":"next"');
    else if (file !== 'index.html') text += '\nglobalThis.build = "next";';
    await rm(path.join(root, file));
    await writeFile(path.join(root, renamed(file)), text);
  }
  return path.join(folder, 'dist/server/cli.js');
}

test('an upgrade waits for the writer, and keeps unsent edits and an open draft', async () => {
  const user = await app.server.signUp();
  const page = await app.signedIn(user.email, { serviceWorkers: 'allow' });
  const [cli] = await Promise.all([nextBuild(), offlineReady(page)]);
  const onServer = async (): Promise<string> => JSON.stringify((await user.pull()).records);

  await page.context().route('**/api/v1/sync', (route) => route.abort());
  await page.goto('/grimoire/card/the-star');
  await button(page, 'Add keywords').click();
  await textbox(page, 'Your keywords').fill('saved but unsent');
  await button(page, 'Save').click();
  await button(page, 'Edit keywords').waitFor();
  await button(page, 'Add note').click();
  await textbox(page, 'Personal notes').fill('Half a thought');

  await app.server.stop();
  const next = await startServerProcess(
    { DATA_DIR: app.server.dataDir, PORT: new URL(app.server.url).port },
    cli,
  );
  onTestFinished(() => next.dispose().then(() => app.server.start()));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), {
      timeout: 120_000,
    })
    .toBe('installed');

  await page.keyboard.type(', and the rest', { delay: 30 });
  expect(await textbox(page, 'Personal notes').inputValue()).toBe('Half a thought, and the rest');
  expect(await button(page, 'Update').count()).toBe(0);

  // The old release still opens its other screens, though the server no longer has their scripts.
  await link(page, 'Profile').click();
  await page.getByText(user.email).first().waitFor();
  expect(await page.evaluate('globalThis.build')).toBeUndefined();
  await button(page, 'Update').click();
  await page.waitForFunction(() => 'build' in globalThis);

  await page.goto('/grimoire/card/the-star');
  expect(await textbox(page, 'Personal notes').inputValue()).toBe('Half a thought, and the rest');
  await page.getByText('saved but unsent').first().waitFor();
  expect(await onServer()).not.toContain('saved but unsent');
  await page.context().unrouteAll();
  await synced(page);
  expect(await onServer()).toContain('saved but unsent');
});
