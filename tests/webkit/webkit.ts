import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { emptyFolder, removeFolder } from '#tests/support/server-data';

const PATIENCE_MS = 300_000;
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** Real WebKit, through W3C WebDriver. Each method waits until it can act. */
export interface WebKit {
  open(url: string): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  evaluate<T>(expression: string): Promise<T>;
  until(expression: string): Promise<void>;
  sees(text: string): Promise<void>;
  /** Clicks the button or link of that name. */
  press(name: string): Promise<void>;
  type(label: string, text: string): Promise<void>;
  chooseFile(file: string): Promise<void>;
  /** Any other command of the session. */
  send<T>(method: string, route: string, body?: object): Promise<T>;
  close(): Promise<void>;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo; // It listens on TCP.
  await once(probe.close(), 'close');
  return port;
}

async function patiently<T>(attempt: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

function named(selector: string, name: string): string {
  return `[...document.querySelectorAll('${selector}')].find((each) => !each.disabled &&
    (each.ariaLabel ?? (each.labels?.[0] ?? each).textContent).trim() === ${JSON.stringify(name)})`;
}

export async function startWebKit(): Promise<WebKit> {
  const binary = process.env.WEBKIT_BROWSER;
  if (!binary) throw new Error('Run these tests through scripts/with-webkit.sh');
  const port = await freePort();
  // Reduced motion, as in the other browser tests: the starfield would be painted in software.
  const config = await emptyFolder();
  await mkdir(path.join(config, 'gtk-3.0'));
  await writeFile(path.join(config, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    // Without a graphics card, compositing in software takes most of the processor.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1', XDG_CONFIG_HOME: config },
  });
  process.once('exit', () => driver.kill());

  async function command<T>(method: string, route: string, body?: object): Promise<T> {
    const answer = await fetch(`http://127.0.0.1:${port}${route}`, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message} (${JSON.stringify(body)})`);
    return value;
  }

  await patiently(() => command('GET', '/status'));
  const { sessionId } = await command<{ sessionId: string }>('POST', '/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } },
  });
  const send: WebKit['send'] = (method, route, body) =>
    command(method, `/session/${sessionId}${route}`, body);
  const evaluate: WebKit['evaluate'] = (expression) =>
    send('POST', '/execute/sync', { script: `return (${expression})`, args: [] });

  async function required<T>(expression: string): Promise<T> {
    const value = await evaluate<T>(expression);
    if (value) return value;
    throw new Error(`Never true: ${expression}\nThe page says: ${await evaluate('document.body.innerText')}`);
  }

  function actOn(expression: string, action: 'click' | 'value', body = {}): Promise<void> {
    return patiently(async () => {
      const element = await required<Record<string, string>>(expression);
      // The driver would leave it at the edge, under the tabs.
      await evaluate(`${expression}.scrollIntoView({ block: 'center' })`);
      await send('POST', `/element/${element[ELEMENT]}/${action}`, body);
    });
  }

  const until: WebKit['until'] = (expression) => patiently(() => required(expression));
  await send('POST', '/window/rect', { width: 390, height: 900 });
  return {
    send,
    evaluate,
    until,
    open: (url) => send('POST', '/url', { url }),
    sees: (text) => until(`document.body.innerText.includes(${JSON.stringify(text)})`),
    press: (name) => actOn(named('button, a', name), 'click'),
    type: (label, text) => actOn(named('input, textarea', label), 'value', { text }),
    chooseFile: (text) => actOn(`document.querySelector('input[type=file]')`, 'value', { text }),
    close: () =>
      send<undefined>('DELETE', '').finally(() => {
        driver.kill();
        return removeFolder(config);
      }),
  };
}
