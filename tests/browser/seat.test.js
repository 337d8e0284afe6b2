import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, field, findOnMap, Hall, look, press, sees, tab, tapOnMap, tick, words } from './hall.js';

const pawnOf = (view, id) => view.pawns.find((pawn) => pawn.id === id);

test('a scanned card opens the seat, and a turn is played by touch', async (t) => {
  const hall = await Hall.open(t, 'first-contact');
  const page = await hall.phone(await hall.card('frossard'));
  await sees(page, 'You are to take Mars-la-Tour');

  assert.equal(new URL(await page.url()).hash, '');
  await look(page, 'briefing');

  await tab(page, 'Orders');
  await look(page, 'map');
  const { label } = pawnOf(await hall.view('frossard'), 'f1');
  const before = await findOnMap(page, label);
  const across = (from, to) => [from, to].map((x) => ({ x, y: 200 }));
  await page.slide(across(100, 160));
  const dragged = await findOnMap(page, label);
  assert.ok(Math.abs(dragged.x - before.x - 60) < 3, 'the map follows a finger');
  if (page.canPinch) {
    await page.slide(across(160, 150), across(200, 210));
    assert.ok(Math.abs((await findOnMap(page, label)).x - 180) > Math.abs(dragged.x - 180) * 1.3, 'a pinch zooms it');
  } else t.diagnostic('The pinch is skipped: this engine’s driver has only a mouse.');
  await press(page, 'Show my troops');

  await tapOnMap(page, label);
  await sees(page, 'Division Vergé');
  await page.tap({ x: 30, y: 200 });
  await sees(page, 'March to');
  await field(page, 'Where to').fill('mars la tor');
  await sees(page, "Did you mean 'Mars-la-Tour'");
  await field(page, 'Where to').fill('mars la tour');
  await sees(page, 'March to Mars-la-Tour: done at');
  await press(page, 'Then…');
  await choose(page, 'Do', 'Rest');
  await choose(page, 'On contact', 'Hold');
  await sees(page, 'Rest 3 h');
  await look(page, 'order');
  await press(page, 'Send');
  await hall.until('frossard', (view) => /march to Mars-la-Tour; then rest 3 h/.test(pawnOf(view, 'f1').order));

  await press(page, 'I am ready');
  await hall.until('frossard', (view) => view.sheets[0].ready);
  await hall.umpire({ do: 'order', pawn: 'p1', steps: [{ march: 'Mars-la-Tour' }] });
  await hall.umpire({ do: 'order', pawn: 'p3', steps: [{ march: 'Mars-la-Tour' }], on_contact: 'attack' });
  while (!(await hall.view()).battles.some((battle) => battle.waiting)) await hall.umpire({ do: 'advance' });
  await look(page, 'contact');

  const [battle] = (await hall.view()).battles;
  await hall.umpire({ do: 'table', battle: battle.id, sector: 1, method: 'nach-paris' });
  await tab(page, 'Battle');
  await sees(page, 'The table is at');
  await press(page, 'Attack');
  await hall.until('frossard', (view) => view.pawns.some((pawn) => pawn.stance === 'attack'));
  await press(page, 'Draw its arrow');
  await page.tap({ x: 90, y: 260 });
  await hall.until('frossard', (view) => view.battles[0].sectors[0].contingents[0].arrow.length > 0);
  await look(page, 'combat-sheet');
});

test('an army general has every order, letter and form', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun');
  await hall.umpire({ do: 'add_contact', seat: 'alvensleben', at: 'Gorze', reason: 'To be hunted' });
  const page = await hall.phone(await hall.card('bazaine'));
  await tab(page, 'Roster');
  await tick(page);
  await look(page, 'roster');
  await press(page, 'Split off');
  await hall.until('bazaine', (view) => pawnOf(view, 'f1.1'));
  await tick(page);
  await press(page, 'Move to');
  await hall.until('bazaine', (view) => pawnOf(view, 'f1.1').units.length === 2);

  const order = async (pawn, id, steps, wanted) => {
    await tab(page, 'Orders');
    await press(page, pawn);
    for (const [index, [kind, place]] of steps.entries()) {
      if (index) await press(page, 'Then…');
      await choose(page, 'Do', kind);
      if (kind === 'Go by rail') await choose(page, 'Where to', place);
      else if (place) await field(page, 'Where to').fill(place);
    }
    await press(page, 'Send');
    await hall.until('bazaine', (view) => wanted.test(pawnOf(view, id).order));
  };
  await order('Laveaucoupet', 'f5', [['Go by rail', 'Thionville']], /rail to Thionville/);
  await order('du Barail', 'f2', [['reconnaissance', 'Étain']], /Étain/);
  await order('ponts', 'f4', [['Engineering work']], /bridge/);

  await tab(page, 'Letters');
  await press(page, 'Write');
  await choose(page, 'Write to', 'Frossard');
  await choose(page, 'Kind', 'Directive');
  await press(page, 'Where: choose on the map');
  await page.tap({ x: 120, y: 200 });
  await field(page, 'Your words').fill('<b>Wœrth</b> &amp; Saarbrücken <img src=x>');
  await look(page, 'directive');
  await press(page, 'Send');
  await sees(page, '<b>Wœrth</b> &amp; Saarbrücken <img src=x>');

  await tab(page, 'Staff');
  for (const [form, send] of [
    ['Move empty trains', 'Send the trains'],
    ['Transfer a division', 'Send the dispatch'],
    ['Ride, alone', 'Ride'],
  ]) {
    await words(page, form).tap();
    if (send === 'Ride') await choose(page, 'Joins', 'Forton');
    if (send === 'Send the trains') await choose(page, 'Bound for', 'Thionville');
    await press(page, send);
  }
  await hall.until(
    'bazaine',
    (view) =>
      view.empties.length &&
      view.outbox.some((letter) => letter.kind === 'transfer') &&
      view.outbox.at(-1).kind === 'note',
  );
  await look(page, 'staff');

  await hall.umpire({ do: 'advance', override: true });
  const latecomer = await hall.phone(await hall.card('frossard'), { viewport: { width: 1024, height: 700 } });
  await sees(latecomer, 'You are Frossard, II Corps. It is 16 Aug 07:00');
  await look(latecomer, 'tablet');
  await tab(latecomer, 'Staff');
  await field(latecomer, 'Requests').fill('Bread');

  await hall.until('frossard', (view) => view.report.requests === 'Bread' && !view.report.text);

  const hunter = await hall.phone(await hall.card('alvensleben'));
  const uhlans = (await hall.view('alvensleben')).pawns
    .find((pawn) => pawn.id === 'p10')
    .units.find((unit) => unit.type === 'uhlans');
  await hall.umpire({ do: 'split', as: 'alvensleben', pawn: 'p10', units: [uhlans.name], name: 'Hunters' });
  await tab(hunter, 'Orders');
  await press(hunter, 'Hunters');
  await choose(hunter, 'Do', 'Hunt');
  await choose(hunter, 'Column', 'Seen at');
  await press(hunter, 'Send');
  await hall.until('alvensleben', (view) => /hunt/i.test(view.outbox.at(-1).text));
});

test('the staff draft a plan, play the seat, and hand it back', async (t) => {
  const hall = await Hall.open(t, 'first-contact');
  const page = await hall.phone(await hall.card('frossard'));
  await tab(page, 'Staff');
  await words(page, 'Help from the staff').tap();
  await press(page, 'Ask for their plan');
  await sees(page, 'Division Vergé: march to Mars-la-Tour');
  await look(page, 'staff-plan');
  await press(page, 'Change it first');
  await sees(page, 'March to Mars-la-Tour');
  await press(page, 'Send');
  await hall.until('frossard', (view) => view.outbox.length === 1);

  await tab(page, 'Staff');
  await words(page, 'Help from the staff').tap();
  await press(page, 'They play my seat');
  await hall.until('frossard', (view) => view.outbox.length > 1 && view.sheets[0].ready);
  await press(page, 'Take it back');
  await hall.until('frossard', (view) => !view.sheets[0].automated);
});
