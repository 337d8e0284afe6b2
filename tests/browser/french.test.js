import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { choose, field, Hall, look, press, sees, tab } from './hall.js';

const catalogue = new URL('../../core/common/text/messages/fr/', import.meta.url);

/** The longest run of fixed words in the server's French for a message. */
function serverSays(section, key) {
  const entry = readdirSync(catalogue)
    .filter((file) => file.endsWith('.toml'))
    .flatMap((file) => readFileSync(new URL(file, catalogue), 'utf8').split(/^(?=\[)/m))
    .filter((table) => table.startsWith(`[${section}]`))
    .join('\n')
    .match(new RegExp(`^${key} = (".*")`, 'm'));
  assert.ok(entry, `${section}.${key} has no French`);
  return JSON.parse(entry[1])
    .split(/\{\d\}/)
    .sort((one, other) => other.length - one.length)[0]
    .trim();
}

const frenchPhone = (hall, url, options) => hall.phone(url, { locale: 'fr-FR', ...options });
const languageOf = (page) => page.evaluate(() => document.documentElement.lang);

test('a French phone joins, is answered in French, and gives an order', async (t) => {
  const hall = await Hall.open(t, 'first-contact');
  const page = await frenchPhone(hall, `http://${hall.address}/`);
  await sees(page, 'Scannez votre carte de rôle');
  assert.equal(await languageOf(page), 'fr');
  await field(page, 'Code du rôle').fill('AAAA-AAAA');
  await press(page, 'Rejoindre');
  await press(page, serverSays('page', 'yes-the-same'));
  await sees(page, serverSays('join-game', 'wrong-code'));
  await look(page, 'french-join');
  await field(page, 'Code du rôle').fill(await hall.code('frossard'));
  await press(page, 'Rejoindre');
  await press(page, serverSays('page', 'yes-the-same'));
  await sees(page, '16 août');

  await tab(page, 'Ordres');
  await press(page, 'Division Vergé');
  await field(page, 'Vers').fill('mars la tor');
  await sees(page, serverSays('input', 'did-you-mean'));
  await field(page, 'Vers').fill('mars la tour');
  await page.find('.outcome', serverSays('preview', 'step')).wait();
  await sees(page, /\d,\d km en tout/);
  await choose(page, 'Au contact', 'Tenir');
  await look(page, 'french-order');
  await press(page, 'Envoyer');
  await hall.until('frossard', (view) => /Mars-la-Tour/.test(view.pawns.find((pawn) => pawn.id === 'f1').order));

  await press(page, 'Aide');
  await page.find('[role=dialog][aria-label=Aide] dd', 'opérationnel').wait();
  await look(page, 'french-help');
  await press(page, 'Fermer');
  await press(page, 'Je suis prêt');
  await hall.until('frossard', (view) => view.sheets[0].ready);
});

test('a change of language keeps the seat and its letter, and is remembered', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun');
  const page = await hall.phone(await hall.card('frossard'));
  await tab(page, 'Letters');
  await press(page, 'Write');
  await choose(page, 'Write to', 'Canrobert');
  await field(page, 'Your words').fill('Tenez bon.');
  await sees(page, 'A courier should take');

  await press(page, 'Français');
  await sees(page, serverSays('letter', 'ride'));
  assert.equal(await field(page, 'Votre texte').value(), 'Tenez bon.');
  await page.reload();
  assert.equal(await field(page, 'Votre texte').value(), 'Tenez bon.');
  assert.equal(await languageOf(page), 'fr');
  await look(page, 'french-letter');

  await press(page, 'English');
  await sees(page, 'A courier should take');
  await press(page, 'Send');
  await hall.until('frossard', (view) => view.outbox.at(-1)?.text === 'Tenez bon.');
});

test('the assistant and the public display speak French too', async (t) => {
  const hall = await Hall.open(t, 'first-contact');
  const { seat } = await hall.umpire({ do: 'assistant' });
  const page = await frenchPhone(hall, await hall.card(seat));
  await sees(page, 'Vous n’avez pas de table');
  await hall.umpire({ do: 'relocate', pawn: 'f1', to: 'Mars-la-Tour', reason: 'A battle' });
  await hall.umpire({ do: 'relocate', pawn: 'p1', to: 'Tronville', reason: 'A battle' });
  await hall.umpire({ do: 'advance' });
  await hall.umpire({ do: 'assistant', seat, battle: (await hall.view()).battles[0].id });
  await press(page, 'Distribuer les fiches');
  await press(page, 'Jet d’initiative');
  await sees(page, 'premier mouvement');
  await look(page, 'french-assistant');

  const display = await frenchPhone(hall, `http://${hall.address}/#display`, {
    viewport: { width: 1024, height: 600 },
  });
  await sees(display, '16 août 1870');
  await look(display, 'french-display');
  await press(display, 'English');
  await sees(display, '16 August 1870');
});
