// Parts of a page, found as a player finds them. Only what is visible counts.
// Words are a RegExp, or a string that may be any piece of the text, in either case.
import { aim, enter, locate, verdict } from './in_page.js';
import { until } from './until.js';

const portable = (_, value) => (value instanceof RegExp ? { source: value.source, flags: value.flags } : value);

/** It is looked for afresh at each use, and waited for. Where several elements fit, it is the first. */
export class Part {
  constructor(phone, steps) {
    this.phone = phone;
    this.steps = steps;
  }

  toString() {
    return JSON.stringify(this.steps, portable);
  }

  /** @param how A selector, or a step as `locate` takes it. */
  find(how, text) {
    return new Part(this.phone, [...this.steps, typeof how === 'string' ? { css: how, text } : how]);
  }

  /** Calls a function in the page with the element, until it does not throw. */
  async evaluate(work, ...values) {
    const source = `(...values) => {
      const [element] = (${locate})(${this});
      if (!element) throw new Error('it is not to be seen');
      return (${work})(element, ...values);
    }`;
    const [value] = await until(async () => [await this.phone.evaluate(source, ...values)], this);
    return value;
  }

  /** Of all that fit just now. */
  texts() {
    return this.phone.evaluate(`() => (${locate})(${this}).map((element) => element.textContent)`);
  }

  wait() {
    return this.evaluate(() => {});
  }

  text() {
    return this.evaluate((element) => element.textContent);
  }

  value() {
    return this.evaluate((element) => element.value);
  }

  fill(value) {
    return this.evaluate(enter, value);
  }

  async tap() {
    for (let tries = 0; tries < 5; tries++) {
      let point = await this.evaluate(aim);
      while (await this.phone.pauseFor(point)) point = await this.evaluate(aim);
      await this.phone.tapAtOnce(point);
      if ((await until(() => this.phone.evaluate(verdict), `a click on ${this}`)) === 'hit') return;
    }
    throw new Error(`Every tap missed ${this}`);
  }
}

// Each of these looks within a phone, or within a part.

export const button = (within, name) => within.find({ css: 'button, [role=button]', name });
export const words = (within, text) => within.find({ css: 'body *', text, innermost: true });
/** By its whole label. */
export const field = (within, label) => within.find({ css: 'input, select, textarea', label });

export const press = (within, name) => button(within, name).tap();
export const tab = (within, name) => press(within.find('nav'), name);
export const sees = (within, text) => words(within, text).wait();

export async function choose(within, label, option) {
  const list = field(within, label);
  await list.fill(await list.find('option', option).value());
}

/** Taps a tick box, and waits for it to be as wanted. */
export async function tick(within, label, wanted = true) {
  const box = within.find('label', label).find('[type=checkbox]');
  const isRight = async () => (await box.evaluate((element) => element.checked)) === wanted;
  if (!(await isRight())) await box.tap();
  await until(isRight, `${box} to be ${wanted ? 'ticked' : 'clear'}`);
}
