import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blocksOn, openFronts, Player } from './fronts.js';
import { button, field, Hall, look, press, sees, tab, tapOnMap } from './hall.js';
import { until } from './until.js';

const BRIGADES = { france: ['line,3', 'artillery,2'], prussia: ['line,3', 'artillery,2'] };

test('three battles are fought for a TO from phones alone, with a dropped phone and an objection', async (t) => {
  const hall = await openFronts(t, 3, BRIGADES);
  const relay = await hall.relay();
  const players = [];
  for (const seat of ['france1', 'prussia1', 'france2', 'prussia2', 'france3', 'prussia3']) {
    const page = await hall.phone(await hall.card(seat, seat === 'france2' ? relay : hall), { taps: 1 });
    players.push(new Player(hall, seat, page));
    await press(page, 'I am ready');
  }
  const umpire = new Player(hall, '', await hall.phone((await hall.umpire({ do: 'phone' })).link, { taps: 1 }));
  await press(umpire.page, 'Play on to 07:00');
  await button(umpire.page, 'Hand them all out').wait();
  await look(umpire.page, 'umpires-list');
  await press(umpire.page, 'Hand them all out');
  await hall.until(undefined, ({ battles }) => battles.length === 3 && battles.every(({ sectors }) => sectors[0].play));

  const [france1, prussia1, france2, prussia2] = players;
  const playUntil = async (pair, reached) => {
    while (!reached(await pair[0].sheet()))
      assert.ok((await pair[0].playPhase()) || (await pair[1].playPhase()), 'Nobody can go on.');
  };
  const isOver = (sheet) => !sheet || sheet.time.endsWith('07:00');
  const withAnObjection = async () => {
    await playUntil([france1, prussia1], ({ phase }) => phase === 'artillery');
    await france1.playPhase();
    await press(prussia1.page, 'Object');
    await field(prussia1.page, 'Why').fill('That battery cannot see us');
    await press(prussia1.page, 'Call the umpire');
    await sees(france1.page, 'Prussia objects: That battery cannot see us');
    await look(france1.page, 'table-objection');
    await sees(umpire.page, 'General Rot 1 objects');
    await look(umpire.page, 'umpires-objection');
    await press(umpire.page, 'Take that back');
    await sees(france1.page, 'The umpire takes back the last thing done');
    await playUntil([france1, prussia1], isOver);
  };
  const withADroppedPhone = async () => {
    await playUntil([france2, prussia2], ({ phase }) => phase === 'artillery');
    const shotsLeft = async () => (await france2.sheet()).contingents[0].troops[1].ammunition;
    const before = await shotsLeft();
    await button(france2.page, 'Fire 1 shot').wait();
    await relay.quiet();
    relay.deafen('down');
    await press(france2.page, 'Fire 1 shot');
    await hall.until('france2', ({ battles }) => !battles[0].sectors[0].play.your_turn);
    relay.restore();
    await france2.page.reload();
    await sees(france2.page, 'fires at');
    await france2.settled();
    assert.equal(await shotsLeft(), before - 1);
    await playUntil([france2, prussia2], isOver);
  };
  await Promise.all([withAnObjection(), withADroppedPhone(), playUntil(players.slice(4), isOver)]);

  await press(umpire.page, /^Play (on to|all the same)/);
  await hall.until(undefined, ({ time }) => !time.endsWith('07:00'));
  assert.ok(umpire.taps <= 5, `The umpire tapped ${umpire.taps} times.`);
});

test('two players share one tablet, the stopwatch outlasts a reload, and the table is photographed', async (t) => {
  const hall = await openFronts(t, 1, BRIGADES);
  await hall.umpire({ do: 'advance' });
  const battle = (await hall.view()).battles[0].id;
  await hall.umpire({ do: 'table', battle, run_by: 'players' });
  await hall.umpire({ do: 'phase', battle, rolls: [9, 0] });
  const page = await hall.phone(await hall.card('france1'));
  const stopwatch = page.find('header span', /^0:\d\d$/);
  await sees(page.find('header'), /^0:0[3-9]$/);
  await page.reload();
  assert.doesNotMatch(await stopwatch.text(), /0:0[0-2]/);
  const spare = await page.evaluate(() => {
    const bottom = (css) => document.querySelector(css).getBoundingClientRect().bottom;
    return bottom('.ground') - bottom('.tools button:last-child');
  });
  assert.ok(spare >= 0, `The plan cuts ${-spare} pixels off its last button.`);
  await look(page, 'table-moves');
  await press(page, 'Done moving');
  await button(page, 'Waiting for Prussia').wait();
  await page.evaluate((link) => void (location.hash = link.split('#')[1]), await hall.card('prussia1'));
  await press(page, 'Done moving');
  await sees(page, 'artillery fires');

  await page.find('summary', 'Photographs of the table').tap();
  await field(page, 'Add a photograph').evaluate(async (input) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 });
    canvas.getContext('2d').fillRect(0, 0, 1500, 2000);
    const chosen = new DataTransfer();
    chosen.items.add(new File([await new Promise((made) => canvas.toBlob(made, 'image/jpeg'))], 'table.jpg'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change'));
  });
  await press(page, 'as it stood at');
  assert.equal(await page.find('canvas.photograph').evaluate((canvas) => canvas.width), 1600);
});

test('a phone shows the hills, and what a spot on them sees', async (t) => {
  const hall = await Hall.open(t, 'spicheren');
  const battle = (await hall.view()).battles[0].id;
  await hall.umpire({ do: 'table', battle, sector: 2 });
  const page = await hall.phone(await hall.card('frossard'));
  await tab(page, 'Battle');
  /** The share of the plan that is of the highest level's colour, and the share that is dark. */
  const shares = () =>
    page.find('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const share = (passes) =>
        data.filter((red, at) => at % 4 === 0 && passes(red, data[at + 1])).length / (data.length / 4);
      return { high: share((red, green) => red === 214 && green === 180), dark: share((red) => red < 150) };
    });
  const before = await until(async () => (await shares()).high > 0.02 && shares());
  await look(page, 'table-hills');
  await page.find('button', '◉').tap();
  await sees(page, 'Tap a spot');
  await tapOnMap(page, 'Spicheren');
  await until(async () => (await shares()).dark > before.dark + 0.1);
  await look(page, 'table-sight');
  await page.find('button', '◉').tap();
  await until(async () => (await shares()).dark < before.dark + 0.02);
});

test('a corps is given one order in four taps', async (t) => {
  const hall = await Hall.open(t, 'first-contact');
  const general = new Player(hall, 'frossard', await hall.phone(await hall.card('frossard')));
  const { page } = general;
  await tab(page, 'Orders');
  general.taps = 0;
  await press(page, 'Division Vergé');
  await press(page.find('.chips'), /^All$/);
  await tapOnMap(page, 'Rezonville');
  await sees(page, 'will queue');
  await look(page, 'corps-order');
  await press(page, /^Send$/);
  await hall.until('frossard', ({ outbox }) => outbox.length === 5);
  await page.find('.badge.sent').wait();
  assert.equal((await page.find('.badge.sent').texts()).length, 5);
  assert.ok(general.taps <= 8, `It took ${general.taps} taps.`);
});

test('when his battle is given up, a player is shown how it ended', async (t) => {
  const hall = await openFronts(t, 1, BRIGADES);
  const page = await hall.phone(await hall.card('france1'));
  await hall.umpire({ do: 'advance' });
  const [{ id: battle }] = (await hall.view()).battles;
  await hall.umpire({ do: 'table', battle, run_by: 'players' });
  await button(page, 'Object').wait();
  await hall.umpire({ do: 'result', battle, holds: 'france' });
  await sees(page, 'holds the field');
  await look(page, 'table-ended');
});

test('a charge that is refused can be thought better of, and the move ended', async (t) => {
  const hall = await openFronts(t, 1, BRIGADES);
  const [{ x, y }] = (await hall.view()).pawns;
  await hall.umpire({ do: 'advance' });
  const [{ id: battle }] = (await hall.view()).battles;
  await hall.umpire({ do: 'table', battle, run_by: 'players' });
  await hall.umpire({ do: 'place', battle, positions: { 'line 1 of Bleu 1': [x + 0.5, y] } });
  await hall.umpire({ do: 'phase', battle, rolls: [9, 0] });
  const france = new Player(hall, 'france1', await hall.phone(await hall.card('france1')));
  const { page } = france;
  await button(page, 'Done moving').wait();
  const { contingents, figures } = await france.sheet();
  const blocks = await blocksOn(page);
  await page.tap(blocks[contingents[0].troops[0].number]);
  await page.tap(blocks[figures[0].mark]);
  await press(page, 'Charges the front');
  await sees(page, 'too far to charge');
  await look(page, 'table-charge-refused');
  await press(page, 'No charge');
  await press(page, 'Done moving');
  await button(page, 'Waiting for Prussia').wait();
});

test('a player at his table is asked about a pawn that is undecided, and told where it withdraws to', async (t) => {
  const hall = await openFronts(t, 1, BRIGADES);
  const page = await hall.phone(await hall.card('france1'));
  await hall.umpire({ do: 'advance' });
  await hall.umpire({ do: 'table', battle: (await hall.view()).battles[0].id, run_by: 'players' });
  await button(page, 'Roll initiative').wait();
  await sees(page.find('.strip.steady'), 'Division Bleu 1');
  await look(page, 'battle-undecided');
  await press(page, 'Withdraw');
  await page.find('summary', 'Division Bleu 1').tap();
  await sees(page, /^March to/i);
  await look(page, 'battle-withdraws');
});
