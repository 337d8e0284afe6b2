// The page's words, checked without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import catalogue from '#catalogue';
import { dateOf, decimal, refusal, scoreOf, tr } from '../../player-app/web/kit/words.js';

const speak = (lang) => (globalThis.document = { documentElement: { lang } });

test('the French is punctuated as French', () => {
  for (const [key, french] of Object.entries(catalogue.fr))
    assert.doesNotMatch(french, /['"|]|\.\.\.|(?<!\u00a0)[:;?!»]/, key);
});

test('words, numbers, plurals and dates follow the language of the page', () => {
  const said = () =>
    [
      tr('page.stands-3'),
      tr('page.stands-does-not-move'),
      tr('page.step', 1.5),
      tr('page.step', '1.5 {0}'),
      decimal(12, 1),
      ...[0, 1, 2].map((points) => scoreOf('France', points)),
      dateOf('1870-08-16T04:30'),
      dateOf('1870-09-01T04:30', { dateStyle: 'long' }),
    ].join(' / ');
  speak('en');
  assert.equal(
    said(),
    'Stands / Stands / Step 1.5 / Step 1.5 {0} / 12.0 / France: 0 points. / France: 1 point. / France: 2 points. / ' +
      '16 Aug / 1 September 1870',
  );
  speak('fr');
  assert.equal(
    said().replaceAll('\u00a0', ' '),
    'Socles / Sur place / Étape 1,5 / Étape 1.5 {0} / 12,0 / France : 0 point. / France : 1 point. / France : 2 points. / ' +
      '16 août / 1er septembre 1870',
  );
});

test('a refusal is shown in the language of its connection, and an acceptance is no refusal', () => {
  assert.equal(refusal({ ok: false, error: 'No.', text: 'Non.' }), 'Non.');
  assert.equal(refusal({ ok: false, error: 'No.' }), 'No.');
  assert.equal(refusal({ ok: true, text: 'Touché.' }), undefined);
});
