// Writes a game as a page, in one file or a zip. storage/page-format.js reads it again.

import { deflateSync } from 'fflate';
import { toBase64 } from '../common/base64.js';
import { siteFile, siteFiles, siteText } from '../common/site-files.js';
import { addressOf, dataUrl, typeOf } from '../document/files.js';
import { escaped } from '../document/outline.js';
import { readdressed } from '../document/references.js';
import { BEGIN, END, LEVELS } from '../storage/page-format.js';
import { zipped } from '../storage/zip.js';
import { CLASSIC_SCRIPT, MODULE_SCRIPT, enginePaths } from './engine.js';
import { preloadsFor } from './preloads.js';
import { besideEngine } from './prepare.js';

/** @typedef {import('../document/files.js').Files} Files */
/** @typedef {import('./prepare.js').Work} Work */

const CREDIT = 'taco-game, under the MIT or Apache-2.0 licence';

/**
 * @param {Work} work
 * @param {string[]} head
 * @param {string} html
 */
const page = ({ title, lang }, head, html) => `<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
${head.join('\n')}
</head>
<body>
<main>
${BEGIN}
${html}
${END}
</main>
</body>
</html>
`;

/**
 * The HTML with its pictures inside. Each keeps its name, so that it can become a file again.
 * @param {Work} work
 */
export const withPicturesInside = ({ outline, pictures }) =>
  readdressed(outline, ({ path, isLevel }) => {
    const bytes = isLevel ? undefined : pictures.get(path);
    return bytes && `data:${typeOf(path)};name=${encodeURIComponent(addressOf(path))};base64,${toBase64(bytes)}`;
  });

/** @type {WeakMap<Uint8Array, string>} The Share tab writes its tag again at every change. */
const packings = new WeakMap();

/** @param {Uint8Array} bytes For unpack.js. */
function packed(bytes) {
  const text = packings.get(bytes) ?? toBase64(deflateSync(bytes, { level: 9 }));
  packings.set(bytes, text);
  return text;
}

/**
 * JSON, of objects and strings only, that HTML and blog tools leave alone.
 * @param {object} value
 */
const plainJson = (value) =>
  JSON.stringify(value).replace(/[^ -~]|[&<>[\]]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** @type {(files: Iterable<[string, import('../document/files.js').Bytes]>, write?: typeof dataUrl) => object} */
const asTable = (files, write = dataUrl) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, write(path, bytes)]));

/** @param {Work} work */
const engineFiles = async ({ outline }) => siteFiles((await enginePaths(outline)).others);

/**
 * A classic script that defines the element, with this game's engine inside. It has no &, < or >, which
 * WordPress would take for HTML, and no loop, which CodePen would rewrite.
 * @param {Work} work
 * @param {string} [levels] An expression for the table of its levels.
 */
export async function engineScript(work, levels = plainJson(asTable(work.levels))) {
  const [unpack, script, files] = await Promise.all([
    siteFile('workshop/unpack.js'),
    siteFile(CLASSIC_SCRIPT),
    engineFiles(work),
  ]);
  const isWasm = (/** @type {[string, unknown]} */ [path]) => path.endsWith('.wasm');
  const engine = {
    script: packed(script),
    wasm: asTable([...files].filter(isWasm), (_, bytes) => packed(bytes)),
    files: asTable([...files].filter((file) => !isWasm(file))),
  };
  return `/* ${CREDIT}; fflate, (c) Arjun Barrett, under the MIT licence */
(function (nonce) {
function run(text) { document.head.appendChild(Object.assign(document.createElement('script'), { text, nonce })).remove(); }
run(atob("${toBase64(unpack)}"));
run(tacoUnpack.install(${plainJson(engine)}, ${levels}));
})(document.currentScript?.nonce ?? '');`;
}

/** @param {Work} work */
export async function toOneFile(work) {
  work = await besideEngine(work, await engineFiles(work));
  const head = [
    '<link rel="icon" href="data:,">',
    `<style>${await siteText('workshop/page.css')}</style>`,
    `<script type="application/json" id="${LEVELS}">${plainJson(asTable(work.levels))}</script>`,
    `<script>${await engineScript(work, `JSON.parse(document.getElementById('${LEVELS}').text)`)}</script>`,
    `<script>${await siteText('workshop/page.js')}</script>`,
  ];
  return page(work, head, withPicturesInside(work));
}

/**
 * The game as it stands in its zip.
 * @param {Work} work
 */
export const asHosted = async (work) => besideEngine(work, await engineFiles(work));

/** @param {Work} work */
export async function toZip(work) {
  work = await asHosted(work);
  const head = [
    `<!-- ${CREDIT} -->`,
    '<link rel="stylesheet" href="taco-page.css">',
    `<script type="module" src="${MODULE_SCRIPT}"></script>`,
    ...preloadsFor(work.outline.html, '', [...work.levels.keys()].map(addressOf)),
    '<script src="taco-page.js"></script>',
  ];
  return zipped(
    new Map([
      ['index.html', new TextEncoder().encode(page(work, head, work.outline.html))],
      ...work.pictures,
      ...work.levels,
      ...(await siteFiles(Object.values(await enginePaths(work.outline)).flat())),
      ['taco-page.css', await siteFile('workshop/page.css')],
      ['taco-page.js', await siteFile('workshop/page.js')],
    ]),
  );
}
