import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, field, Hall, look, press, sees, tab, tick, words } from './hall.js';

test('an assistant runs a table from his phone, from its sheets to its result', async (t) => {
  const hall = await Hall.open(t, 'first-contact');
  const { seat } = await hall.umpire({ do: 'assistant' });
  const page = await hall.phone(await hall.card(seat));
  await sees(page, 'You have no table just now');

  await hall.umpire({ do: 'relocate', pawn: 'f1', to: 'Mars-la-Tour', reason: 'A battle' });
  await hall.umpire({ do: 'relocate', pawn: 'p1', to: 'Tronville', reason: 'A battle' });
  await hall.umpire({ do: 'advance' });
  const view = await hall.view();
  await hall.umpire({ do: 'assistant', seat, battle: view.battles[0].id });
  const [french, prussian] = ['f1', 'p1'].map(
    (id) => view.pawns.find((pawn) => pawn.id === id).units.find((unit) => unit.type === 'line').name,
  );

  await press(page, 'Hand out the sheets');
  await tick(page, 'Real dice');
  await press(page, 'Roll initiative');
  await sees(page, 'Throw a die: France, for initiative');
  await look(page, 'assistant-keypad');
  for (const face of ['9', '0']) await press(page.find('.keypad'), face);
  await sees(page, 'France moves first');
  await choose(page, 'Unit', french);
  await words(page, 'Formation, ground and cover').tap();
  await press(page, 'Advances');
  await sees(page, 'may advance');
  for (const next of ['has moved', 'artillery fires']) {
    await press(page, 'Done moving');
    await sees(page, next);
  }
  await tick(page, 'Real dice', false);
  await press(page, /^Fire \d|^No shots/);
  await sees(page, 'the fire phase');
  await words(page, /no target in range/).tap();
  await press(page.find('.shot'), prussian);
  await choose(page, 'Target', french);
  await press(page, 'Short:');
  await look(page, 'assistant-aim');
  await press(page, 'Fire this one now');
  await sees(page, `${prussian} fires at`);
  await look(page, 'assistant-shot');
  const boxes = (now) =>
    now.battles[0].sectors[0].contingents.flatMap((one) => one.troops).find((troop) => troop.name === prussian)
      .ammunition;
  const left = boxes(await hall.view());
  await press(page, 'Take back the last');
  await hall.until(undefined, (now) => boxes(now) === left + 1);
  assert.doesNotMatch(await page.content(), /Bataille|Valabrègue/);

  const unit = (from) => from.pawns.flatMap((pawn) => pawn.units).find((one) => one.name === french);
  const before = unit(await hall.view()).bp;
  await tab(page, 'Result');
  await words(page, /^Division Vergé \(nos/).tap();
  await field(page, `${french}: lost`).fill('20');
  await press(page, 'Enter the result');
  await sees(page, 'cannot lose 20 BP');
  await field(page, `${french}: lost`).fill('2');
  await choose(page, 'Field held by', 'Prussia');
  await tick(page, 'The loser is pursued', false);
  await look(page, 'assistant-result');
  await press(page, 'Enter the result');
  const [question] = await page.asked();
  assert.match(question, /Prussia holds the field[^]*France loses 2 BP[^]*Vergé moves/);
  await sees(page, 'Prussia holds the field');
  assert.equal(unit(await hall.view()).bp, before - 2);
});

test('losses that he has typed are booked before a quick settlement, and his sector outlasts a reload', async (t) => {
  const hall = await Hall.open(t, 'spicheren');
  const [{ id, sectors }] = (await hall.view()).battles;
  const page = await hall.phone(await hall.card((await hall.umpire({ do: 'assistant', battle: id })).seat));
  const present = ({ contingents }) => contingents.flatMap(({ troops }) => troops).filter(({ arrives }) => !arrives);
  const [quiet, busy] = [...sectors].sort((one, other) => present(one).length - present(other).length);
  assert.equal(await field(page, 'Sector').value(), `${id} ${busy.number}`);
  await choose(page, 'Sector', quiet.name);
  await tab(page, 'Result');
  await page.reload();
  assert.equal(await field(page, 'Sector').value(), `${id} ${quiet.number}`);
  const [pawn] = quiet.contingents;
  await page.find('summary', pawn.name).tap();
  await field(page, `${pawn.troops[0].name}: lost`).fill(String(pawn.troops[0].bp));
  await press(page, 'Settle quickly');
  await hall.until(undefined, ({ fallen }) => fallen.some(({ unit }) => unit === pawn.troops[0].name));
  await sees(page, 'is settled');
});
