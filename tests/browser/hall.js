// A real server and a real Chromium, on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';

const build = process.env.ESTAFETTE_BUILD ?? 'build';
export const program = join(build, 'bin', 'estafette');
const pictures = join(build, 'screenshots');

// The programs that the tests start speak English, whatever the machine does.
Object.assign(process.env, { LC_ALL: 'C.UTF-8', LANGUAGE: 'en' });

function findChromium() {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find(existsSync);
  return process.env.CHROMIUM ?? found ?? assert.fail('Install Chromium, or set CHROMIUM to its path.');
}

export const launch = () =>
  chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic', '--no-proxy-server'] });

export class Hall {
  /** Everything that it starts is ended with the test. */
  static async open(test, scenario) {
    const hall = new Hall();
    const folder = mkdtempSync(join(tmpdir(), 'estafette-'));
    hall.file = join(folder, 'Wœrth.campaign');
    hall.faults = [];
    execFileSync(program, ['new', scenario, hall.file, '--seed', '1']);
    test.after(async () => {
      await hall.browser?.close();
      await hall.crash();
      rmSync(folder, { recursive: true });
      assert.deepEqual(hall.faults, []);
    });
    await hall.serve();
    hall.browser = await launch();
    return hall;
  }

  async serve(file = this.file) {
    this.server = spawn(program, [
      'serve',
      file,
      '--commands',
      '--listen',
      '127.0.0.1',
      '--port',
      this.address?.split(':')[1] ?? '0',
    ]);
    this.lines = createInterface({ input: this.server.stdout })[Symbol.asyncIterator]();
    for (let line = ''; !line.startsWith('Serving'); this.address = line.split(' ').at(-1))
      line = (await this.lines.next()).value;
  }

  async crash() {
    if (this.server.kill('SIGKILL')) await once(this.server, 'exit');
  }

  async umpire(command) {
    this.server.stdin.write(`${JSON.stringify(command)}\n`);
    const answer = JSON.parse((await this.lines.next()).value);
    assert.equal(answer.error, undefined);
    return answer;
  }

  async view(seat) {
    return (await this.umpire({ do: 'view', as: seat })).view;
  }

  /** Waits for the server to have it so. */
  async until(seat, holds) {
    for (let tries = 0; tries < 300; tries++) {
      const view = await this.view(seat);
      if (holds(view)) return view;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    assert.fail(`never came about: ${holds}`);
  }

  /** What the seat's QR code says. */
  async card(seat) {
    const { seats } = await this.umpire({ do: 'seats' });
    return `http://${this.address}/#${seats.find((one) => one.seat === seat).code}`;
  }

  async phone(url, viewport = { width: 360, height: 640 }, locale = 'en-GB') {
    const context = await this.browser.newContext({
      viewport,
      locale,
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
    });
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.ESTAFETTE_PATIENCE_MS ?? 30_000));
    page.on('pageerror', (fault) => this.faults.push(fault.stack));
    page.on(
      'request',
      (request) => new URL(request.url()).host === this.address || this.faults.push(`fetched ${request.url()}`),
    );
    page.on('console', (said) => said.text().includes('Content Security') && this.faults.push(said.text()));
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(url);
    return page;
  }
}

export const press = (page, name) => page.getByRole('button', { name }).first().tap();
export const tab = (page, name) => page.locator('nav').getByRole('button', { name }).tap();
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const field = (page, name) => page.getByLabel(name, { exact: true }).filter({ visible: true }).first();

export async function choose(page, name, part) {
  const value = await field(page, name).locator('option', { hasText: part }).first().getAttribute('value');
  await field(page, name).selectOption(value);
}

/** Keeps a picture in the build folder, to be looked at, and checks that nothing is wider than the screen. */
export async function look(page, name) {
  mkdirSync(pictures, { recursive: true });
  await page.waitForTimeout(500);
  await page.screenshot({ path: join(pictures, `${name}.png`) });
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll('html, .panel, .page, nav, header')]
      .filter((part) => part.scrollWidth > part.clientWidth + 1)
      .map((part) => part.tagName),
  );
  assert.deepEqual(tooWide, [], name);
}

/** Where a label is drawn on the map, found as an eye would find it: from what the canvas is told to write. */
export async function findOnMap(page, label) {
  const spot = await page.waitForFunction(
    (wanted) =>
      new Promise((resolve) => {
        const canvas = document.querySelector('canvas');
        const pen = canvas.getContext('2d');
        const { left, top } = canvas.getBoundingClientRect();
        pen.fillText = (text, x, y, width) => {
          if (text === wanted) resolve({ x: left + x, y: top + y });
          CanvasRenderingContext2D.prototype.fillText.call(pen, text, x, y, width);
        };
        // A nudge, to have it drawn again.
        canvas.style.right = canvas.style.right ? '' : '0';
        canvas.style.height = canvas.style.height ? '' : 'calc(100% - 0.5px)';
      }),
    label,
  );
  return spot.jsonValue();
}

export async function tapOnMap(page, label) {
  const { x, y } = await findOnMap(page, label);
  await page.touchscreen.tap(x, y);
}

/** Each finger goes from one point to another. */
export async function slide(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1])
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
