// Windows, under Wine, and Linux together.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { Hall, press, program as linux, sees } from '../browser/hall.js';
import { until } from '../browser/until.js';

const windows = 'tests/windows/estafette';
const run = (program, words, input) => execFileSync(program, words, { input, encoding: 'utf8', maxBuffer: 1e9 });

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'estafette é '));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

const give = (program, file, ...commands) =>
  run(program, ['do', file], commands.map((command) => `${JSON.stringify(command)}\n`).join(''));

for (const scenario of ['road-to-verdun', 'frontier-battles', 'escape-from-metz', 'gravelotte']) {
  test(`one seed gives one game of ${scenario} on both`, (t) => {
    const folder = scratch(t);
    const [here, there] = [linux, windows].map((program, n) => {
      const file = join(folder, `${n}.campaign`);
      const figures = run(program, ['simulate', scenario, '--runs', '4', '--seed', '5', '--json', '--save', file]);
      const { pawns, battles } = JSON.parse(run(program, ['view', file]));
      return { figures, pawns, battles, log: run(program, ['log', file]).split('\n') };
    });
    assert.ok(here.log.length > 20);
    assert.deepEqual(there, here);
  });
}

test('a campaign that changes systems at every phase of a battle ends as one that stays at home', (t) => {
  const folder = scratch(t);
  const [home, away] = [[linux], [windows, linux]].map((programs, n) => {
    const file = join(folder, `Wœrth ${n}.campaign`);
    run(programs[0], ['new', 'spicheren', file, '--seed', '3']);
    const battle = JSON.parse(run(linux, ['view', file])).battles[0].id;
    const commands = [
      { do: 'table', battle, sector: 1, method: 'nach-paris' },
      ...Array(8).fill({ do: 'phase', battle, sector: 1 }),
      { do: 'settle', battle },
    ];
    commands.forEach((command, turn) => give(programs[turn % programs.length], file, command));
    return run(programs[0], ['log', file]).split('\n');
  });
  assert.deepEqual(away, home);
});

for (const [what, host, app] of [
  ['a Windows host seats the Linux app', windows, ['build/bin/estafette-player']],
  ['a Linux host seats the Windows app', linux, ['wine', 'build/windows/bin/estafette-player.exe']],
]) {
  test(`${what}, and a browser`, async (t) => {
    const hall = await Hall.open(t, 'first-contact', '127.0.0.1', host);
    const page = await hall.phone(await hall.card('frossard'));
    await press(page, 'I am ready');
    await sees(page, 'Ready ✓');

    const { seats } = await hall.umpire({ do: 'seats' });
    const { seat, link } = seats.find((one) => !one.taken);
    // Or the Windows app would go back to the seat of the last run.
    spawnSync('wine', ['reg', 'delete', 'HKCU\\Software\\Estafette', '/f'], { stdio: 'ignore' });
    const player = spawn(app[0], app.slice(1), {
      stdio: 'ignore',
      env: { ...process.env, XDG_CONFIG_HOME: scratch(t) },
    });
    t.after(() => player.kill());
    run('xdotool', ['search', '--sync', '--onlyvisible', '--name', 'Estafette', 'windowfocus', '--sync', 'sleep', '2']);
    run('xdotool', ['type', link]);
    run('xdotool', ['key', '--delay', '300', 'Return', 'Return']);
    await until(
      async () => (await hall.umpire({ do: 'seats' })).seats.find((one) => one.seat === seat).connected,
      'the app',
    );
  });
}
