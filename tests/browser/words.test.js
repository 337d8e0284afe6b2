// The page's words, checked without a browser.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { FRENCH } from '../../player-app/web/ui/french.js';
import { dateOf, decimal, refusal, scoreOf, tr } from '../../player-app/web/ui/words.js';

const web = new URL('../../player-app/web/', import.meta.url);
const calls = readdirSync(web, { recursive: true })
  .filter((file) => file.endsWith('.js'))
  .flatMap((file) => {
    const found = readFileSync(new URL(file, web), 'utf8').matchAll(
      /(?<!function )\btr\(\s*(?:(['"])([^\\\n]*?)\1\s*[,)])?/g,
    );
    return [...found].map(([, , pattern]) => ({ file, pattern }));
  });
const patterns = new Set(calls.flatMap(({ pattern }) => pattern ?? []));

const placeholders = (text) => (text.match(/\{\d\}/g) ?? []).sort();
const speak = (lang) => (globalThis.document = { documentElement: { lang } });

test('every pattern is a plain literal, and has its French', () => {
  assert.deepEqual(
    calls.filter(({ pattern }) => !FRENCH[pattern]),
    [],
  );
});

test('no French is unused', () => {
  assert.deepEqual(
    Object.keys(FRENCH).filter((pattern) => !patterns.has(pattern)),
    [],
  );
});

test('the French keeps every placeholder, and is punctuated as French', () => {
  for (const [pattern, french] of Object.entries(FRENCH)) {
    assert.deepEqual(placeholders(french), placeholders(pattern), pattern);
    assert.doesNotMatch(french, /['"|]|\.\.\.|(?<!\u00a0)[:;?!»]/, pattern);
  }
});

test('words, numbers, plurals and dates follow the language of the page', () => {
  const said = () =>
    [
      tr('Stands'),
      tr('Stands|does not move'),
      tr('{0} h ({1} TT)', 1.5, 3),
      tr('Step {0}', '1.5 {0}'),
      decimal(12, 1),
      ...[0, 1, 2].map((points) => scoreOf('France', points)),
      dateOf('1870-08-16T04:30'),
      dateOf('1870-09-01T04:30', { dateStyle: 'long' }),
    ].join(' / ');
  speak('en');
  assert.equal(
    said(),
    'Stands / Stands / 1.5 h (3 TT) / Step 1.5 {0} / 12.0 / France: 0 points. / France: 1 point. / France: 2 points. / ' +
      '16 Aug / 1 September 1870',
  );
  speak('fr');
  assert.equal(
    said().replaceAll('\u00a0', ' '),
    'Socles / Sur place / 1,5 h (3 TT) / Étape 1.5 {0} / 12,0 / France : 0 point. / France : 1 point. / France : 2 points. / ' +
      '16 août / 1er septembre 1870',
  );
});

test('a refusal is shown in the language of its connection, and an acceptance is no refusal', () => {
  assert.equal(refusal({ ok: false, error: 'No.', text: 'Non.' }), 'Non.');
  assert.equal(refusal({ ok: false, error: 'No.' }), 'No.');
  assert.equal(refusal({ ok: true, text: 'Touché.' }), undefined);
});
