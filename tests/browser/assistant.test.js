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
  await field(page, 'Real dice').fill('9 0');
  await press(page, 'Roll initiative');
  await sees(page, 'France moves first');
  await choose(page, 'Unit', french);
  await press(page, 'Advances');
  await sees(page, 'may advance');
  for (const next of ['second move', 'artillery', 'fire']) await press(page, `Next: ${next}`);
  await sees(page, 'the fire phase');
  await choose(page, 'Unit', prussian);
  await choose(page, 'Target', french);
  await field(page, 'Real dice').fill('9');
  await look(page, 'assistant-aim');
  await press(page, 'Short:');
  await sees(page, 'a real die');
  await look(page, 'assistant-shot');
  const boxes = (now) =>
    now.battles[0].sectors[0].contingents.flatMap((one) => one.troops).find((troop) => troop.name === prussian)
      .ammunition;
  const left = boxes(await hall.view());
  await press(page, 'Take back the last');
  await hall.until(undefined, (now) => boxes(now) === left + 1);
  assert.doesNotMatch(await page.content(), /Bataille|Valabrègue/);

  await tab(page, 'Result');
  await words(page, /^Division Vergé$/).tap();
  await field(page, `${french}: lost`).fill('2');
  await choose(page, 'Field held by', 'Prussia');
  await tick(page, 'The loser is pursued', false);
  await look(page, 'assistant-result');
  await press(page, 'Enter the result');
  const [question] = await page.asked();
  assert.match(question, /Prussia holds the field[^]*France loses 2 BP[^]*Vergé moves/);
  await sees(page, 'Prussia holds the field');
  const unit = (from) => from.pawns.flatMap((pawn) => pawn.units).find((one) => one.name === french);
  assert.equal(unit(await hall.view()).bp, unit(view).bp - 2);
});
