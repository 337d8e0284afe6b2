// A browser with storage of its own, in whichever engine. It needs no test runner:
//   const phone = await Phone.open(url); await press(phone, 'Join'); await phone.close(); await quit();
import { setTimeout as sleep } from 'node:timers/promises';
import { answerDialogs } from './in_page.js';
import { Part } from './part.js';
import { until } from './until.js';

const DRIVERS = { chromium: 'puppeteer', firefox: 'puppeteer', webkit: 'webkit' };
export const engine = process.env.ESTAFETTE_BROWSER || 'chromium';
if (!DRIVERS[engine]) throw new Error(`ESTAFETTE_BROWSER must be one of ${Object.keys(DRIVERS).join(', ')}.`);
const driver = await import(`./engines/${DRIVERS[engine]}.js`);

/** Ends what the phones share. Call it after closing the last of them. */
export const { quit } = driver;

// The page takes a tap that is this near the last, and this soon after it, for a slip of the finger.
const SLIP_PX = 32;
const SLIP_MS = 600;
const DOUBLE_TAP_MS = 120;

export class Phone {
  /** Uncaught errors, breaches of the Content Security Policy, and requests to hosts that it was not sent to. */
  faults = [];
  /** Every error in the console. A lost connection causes some. */
  errors = [];
  /** What dialogs are answered with, from the next tap on. */
  answers = { confirm: true, prompt: null, alert: null };
  #hosts = new Set();
  #lastTap;

  /** Every tap is given twice, unless `taps: 1`. With `touch: false`, it is a desk's browser with a mouse. */
  static async open(url, options = {}) {
    const { viewport = { width: 360, height: 640 }, locale = 'en-GB', touch = true } = options;
    const phone = new Phone();
    phone.taps = options.taps ?? 2;
    phone.device = await driver.open(
      { engine, viewport, locale, touch },
      {
        threw: (fault) => phone.faults.push(fault),
        logged(line) {
          phone.errors.push(line);
          if (/Content.Security.Policy/.test(line)) phone.faults.push(line);
        },
        fetched(wanted) {
          const { host } = new URL(wanted);
          if (host && !phone.#hosts.has(host)) phone.faults.push(`fetched ${wanted}`);
        },
      },
    );
    try {
      await phone.goto(url);
    } catch (fault) {
      await phone.close();
      throw fault;
    }
    return phone;
  }

  async close() {
    await (this.closed ??= this.device.close());
  }

  /** Requests to this address are no fault. */
  mayCall(address) {
    this.#hosts.add(address);
  }

  async goto(url) {
    this.mayCall(new URL(url).host);
    await this.device.goto(url);
  }

  async reload() {
    await this.device.reload();
  }

  /** Back may stay within the page or leave it, so follow it with a wait for what should be seen. */
  async back() {
    await this.device.back();
  }

  /** Forgets what the site has kept, and loads the page again. */
  async clearStorage() {
    await this.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
      // Or the page would save itself again before it goes.
      Storage.prototype.setItem = () => {};
    });
    await this.reload();
  }

  /** Calls a function in the page. What goes in and comes out must be JSON. */
  async evaluate(work, ...values) {
    const call = `(${work})(...${JSON.stringify(values)})`;
    const reply = await this.device.run(
      `(async () => ({ value: await ${call} }))().catch((fault) => ({ fault: String(fault) })).then(JSON.stringify)`,
    );
    const { value, fault } = JSON.parse(reply);
    if (fault) throw new Error(fault);
    return value;
  }

  url() {
    return this.evaluate(() => location.href);
  }

  content() {
    return this.evaluate(() => document.documentElement.outerHTML);
  }

  /** Waits for the last tap to lead to a dialog, and gives the question of each that it has led to. */
  asked() {
    return until(() => this.evaluate(() => window.asked?.length && window.asked), 'a dialog');
  }

  find(css, text) {
    return new Part(this, []).find(css, text);
  }

  /** Key by key, into whatever has the focus. */
  async type(text) {
    await this.device.type(text);
  }

  /** Waits until a tap here would not be taken for a slip, and says whether it had to. */
  async pauseFor({ x, y }) {
    const last = this.#lastTap;
    const left = last && Math.hypot(x - last.x, y - last.y) <= SLIP_PX ? last.time + SLIP_MS - performance.now() : 0;
    if (left > 0) await sleep(left + 10);
    return left > 0;
  }

  /** On whatever is there, once the page has had time to draw it. */
  async tap(point) {
    await this.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await this.pauseFor(point);
    await this.tapAtOnce(point);
  }

  async tapAtOnce({ x, y }, times = this.taps) {
    const point = { x: Math.round(x), y: Math.round(y) };
    await this.evaluate(answerDialogs, this.answers);
    await this.device.tap(point, times, DOUBLE_TAP_MS);
    // The click can trail the touch. The wait for it fails if the tap has led to another page.
    await this.evaluate(() => new Promise(requestAnimationFrame)).catch(() => {});
    this.#lastTap = { ...point, time: performance.now() };
  }

  get canPinch() {
    return this.device.fingers > 1;
  }

  /** Each finger goes from one point to another. */
  async slide(...fingers) {
    if (fingers.length > this.device.fingers) throw new Error(`Too many fingers for ${engine}.`);
    const path = ([from, to]) =>
      [0, 0.25, 0.5, 0.75, 1].map((share) => ({
        x: Math.round(from.x + (to.x - from.x) * share),
        y: Math.round(from.y + (to.y - from.y) * share),
      }));
    await this.device.slide(fingers.map(path));
  }
}
