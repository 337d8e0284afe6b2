import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { engine } from './phone.js';

// Chromium's lie beside those of the windows, because the docs use both.
const pictures = join(process.env.ESTAFETTE_BUILD ?? 'build', 'screenshots', engine === 'chromium' ? '' : engine);

/** Keeps a picture in the build folder, to be looked at, and checks that nothing is wider than the screen. */
export async function look(page, name) {
  mkdirSync(pictures, { recursive: true });
  await sleep(500);
  writeFileSync(join(pictures, `${name}.png`), await page.device.picture());
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll('html, .panel, .page, nav, header')]
      .filter((part) => part.scrollWidth > part.clientWidth + 1)
      .map((part) => `${part.tagName}.${part.className} holds ${part.scrollWidth} px in ${part.clientWidth}`),
  );
  assert.deepEqual(tooWide, [], name);
}
