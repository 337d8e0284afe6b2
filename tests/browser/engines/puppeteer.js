// Chromium and Firefox, through Puppeteer. The phones share one browser, and each has its own storage in it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

function find(setting, ...names) {
  const places = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[setting] ?? places.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${setting} to its path.`);
  return found;
}

// Puppeteer turns off updates and telemetry. With no proxy and no names, nothing else leaves the machine.
const settings = {
  chromium: () => ({
    executablePath: find('CHROMIUM', 'chromium', 'chromium-browser'),
    pipe: true,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-component-update',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  }),
  firefox: () => ({
    browser: 'firefox',
    executablePath: find('FIREFOX', 'firefox-esr', 'firefox'),
    extraPrefsFirefox: {
      'network.proxy.type': 0,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      // As on a phone, where a scroll bar takes no room.
      'ui.useOverlayScrollbars': 1,
      // After Back to a page that was kept alive, Puppeteer never sees the next one load.
      'browser.sessionhistory.max_total_viewers': 0,
      // Spare processes cost more than they save.
      'dom.ipc.processPrelaunch.enabled': false,
      'browser.newtab.preload': false,
    },
  }),
};

let browser;

export async function quit() {
  const last = browser;
  browser = undefined;
  await (await last)?.close();
}

export async function open({ engine, viewport, locale, touch }, witness) {
  browser ??= puppeteer.launch({ ...settings[engine](), defaultViewport: null, timeout: 90_000 });
  const context = await (await browser).createBrowserContext();
  // Firefox stops drawing a tab that is behind another.
  const page = await context.newPage({ type: engine === 'firefox' ? 'window' : 'tab' });
  // Firefox 140, which Debian ships too, takes the size and does not know the commands that Puppeteer sends with it.
  await page
    .setViewport({ ...viewport, deviceScaleFactor: touch ? 2 : 1, isMobile: touch, hasTouch: touch })
    .catch((fault) => (/unknown command emulation\./.test(fault.message) ? undefined : Promise.reject(fault)));
  await page.evaluateOnNewDocument((language) => {
    Object.defineProperties(navigator, { language: { value: language }, languages: { value: [language] } });
  }, locale);
  page.on('pageerror', (fault) => {
    // Firefox passes off its own remarks on a lost WebSocket, or a host that does not answer, as the page's errors.
    if (/connection to .*\bws:\/\/|CORS request did not succeed/.test(fault.message)) witness.logged(fault.message);
    else witness.threw(fault.stack ?? String(fault));
  });
  page.on('console', (line) => line.type() === 'error' && witness.logged(line.text()));
  page.on('request', (request) => witness.fetched(request.url()));

  return {
    fingers: touch ? 2 : 1,
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    back: () => page.evaluate('void setTimeout(() => history.back())'),
    run: (source) => page.evaluate(source),
    type: (text) => page.keyboard.type(text),
    picture: () => page.screenshot(),
    close: () => context.close(),
    async tap({ x, y }, times, gap) {
      for (let left = times; left > 0; left--) {
        const tapped = touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);
        await Promise.all([tapped, left > 1 && sleep(gap)]).catch((fault) => {
          // Firefox cannot touch a page that the first tap has left.
          if (left === times || !fault.message.includes('synthesizeTouch')) throw fault;
        });
      }
    },
    async slide(paths) {
      if (!touch) {
        for (const [step, { x, y }] of paths[0].entries()) {
          await page.mouse.move(x, y);
          if (!step) await page.mouse.down();
        }
        return page.mouse.up();
      }
      const fingers = [];
      for (const [{ x, y }] of paths) fingers.push(await page.touchscreen.touchStart(x, y));
      for (let step = 1; step < paths[0].length; step++)
        for (const [index, path] of paths.entries()) await fingers[index].move(path[step].x, path[step].y);
      for (const finger of fingers) await finger.end();
    },
  };
}
