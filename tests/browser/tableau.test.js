import assert from 'node:assert/strict';
import { test } from 'node:test';
import { paintTableau } from '../../referee-app/web/replay/tableau.js';

globalThis.document = { documentElement: { lang: 'en' } };

/** Every word that is written on the true map of thirty pawns in one battle, in order. */
function wordsAt(scale) {
  const words = [];
  const pen = {
    camera: { scale, toScreen: (point) => point },
    pen: {},
    place: (at, width, height) => ({ at, width, height }),
    write: (_, text) => words.push(text),
  };
  const counter = (_, index) => ({
    name: `Division ${index}`,
    label: `D${index}`,
    side: 'france',
    arm: 'infantry',
    postures: [{ moment: 0, column: [[index / 10, 0]], seat: 'frossard', bp: 6 }],
  });
  const chronicle = {
    sides: [{ id: 'france' }],
    moments: [{ time: '1870-08-16T10:00' }],
    counters: Array.from({ length: 30 }, counter),
    commanders: [{ id: 'frossard', name: 'Frossard', tenures: [] }],
    actions: [{ name: 'Battle of Gorze', at: [1, 0], first: 0, last: 0 }],
    rides: [],
  };
  paintTableau(new Proxy(pen, { get: (known, name) => known[name] ?? (() => {}) }), chronicle, 0, undefined, []);
  return words;
}

test('the replay draws a corps from far off and pawns from near, and a battle over both', () => {
  assert.deepEqual(wordsAt(8), ['Frossard', 'Battle of Gorze']);
  assert.deepEqual(wordsAt(30).slice(-2), ['D29', 'Battle of Gorze']);
});
