// Nothing is done that the player did not mean, and nothing that he wrote is lost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, choose, field, Hall, look, press, sees, tab } from './hall.js';
import { until } from './until.js';

async function draft(page, pawn, place) {
  await press(page, pawn);
  await field(page, 'Where to').fill(place);
  await sees(page, `March to ${place}`);
}

test('an order that misses its turn is refused and kept, and Ready has no tick over it', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun');
  const relay = await hall.relay();
  const page = await hall.phone(await hall.card('frossard', relay));
  await tab(page, 'Orders');
  await draft(page, 'Vergé', 'Gravelotte');
  await sees(page, 'Order not sent yet');
  await relay.quiet();
  relay.deafen();
  await press(page, 'Send');
  await sees(page, 'Order waiting to go');
  await press(page, 'I am ready');
  await tab(page, 'Letters');
  await hall.umpire({ do: 'advance' });
  await hall.umpire({ do: 'deadline', seconds: 3000 });
  relay.restore();
  await sees(page, /Refused for .*Vergé.*written at 04:00, and it is now 07:00/);
  await look(page, 'refused');
  assert.equal((await hall.view('frossard')).outbox.length, 0);
  assert.ok(await page.find('.due').evaluate((due) => due.scrollWidth <= due.clientWidth), 'the deadline is whole');
  await page.reload();
  await tab(page, 'Orders');
  await sees(page, 'Order refused');
  await button(page, 'I am ready').wait();
  await press(page, 'Vergé');
  await press(page, 'Send');
  await sees(page, 'Order sent');

  await press(page, 'I am ready');
  await hall.until('frossard', (view) => view.sheets[0].ready);
  await draft(page, 'Bataille', 'Vionville');
  await hall.until('frossard', (view) => !view.sheets[0].ready);
  await press(page, 'Then…');
  const isInReach = (list) => {
    const { x, y, width, height } = list.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === list;
  };
  await until(() => field(page, 'Do').evaluate(isInReach), 'the new step to be in sight');

  await press(page, 'Where to: choose on the map');
  await press(page, 'All pawns');
  await press(page, 'Vergé');
  await page.tap({ x: 20, y: 230 });
  await sees(page, 'March to');
  await page.back();
  await sees(page, 'Tap one of your');
  await look(page, 'states');
  await press(page, 'I am ready');
  assert.match((await page.asked())[0], /Vergé.*Bataille.*discard/);
  await press(page, 'Discard');
  await press(page, 'I am ready');
  await press(page, 'Discard');
  await press(page, 'I am ready');
  await sees(page, 'Ready ✓');
  assert.equal((await hall.view('frossard')).outbox.length, 1);
});

test('a report is never lost, left stale, or sent as the next turn’s', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun');
  const relay = await hall.relay();
  await hall.umpire({ do: 'advance' });
  const page = await hall.phone(await hall.card('frossard', relay));
  await tab(page, 'Staff');
  const report = page.find('textarea');
  await report.fill('Mine');
  await sees(page, 'Your changes are in the report');
  await hall.umpire({ do: 'undo' });
  await until(async () => (await report.value()) !== 'Mine', 'the staff’s draft');

  await report.fill('Too late');
  await press(page, 'Restore the draft');
  await press(page, 'Put my text back');
  assert.equal(await report.value(), 'Too late');
  await sees(page, 'Your changes are in the report');
  relay.deafen();
  await report.fill('Much too late');
  await hall.umpire({ do: 'advance' });
  relay.restore();
  await sees(page, 'left without your last changes');
  await look(page, 'late-report');
  assert.equal((await hall.view('frossard')).report.text, undefined);
  await press(page, 'Make it a letter');
  assert.equal(await field(page, 'Your words').value(), 'Much too late');
});

test('Reply takes over no other dispatch, and a second seat says when it has news', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun');
  const page = await hall.phone(await hall.card('bazaine'));
  await tab(page, 'Letters');
  await press(page, 'Write');
  await choose(page, 'Write to', 'Canrobert');
  await choose(page, 'Kind', 'Directive');
  await field(page, 'Your words').fill('For Canrobert alone');
  await hall.umpire({ do: 'send', as: 'frossard', to: 'bazaine', text: 'What news?', rolls: [5, 5, 5] });
  await hall.umpire({ do: 'advance' });
  await press(page, 'Inbox');
  page.answers.confirm = false;
  await press(page.find('article', 'What news?'), 'Reply');
  assert.equal(await field(page, 'Write to').value(), 'canrobert');
  assert.equal(await field(page, 'Your words').value(), 'For Canrobert alone');

  await hall.umpire({ do: 'move_seat', seat: 'frossard', to: 'bazaine' });
  await hall.umpire({ do: 'send', to: 'frossard', text: 'A word for you' });
  await press(page, 'Frossard has news');
  await tab(page, 'Letters');
  await sees(page, 'A word for you');
});

test('written orders are shown as they are understood, and cannot be sent until all are', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun');
  const page = await hall.phone(await hall.card('frossard'));
  await tab(page, 'Orders');
  await page.find('summary', 'Write them instead').tap();
  await field(page, 'Your orders').fill('Vergé: march to Gorze unless it rains');
  await sees(page, /Line 1.*condition/);
  await field(page, 'Your orders').fill('Vergé: march to Gorze, then rest 3 hours');
  await sees(page, /march to Gorze; then rest 3 h/);
  await until(() => field(page, 'Your orders').evaluate((box) => box.getBoundingClientRect().top < 520));
  await look(page, 'written');
  await press(page, 'Send them');
  await hall.until('frossard', (view) => view.outbox.length === 1);
});

test('every tab is on the screen of a small phone, with letters unread and a battle', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun');
  const [own] = (await hall.view('bazaine')).pawns;
  const [enemy] = (await hall.view('alvensleben')).pawns;
  const page = await hall.phone(await hall.card('bazaine'), { viewport: { width: 320, height: 568 } });
  for (let i = 0; i < 12; i += 1) await hall.umpire({ do: 'send', to: 'bazaine', text: `Letter ${i}` });
  await hall.umpire({ do: 'relocate', pawn: enemy.id, to: [own.x + 1, own.y], reason: 'To meet him.' });
  await until(() => page.evaluate(() => document.querySelectorAll('nav button').length === 7));
  await look(page, 'seven-tabs');
  await press(page, 'Français');
  await sees(page, 'Bataille');
  await look(page, 'seven-tabs-fr');
});
