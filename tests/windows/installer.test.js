// What `./run windows` has packaged, each time in a Wine that has never seen Estafette.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

const packaged = (name) =>
  resolve(
    'build/packages',
    readdirSync('build/packages').find((file) => name.test(file)),
  );
const setup = packaged(/windows-setup\.exe$/);
const filesIn = (folder) => readdirSync(folder, { recursive: true });

function freshWindows(t) {
  const prefix = mkdtempSync(join(tmpdir(), 'estafette-'));
  const drive = join(prefix, 'drive_c');
  const env = { ...process.env, WINEPREFIX: prefix };
  const run = (program, ...words) =>
    assert.equal(spawnSync(program, words, { env, stdio: 'ignore' }).status, 0, words.join(' '));
  t.after(() => {
    spawnSync('wineserver', ['--kill'], { env });
    spawnSync('wineserver', ['--wait'], { env });
    rmSync(prefix, { recursive: true });
  });
  run('wineboot', '--init');
  const user = join(
    drive,
    'users',
    readdirSync(join(drive, 'users')).find((name) => name !== 'Public'),
  );
  return {
    drive,
    programs: join(user, 'AppData/Local/Programs/Estafette'),
    run: (...words) => run('wine', ...words),
    menu: () =>
      readdirSync(join(user, 'AppData/Roaming/Microsoft/Windows/Start Menu/Programs')).filter((name) =>
        name.endsWith('.lnk'),
      ),
    /** The user's part of the registry, once every program has ended. */
    registry() {
      run('wineserver', '--wait');
      return readFileSync(join(prefix, 'user.reg'), 'utf8');
    },
  };
}

test('once installed it plays Road to Verdun to a PDF, and its uninstaller leaves the campaign', (t) => {
  assert.ok(statSync(setup).size < 80e6);
  const windows = freshWindows(t);
  windows.run(setup, '/S');
  assert.deepEqual(windows.menu(), ['Estafette Player.lnk', 'Estafette Umpire.lnk']);
  for (const ending of ['campaign', 'estafette'])
    assert.match(windows.registry(), new RegExp(`Estafette\\.${ending}.*command].*\\n.*\\n.*estafette-referee\\.exe`));

  const [program, campaign, report] = ['estafette.exe', 'Été à Wœrth.campaign', 'Ход войны.pdf'].map((name) =>
    join(windows.programs, name),
  );
  windows.run(program, 'simulate', 'road-to-verdun', '--runs', '1', '--save', campaign);
  windows.run(program, 'report', campaign, report, '--language', 'fr');
  assert.match(execFileSync('pdftotext', [report, '-'], { encoding: 'utf8' }), /Bazaine/);
  assert.match(execFileSync('pdffonts', [report], { encoding: 'utf8' }), /EBGaramond/);

  windows.run(join(windows.programs, 'Uninstall Estafette.exe'), '/S');
  assert.doesNotMatch(windows.registry(), /estafette-referee|Uninstall\\\\Estafette/);
  assert.deepEqual(
    filesIn(windows.programs).filter((name) => !name.endsWith('.lock')),
    ['Été à Wœrth.campaign', 'Ход войны.pdf'],
  );
  assert.deepEqual(windows.menu(), []);
});

test('the player’s choice holds no scenario, even over an umpire’s installation', (t) => {
  const windows = freshWindows(t);
  windows.run(setup, '/S');
  windows.run(setup, '/S', '/PLAYER');
  assert.deepEqual(windows.menu(), ['Estafette Player.lnk']);
  assert.deepEqual(
    filesIn(windows.programs).filter((name) => /referee|rulesets|maps|umpire/.test(name)),
    [],
  );
  assert.ok(existsSync(join(windows.programs, 'estafette-player.exe')));
});

test('the zips run from wherever they are unpacked', (t) => {
  const windows = freshWindows(t);
  const stick = mkdtempSync(join(windows.drive, 'Clé de Noël '));
  for (const name of [/^estafette-\d.*zip$/, /^estafette-player.*zip$/])
    execFileSync('cmake', ['-E', 'tar', 'xf', packaged(name)], { cwd: stick });
  windows.run(join(stick, 'Estafette/estafette.exe'), 'new', 'first-contact', join(stick, 'a.campaign'));
  assert.deepEqual(
    filesIn(join(stick, 'Estafette Player')).filter((name) => /referee|rulesets|maps|umpire/.test(name)),
    [],
  );
});
