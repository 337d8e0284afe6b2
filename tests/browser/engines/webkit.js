// WebKitGTK, through its WebDriver. A driver has one session, so each phone has its own driver, browser and display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { until } from '../until.js';
import { proxy, watchman } from './webkit_watch.js';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  server.close();
  await once(server, 'close');
  return port;
}

/** It ends with this process, however that ends. */
const start = (words, env) =>
  spawn('setpriv', ['--pdeathsig', 'TERM', ...words], { env, stdio: ['ignore', 'pipe', 'ignore'] });

/** Makes a home for the browser, and gives the environment that leads to it. */
function furnish(home, locale) {
  // The tool bar would keep the window wider than a phone.
  mkdirSync(join(home, 'gtk-3.0'));
  writeFileSync(
    join(home, 'gtk-3.0', 'gtk.css'),
    '* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 4px; }',
  );
  // WebKit takes its language from the name of the C library's locale, which need not be installed.
  const name = `${locale.replace('-', '_')}.UTF-8`;
  symlinkSync('/usr/lib/locale/C.utf8', join(home, name));
  return {
    PATH: process.env.PATH,
    HOME: home,
    XDG_CONFIG_HOME: home,
    LOCPATH: home,
    LC_ALL: name,
    NO_AT_BRIDGE: '1',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    GSETTINGS_BACKEND: 'memory',
  };
}

const move = ({ x, y }) => ({ type: 'pointerMove', x, y, duration: 0 });
const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));

export function quit() {}

export async function open({ viewport, locale }, witness) {
  const home = mkdtempSync(join(tmpdir(), 'estafette-webkit-'));
  const env = furnish(home, locale);
  const lookout = proxy(witness);
  const programs = [start(['Xvfb', '-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp'], env)];
  let address;
  async function ask(path, body, method = body ? 'POST' : 'GET') {
    const reply = await fetch(address + path, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  async function end() {
    for (const program of programs.reverse()) if (program.kill()) await once(program, 'exit');
    lookout.close();
    lookout.closeAllConnections();
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
  /** Every call also brings back what the watchman has seen. */
  async function run(source = 'null') {
    const script = `const seen = (${watchman})();
      return Promise.resolve(${source}).then((value) => [value, seen.splice(0)])`;
    const [value, seen] = await ask('/execute/sync', { script, args: [] });
    for (const [kind, what] of seen) witness[kind](what);
    return value;
  }
  async function navigate(path, body) {
    await run();
    await ask(path, body);
    await run();
  }
  const act = (type, actions) => ask('/actions', { actions: [{ type, id: type, actions }] });

  try {
    const { value: display } = await createInterface({ input: programs[0].stdout })[Symbol.asyncIterator]().next();
    if (!display) throw new Error('Xvfb did not start. Install xvfb.');
    const proxyPort = await listen(lookout);
    const port = await freePort();
    programs.push(start(['WebKitWebDriver', `--port=${port}`], { ...env, DISPLAY: `:${display}` }));
    programs[1].stdout.resume();
    address = `http://127.0.0.1:${port}`;
    await until(() => ask('/status'), 'WebKitWebDriver, from webkit2gtk-driver');
    const args = ['--automation', `--proxy=http://127.0.0.1:${proxyPort}`];
    const session = await ask('/session', { capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { args } } } });
    address += `/session/${session.sessionId}`;

    const bar = await run('outerHeight - innerHeight');
    await ask('/window/rect', { width: viewport.width, height: viewport.height + bar });
    await until(
      () => run(`innerWidth === ${viewport.width} && innerHeight === ${viewport.height}`),
      'the window’s size',
    );
  } catch (fault) {
    await end();
    throw fault;
  }

  return {
    // WebKitGTK's driver turns every pointer into the mouse.
    fingers: 1,
    goto: (url) => navigate('/url', { url }),
    reload: () => navigate('/refresh', {}),
    // The driver never answers a script that is under way when the page goes, so it must know of this.
    back: () => navigate('/back', {}),
    run,
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    picture: async () => Buffer.from(await ask('/screenshot'), 'base64'),
    close: () =>
      run()
        .finally(() => ask('', undefined, 'DELETE'))
        .finally(end),
    tap(point, times, gap) {
      const again = Array(times - 1).fill([{ type: 'pause', duration: gap }, down, up]);
      return act('pointer', [move(point), down, up, ...again.flat()]);
    },
    slide: ([[first, ...rest]]) => act('pointer', [move(first), down, ...rest.map(move), up]),
  };
}
