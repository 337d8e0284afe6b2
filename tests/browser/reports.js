// The reports that report.test.js opens. They are slow to make, so CTest runs this once for all the engines.
import { execFileSync } from 'node:child_process';
import { mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const HOSTILE = '</script><img src=x onerror="document.title=1"> & {0}';
const build = process.env.ESTAFETTE_BUILD ?? 'build';
export const folder = join(build, 'browser-reports');

export function makeReports() {
  const env = { ...process.env, LC_ALL: 'C.UTF-8', LANGUAGE: 'en' };
  const estafette = (...words) => execFileSync(join(build, 'bin', 'estafette'), words, { env, stdio: 'pipe' });
  const campaign = join(folder, 'Verdun.campaign');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  estafette('simulate', 'road-to-verdun', '--runs', '1', '--seed', '1', '--save', campaign);
  estafette('note', campaign, HOSTILE);
  estafette('report', campaign, join(folder, 'all.html'));
  estafette('report', campaign, join(folder, 'france.html'), '--side', 'france');
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) makeReports();
