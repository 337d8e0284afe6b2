import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, field, Hall, look, press, sees, tab, tapOnMap, tick } from './hall.js';

test('drafts outlive a reload, and a letter whose answer is lost goes once', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun');
  const relay = await hall.relay();
  const card = await hall.card('frossard', relay);
  const page = await hall.phone(`http://${relay.address}/`);
  await look(page, 'join');
  await field(page, 'Seat code').fill('AAAA-AAAA');
  await press(page, 'Join');
  await sees(page, 'same words');
  await look(page, 'check-words');
  await press(page, 'Yes, the same words');
  await sees(page, 'That seat code is not right');
  await field(page, 'Seat code').fill((await hall.code('frossard')).toLowerCase());
  await press(page, 'Join');
  await press(page, 'Yes, the same words');

  await tab(page, 'Letters');
  await press(page, 'Write');
  await field(page, 'Your words').tap();
  await page.type('Only ');
  await hall.umpire({ do: 'advance', tt: 1 });
  await sees(page, '04:30');
  await page.type('once.');
  await page.goto('about:blank');
  await page.goto(card);
  assert.equal(await field(page, 'Your words').value(), 'Only once.');

  await relay.quiet();
  relay.deafen('down');
  await press(page, 'Send');
  await hall.until('frossard', (view) => view.outbox.length === 1);
  // It must be the reloaded page that sends the letter again.
  await page.goto('about:blank');
  relay.restore();
  await page.goto(`http://${relay.address}/`);
  await press(page, 'Outbox');
  await sees(page, 'Only once.');
  await press(page, 'Write');
  await page.find({ css: ':enabled', label: 'Your words' }).wait();
  assert.equal(await field(page, 'Your words').value(), '');

  await hall.crash();
  await sees(page, 'Out of touch');
  await field(page, 'Your words').fill('While you were away.');
  await press(page, 'Send');
  await look(page, 'offline');
  await hall.serve();
  const { outbox } = await hall.until('frossard', (view) => view.outbox.length > 1);
  assert.deepEqual(
    outbox.map((letter) => letter.text),
    ['Only once.', 'While you were away.'],
  );
});

test('a freed seat locks its phone out, and a used card only knocks, in a backup too', async (t) => {
  const hall = await Hall.open(t, 'first-contact');
  const card = await hall.card('frossard');
  const old = await hall.phone(card);
  await sees(old, 'Frossard');
  await hall.umpire({ do: 'free_seat', seat: 'frossard' });
  await sees(old, 'The umpire has freed this seat');
  await old.reload();
  await sees(old, 'Scan your seat card');
  await old.goto(card);
  await sees(old, 'That seat code is not right');

  const next = await hall.card('frossard');
  const heir = await hall.phone(next);
  await sees(heir, 'Frossard');
  const { files } = await hall.umpire({ do: 'backup' });
  await hall.crash();
  await hall.serve(files[0]);
  await (await hall.phone(next)).find('.number').wait();
  await hall.umpire({ do: 'advance' });
  await sees(heir, '07:00');
});

test('two seats share a screen behind a cover, beside the public display', async (t) => {
  const hall = await Hall.open(t, 'first-contact');
  const page = await hall.phone(await hall.card('frossard'));
  await sees(page, 'Frossard');
  await hall.umpire({ do: 'move_seat', seat: 'alvensleben', to: 'frossard' });
  await press(page, 'Seats (2)');
  await tick(page, 'Several people share this screen');
  await press(page, 'Alvensleben');
  await sees(page, 'Stülpnagel');
  await page.reload();
  await sees(page, 'Whose turn is it');
  await button(page, 'Alvensleben').wait();
  assert.doesNotMatch(await page.content(), /Stülpnagel|Vergé/);
  await look(page, 'cover');

  await press(page, 'Alvensleben');
  page.answers.prompt = '1870';
  await press(page, 'PIN');
  await page.reload();
  await press(page, 'Alvensleben');
  await field(page, 'PIN').fill('1871');
  await press(page, 'Uncover');
  await sees(page, 'That is not it');
  assert.doesNotMatch(await page.content(), /Stülpnagel/);
  await page.reload();
  await press(page, 'Alvensleben');
  await field(page, 'PIN').fill('1870');
  await press(page, 'Uncover');
  await sees(page, 'Stülpnagel');

  const display = await hall.phone(`http://${hall.address}/#display`, { viewport: { width: 1024, height: 600 } });
  await hall.umpire({ do: 'deadline', seconds: 600 });
  await sees(display, /Orders due in (10:00|9:)/);
  await look(display, 'display');
  await hall.umpire({ do: 'deadline', seconds: 1 });
  await sees(display, '07:00');
});

test('what is said of a contact stops changing when sight is lost', async (t) => {
  const hall = await Hall.open(t, 'first-contact');
  const page = await hall.phone(await hall.card('frossard'));
  await hall.umpire({ do: 'relocate', pawn: 'p1', to: 'Rezonville', reason: 'Into sight' });
  await hall.umpire({ do: 'relocate', pawn: 'p1', to: 'Thiaucourt', reason: 'And out of it' });
  await tab(page, 'Orders');
  await tapOnMap(page, '04:00');
  await sees(page, 'Enemy at Rezonville, seen at 04:00');
  await hall.umpire({ do: 'order', pawn: 'p1', steps: [{ march: 'Pont-à-Mousson' }] });
  await hall.umpire({ do: 'advance', tt: 2 });
  await sees(page, '05:00');
  await look(page, 'old-contact');
  await sees(page, 'Enemy at Rezonville, seen at 04:00');
});
