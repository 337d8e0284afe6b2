// The report of a simulated Road to Verdun, opened from a file with no network.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch, look, program, sees } from './hall.js';

const HOSTILE = '</script><img src=x onerror="document.title=1"> & {0}';
const folder = mkdtempSync(join(tmpdir(), 'estafette-'));
const campaign = join(folder, 'Verdun.campaign');
const estafette = (...words) => execFileSync(program, words, { stdio: 'pipe' });
let browser;

before(async () => {
  estafette('simulate', 'road-to-verdun', '--runs', '1', '--seed', '1', '--save', campaign);
  estafette('note', campaign, HOSTILE);
  estafette('report', campaign, join(folder, 'all.html'));
  estafette('report', campaign, join(folder, 'france.html'), '--side', 'france');
  browser = await launch();
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function open(context, name, options) {
  // A report keeps the language that it was written in, even on a French device.
  const page = await browser.newPage({ offline: true, locale: 'fr-FR', ...options });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
  context.after(() => assert.deepEqual(faults, []));
  await page.goto(pathToFileURL(join(folder, name)).href);
  await page.locator('.clock').waitFor();
  return page;
}

const pictures = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL());
  });

test('the replay plays, slides, jumps, and shows any general beside the truth', async (context) => {
  const page = await open(context, 'all.html', { viewport: { width: 1366, height: 768 } });
  await look(page, 'report-top');
  const clock = page.locator('.clock');
  assert.match(await clock.textContent(), /^16 Aug 04:00/);
  await page.getByRole('button', { name: 'Play' }).click();
  await clock.filter({ hasNotText: '04:00' }).waitFor();
  await page.getByRole('button', { name: 'Pause' }).click();
  const early = await pictures(page);

  await page.getByLabel('Time', { exact: true }).fill('16');
  assert.match(await clock.textContent(), /^16 Aug 12:00/);
  const noon = await pictures(page);
  assert.ok(noon[0] !== early[0] && noon[1] !== early[1] && noon[0] !== noon[1]);
  await page.locator('#replay').evaluate((stage) => stage.scrollIntoView());
  await look(page, 'report-replay');

  await page.getByLabel('Whose map').selectOption('moltke');
  const moltkes = await pictures(page);
  assert.ok(moltkes[0] === noon[0] && moltkes[1] !== noon[1]);
  await page.getByRole('button', { name: 'Zoom in' }).first().click();
  assert.ok((await pictures(page))[1] !== moltkes[1], 'the two maps move together');

  const battle = await page.locator('option', { hasText: 'Battle of' }).first().textContent();
  await page.getByLabel('Jump to').selectOption(battle);
  assert.ok((await clock.textContent()).startsWith(battle.slice(0, 12)));
  assert.ok((await page.locator('.told').textContent()).startsWith(battle.slice(13)));
});

test('on a phone nothing is too wide, dispatches can be searched, and a note stays text', async (context) => {
  const page = await open(context, 'all.html', {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await sees(page, HOSTILE);
  assert.equal(await page.title(), 'Road to Verdun');
  await page.getByText(/^The [\d,]+ dispatches$/).tap();
  await page.getByLabel('Search').fill('LEBOEUF');
  assert.match(await page.locator('dl').first().innerText(), /Lebœuf/);
  await page.getByLabel('Search').fill('captured by');
  const heads = await page.locator('dt').allTextContents();
  assert.ok(heads.length > 0 && heads.every((head) => /Captured by .* dice \d+ and \d+/.test(head)));
  await page.locator('#replay').evaluate((stage) => stage.scrollIntoView());
  await look(page, 'report-phone');
});

test("a side's edition names none of the enemy's pawns in its replay", async (context) => {
  const page = await open(context, 'france.html', { viewport: { width: 1366, height: 768 } });
  await sees(page, 'What France knew');
  const data = await page.evaluate(async () => {
    const bytes = Uint8Array.from(atob(document.getElementById('chronicle').textContent), (one) => one.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
  });
  assert.deepEqual([...new Set([...data.counters, ...data.commanders].map(({ side }) => side))], ['france']);
  const contacts = data.commanders.flatMap(({ marks }) => marks.filter(({ enemy }) => enemy));
  assert.ok(contacts.length > 0 && contacts.every((mark) => !('counter' in mark)));
  assert.deepEqual(data.rides, []);
  assert.equal(await page.getByText(HOSTILE).count(), 0);
});
