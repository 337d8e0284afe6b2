// Bundles the browser's page and the report's replay into build/web/, from where they are compiled in.
import { build } from 'esbuild';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'smol-toml';

/** The page's part of the catalogue. @param {string} language */
function wordsIn(language) {
  const { page } = parse(readFileSync(`core/common/text/messages/${language}/page.toml`, 'utf8'));
  return Object.fromEntries(Object.entries(page).map(([key, words]) => [`page.${key}`, words]));
}

mkdirSync('build/web', { recursive: true });
const checkWords = readFileSync('core/common/commands/check_words.txt', 'utf8').trim().split(/\s+/);
writeFileSync(
  'build/web/catalogue.js',
  `export default ${JSON.stringify({ en: wordsIn('en'), fr: wordsIn('fr') })};\n` +
    `export const checkWords = ${JSON.stringify(checkWords)};\n`,
);
const { metafile } = await build({
  entryPoints: {
    main: 'referee-app/web/page/main.js',
    index: 'referee-app/web/page/index.html',
    icon: 'referee-app/web/page/icon.svg',
    style: 'player-app/web/style.css',
    replay: 'referee-app/web/replay/main.js',
    report: 'referee-app/web/replay/report.css',
  },
  loader: { '.html': 'copy', '.svg': 'copy' },
  outdir: 'build/web',
  bundle: true,
  minify: true,
  metafile: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
});

// Each bundle carries the licences of the packages that are in it.
for (const [bundle, { inputs }] of Object.entries(metafile.outputs)) {
  const folders = Object.keys(inputs).flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  for (const folder of new Set(folders)) {
    const licence = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
    // A browser turns CRLF into LF before it checks an inline script's hash.
    const text = readFileSync(`${folder}/${licence}`, 'utf8').replaceAll('\r', '');
    appendFileSync(bundle, `/*! ${folder.split('node_modules/').at(-1)}\n\n${text}*/\n`);
  }
}
