// A real server and its phones, on loopback, for the length of a test.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { Phone, quit } from './phone.js';
import { Relay } from './relay.js';

export * from './look.js';
export * from './map.js';
export * from './part.js';

export const program = join(process.env.ESTAFETTE_BUILD ?? 'build', 'bin', 'estafette');

// The programs that the tests start speak English, whatever the machine does.
Object.assign(process.env, { LC_ALL: 'C.UTF-8', LANGUAGE: 'en' });

after(quit);

const linesOf = (child) => createInterface({ input: child.stdout })[Symbol.asyncIterator]();

async function lineThatStarts(start, lines) {
  for (;;) {
    const { value, done } = await lines.next();
    assert.ok(!done, `The program ended without saying "${start}".`);
    if (value.startsWith(start)) return value;
  }
}

async function end(child) {
  if (child?.kill('SIGKILL')) await once(child, 'exit');
}

export class Hall {
  #phones = [];
  #relays = [];

  /** Everything that it starts is ended with the test. */
  static async open(test, scenario, host = '127.0.0.1', command = program) {
    const hall = new Hall();
    hall.command = command;
    const folder = mkdtempSync(join(tmpdir(), 'estafette-'));
    hall.file = join(folder, 'Wœrth.campaign');
    execFileSync(command, ['new', scenario, hall.file, '--seed', '1']);
    test.after(async () => {
      // A test can fail while a phone is still opening.
      const phones = (await Promise.allSettled(hall.#phones)).flatMap(({ value }) => value ?? []);
      await Promise.allSettled([...phones, ...hall.#relays].map((one) => one.close()));
      await hall.crash();
      await end(hall.spare);
      await end(hall.other);
      rmSync(folder, { recursive: true });
      const faults = phones.flatMap((phone) => phone.faults);
      assert.deepEqual(faults, []);
    });
    await hall.serve(hall.file, host);
    return hall;
  }

  /** On the same port as before. A spare is stopped first, as when it takes over. */
  async serve(file = this.file, host = this.host, ...more) {
    await end(this.spare);
    this.host = host;
    const port = this.address?.split(':')[1] ?? '0';
    this.server = spawn(this.command, ['serve', file, '--commands', '--listen', host, '--port', port, ...more]);
    this.lines = linesOf(this.server);
    this.address = (await lineThatStarts('Serving', this.lines)).split(' ').at(-1);
  }

  /** A second server, on the same port of another address. */
  async serveAlso(file, host) {
    this.other = spawn(this.command, [
      'serve',
      file,
      '--commands',
      '--listen',
      host,
      '--port',
      this.address.split(':')[1],
    ]);
    const lines = linesOf(this.other);
    await lineThatStarts('Serving', lines);
    return {
      ask: async (command) => {
        this.other.stdin.write(`${JSON.stringify(command)}\n`);
        return JSON.parse((await lines.next()).value);
      },
    };
  }

  /** Starts a spare, and gives the name of its copy. */
  async follow() {
    const copy = `${this.file}.spare`;
    this.spare = spawn(this.command, ['follow', (await this.umpire({ do: 'spare' })).link, copy]);
    await lineThatStarts('Following', linesOf(this.spare));
    return copy;
  }

  async crash() {
    await end(this.server);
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

  /** What the seat's QR code says. With a relay, it leads through that. */
  async card(seat, { address } = this) {
    const { seats } = await this.umpire({ do: 'seats' });
    return seats.find((one) => one.seat === seat).link.replace(this.address, address);
  }

  /** What is printed on the card, to be typed. */
  async code(seat) {
    return (await this.card(seat)).split('#')[1].split('.')[0];
  }

  phone(url, options) {
    const phone = Phone.open(url, options);
    this.#phones.push(phone);
    return phone;
  }

  async relay() {
    const relay = await Relay.open(this.address);
    this.#relays.push(relay);
    return relay;
  }
}
