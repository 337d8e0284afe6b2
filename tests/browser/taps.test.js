import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blocksOn, openFronts, Player } from './fronts.js';
import { look, sees } from './hall.js';

/** Prussia closes to rifle range in two moves, and then charges. France comes forward once. Every runner is rallied. */
async function tapsForThreeTurns(t, real_dice) {
  const hall = await openFronts(t, 1);
  await hall.umpire({ do: 'advance' });
  await hall.umpire({ do: 'table', battle: (await hall.view()).battles[0].id, run_by: 'players', real_dice });
  const players = [];
  for (const seat of ['france1', 'prussia1'])
    players.push(new Player(hall, seat, await hall.phone(await hall.card(seat), { taps: 1 })));
  const [france, prussia] = players;
  let thrown = 0;
  for (const player of players) player.dice = () => [4, 7, 2, 8, 5, 1, 6, 9, 3, 5, 0][thrown++ % 11];

  const advance = async (player, inches) => {
    const { contingents, figures, frame } = await player.sheet();
    const middle = (points) =>
      [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    const blocks = Object.entries(await blocksOn(player.page));
    const [own, enemy] = [/\d/, /[A-Z]/].map((kind) =>
      middle(blocks.filter(([label]) => kind.test(label)).map(([, { x, y }]) => [x, y])),
    );
    const [from, to] = [middle(contingents[0].troops.map(({ at }) => at)), middle(figures.map(({ at }) => at))];
    const share = (inches * frame.width) / 72 / Math.hypot(to[0] - from[0], to[1] - from[1]);
    await player.page.tap({ x: own[0] + (enemy[0] - own[0]) * share, y: own[1] + (enemy[1] - own[1]) * share });
    await sees(player.page, 'may advance');
  };
  france.moves = async ({ time }) => time.endsWith('04:00') && advance(france, 4);
  prussia.moves = async ({ time, contingents, figures }) => {
    if (!time.endsWith('05:00')) return advance(prussia, time.endsWith('04:00') ? 6 : 4);
    const blocks = await blocksOn(prussia.page);
    await prussia.page.tap(
      blocks[contingents[0].troops.find(({ arm, may_advance }) => arm === 'infantry' && may_advance).number],
    );
    await prussia.page.tap(blocks[figures.find(({ arm }) => arm === 'infantry').mark]);
    await look(prussia.page, 'table-charge');
    await prussia.press('Charges the front');
  };

  const counts = [];
  let shots = 0;
  for (const time of ['04:00', '04:30', '05:00']) {
    for (let sheet; (sheet = await france.sheet()).time.endsWith(time);) {
      if (time === '04:30' && !real_dice) await look(france.page, `table-${sheet.phase}`);
      assert.ok((await france.playPhase()) || (await prussia.playPhase()), `Nobody can go on in ${sheet.step}.`);
    }
    const calls = (await france.sheet()).play.calls.filter((call) => call.time.endsWith(time));
    shots += calls.flatMap(({ text }) => text.match(/fires at/g) ?? []).length;
    counts.push(players.reduce((sum, player) => sum + player.taps, 0));
    for (const player of players) player.taps = 0;
  }
  t.diagnostic(`Taps in each turn: ${counts.join(', ')}, for ${shots} shots and ${thrown} real dice.`);
  assert.ok(shots >= 20, `Only ${shots} shots were fired.`);
  assert.doesNotMatch(await france.page.content(), /Rot 1/);
  assert.doesNotMatch(await prussia.page.content(), /Bleu 1/);
  for (const { page } of players) await page.close();
  return counts;
}

test('a turn of a division a side takes at most 25 taps on both phones together', async (t) => {
  assert.ok(Math.max(...(await tapsForThreeTurns(t, false))) <= 25);
});

test('and at most 40 with real dice', async (t) => {
  assert.ok(Math.max(...(await tapsForThreeTurns(t, true))) <= 40);
});
