import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Noise } from '../../player-app/web/connection/noise.js';

const vector = JSON.parse(readFileSync(new URL('../support/noise_vector.json', import.meta.url)));
const bytes = (hex) => Uint8Array.from(Buffer.from(hex, 'hex'));
const caller = () => new Noise(bytes(vector.prologue), bytes(vector.init_remote_static), bytes(vector.init_ephemeral));

test('the page gives the published vector, and refuses a message that comes again', () => {
  const noise = caller();
  for (const [index, { payload, ciphertext }] of vector.messages.entries()) {
    if (index % 2) assert.deepEqual(noise.read(bytes(ciphertext)), bytes(payload));
    else assert.deepEqual(noise.write(bytes(payload)), bytes(ciphertext));
  }
  assert.throws(() => noise.read(bytes(vector.messages.at(-1).ciphertext)));
});

test('it refuses an answer that is not from the holder of the key', () => {
  const noise = caller();
  noise.write(bytes(vector.messages[0].payload));
  assert.throws(() => noise.read(bytes(vector.messages[1].ciphertext).reverse()));
});
