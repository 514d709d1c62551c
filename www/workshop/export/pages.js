// Writes a game as a page, in one file or a zip, and opens such a page again. The format is permanent: see docs/workshop.md.

import { deflateSync, strToU8, unzipSync, zipSync } from 'fflate';
import { decode } from '../../element/decode.js';
import { fromBase64, toBase64 } from '../common/base64.js';
import { Refusal } from '../common/dom.js';
import {
  MOST_BYTES,
  addressOf,
  dataUrl,
  decoded,
  nameOf,
  readdressed,
  tidyPath,
  typeOf,
  unpackFiles,
} from '../document/files.js';
import { escaped, isGame, outline, textAt, valueOf } from '../document/outline.js';
import { CLASSIC_SCRIPT, MODULE_SCRIPT, enginePaths, siteFile, siteFiles, siteText } from '../common/site-files.js';

/** @typedef {import('../document/files.js').Files} Files */
/** @typedef {import('../document/files.js').Game} Game */
/** @typedef {{ outline: import('../document/outline.js').Outline, used: import('../document/files.js').Used, title: string, lang: string }} Work */

const BEGIN = '<!-- taco-game workshop 1: begin -->';
const END = '<!-- taco-game workshop: end -->';
const LEVELS = 'taco-game-levels';
const CREDIT = 'taco-game, under the MIT or Apache-2.0 licence';

/**
 * Text that can stand in a <script>. Within strings, where alone these can be, the escape changes nothing.
 * @param {string} source
 */
const inScript = (source) => source.replace(/<(?=\/script|!--)/gi, '\\u003c');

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
export const withPicturesInside = ({ outline, used }) =>
  readdressed(outline, ({ path, isLevel }) => {
    if (isLevel) return used.levels.has(path) ? addressOf(path) : undefined;
    const bytes = used.pictures.get(path);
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

/** @param {Files} files */
const asTable = (files) =>
  JSON.stringify(Object.fromEntries([...files].map(([path, bytes]) => [path, dataUrl(path, bytes)])));

/**
 * A classic script that defines the element, with this game's engine inside.
 * @param {Work} work
 * @param {string} [levels] An expression for the table of its levels.
 */
export async function engineScript({ outline, used }, levels = asTable(used.levels)) {
  const engine = [...(await siteFiles((await enginePaths(outline)).others))].map(([path, bytes]) => {
    const address = path.endsWith('.wasm') ? `unpack.wasmAddress("${packed(bytes)}")` : `"${dataUrl(path, bytes)}"`;
    return `${JSON.stringify(path)}: ${address}`;
  });
  const [unpack, shell] = await Promise.all([siteText('workshop/unpack.js'), siteFile(CLASSIC_SCRIPT)]);
  const table = `Object.assign(globalThis[Symbol.for('taco-game.files')] ??= {}, { ${engine.join(', ')} }, ${levels});`;
  return inScript(
    [
      `/* ${CREDIT}; fflate, © Arjun Barrett, under the MIT licence */`,
      '(() => {',
      unpack.trim(),
      table,
      `unpack.run("${packed(shell)}");`,
      '})();',
    ].join('\n'),
  );
}

/** @param {Work} work */
export async function toOneFile(work) {
  // The scripts come first, so that no slip in the author's HTML can swallow them.
  const head = [
    '<link rel="icon" href="data:,">',
    `<style>${await siteText('workshop/page.css')}</style>`,
    `<script type="application/json" id="${LEVELS}">${inScript(asTable(work.used.levels))}</script>`,
    `<script>${await engineScript(work, `JSON.parse(document.getElementById('${LEVELS}').text)`)}</script>`,
    `<script>${inScript(await siteText('workshop/page.js'))}</script>`,
  ];
  return page(work, head, withPicturesInside(work));
}

/**
 * @param {Work} work
 * @param {string} [folder] Where the zip's files are, as seen from the page.
 */
export const withFilesIn = ({ outline, used }, folder = '') =>
  readdressed(outline, ({ path }) =>
    used.pictures.has(path) || used.levels.has(path) ? folder + addressOf(path) : undefined,
  );

/** @param {Work} work */
export async function toZip(work) {
  const head = [
    `<!-- ${CREDIT} -->`,
    '<link rel="stylesheet" href="taco-page.css">',
    `<script type="module" src="${MODULE_SCRIPT}"></script>`,
    '<script src="taco-page.js"></script>',
  ];
  const files = new Map([
    ...(await siteFiles(Object.values(await enginePaths(work.outline)).flat())),
    ...work.used.pictures,
    ...work.used.levels,
    ['taco-page.css', await siteFile('workshop/page.css')],
    ['taco-page.js', await siteFile('workshop/page.js')],
    ['index.html', /** @type {import('../document/files.js').Bytes} */ (strToU8(page(work, head, withFilesIn(work))))],
  ]);
  return /** @type {import('../document/files.js').Bytes} */ (zipSync(Object.fromEntries(files)));
}

/**
 * The game in a page: one of ours, or any other that has a <taco-game>.
 * @param {string} text
 * @param {string} lang Decides between games that differ in `lang`.
 * @returns {Game}
 */
export function fromPage(text, lang) {
  text = text.replace(/\r\n?/g, '\n');
  const begin = /<!-- taco-game workshop (\d+): begin -->\n?/.exec(text);
  if (!begin) return { html: gamesIn(outline(text), lang), files: new Map() };
  if (Number(begin[1]) > 1) {
    throw new Refusal(
      'This file was made by a newer workshop. Open it there, or update this one.',
      'このファイルは新しい版の工房で作られています。そちらで開くか、この工房を更新してください。',
    );
  }
  try {
    const [from, to] = [begin.index + begin[0].length, text.lastIndexOf(END)];
    if (to < from) throw new RangeError('No end');
    const levels = outline(text.slice(0, begin.index)).tags.find((tag) => valueOf(tag, 'id') === LEVELS);
    const files = unpackFiles(
      levels ? JSON.parse(textAt(text, levels.content), (key, url) => (key ? url.split(',')[1] : url)) : {},
    );
    const html = text
      .slice(from, to)
      .replace(/\n$/, '')
      .replace(/data:[\w/+.-]+;name=([^;\s]+);base64,([\w+/=]*)/g, (_, name, data) => {
        files.set(tidyPath(decoded(decoded(name))).path, fromBase64(data));
        return decoded(name);
      });
    return { html, files };
  } catch {
    throw new Refusal(
      'This file is cut short or damaged. Download it again.',
      'ファイルが途中で切れているか、壊れています。もう一度ダウンロードしてください。',
    );
  }
}

/**
 * @param {import('../document/outline.js').Outline} outline
 * @param {string} lang
 */
function gamesIn({ html, tags }, lang) {
  const games = tags.filter(isGame);
  if (!games.length) {
    throw new Refusal(
      'There is no <taco-game> in this file. Choose a page that has one, or a file that the workshop made.',
      'このファイルには <taco-game> がありません。それを含むページか、工房で作ったファイルを選んでください。',
    );
  }
  const inLanguage = games.filter((game) => ['', lang].includes(valueOf(game, 'lang')));
  const styles = tags.filter(
    (tag) => tag.name === 'style' && !games.some((game) => game.from < tag.from && tag.from < game.to),
  );
  /** @param {import('../document/outline.js').Tag} tag */
  const unindented = (tag) => {
    const indent = /^[ \t]*$/.exec(html.slice(html.lastIndexOf('\n', tag.from) + 1, tag.from))?.[0] ?? '';
    return textAt(html, tag).replaceAll(`\n${indent}`, '\n');
  };
  return [...(inLanguage.length ? inLanguage : games), ...styles].map(unindented).join('\n');
}

/**
 * A zip's files, without the engine's scripts and those that an archiver adds.
 * @param {import('../document/files.js').Bytes} bytes
 * @returns {Files}
 */
export function unzipped(bytes) {
  let size = 0;
  try {
    /** @param {import('fflate').UnzipFileInfo} file */
    const filter = ({ name, originalSize }) =>
      !/\/$|(^|\/)(\.|__MACOSX\/|taco-[^/]*\.(js|css|wasm)$)/.test(name) && (size += originalSize) <= MOST_BYTES;
    const files = Object.entries(unzipSync(bytes, { filter }));
    if (size <= MOST_BYTES)
      return new Map(
        files.map(([path, file]) => [tidyPath(path).path, /** @type {import('../document/files.js').Bytes} */ (file)]),
      );
  } catch {
    // The same advice serves.
  }
  throw new Refusal(
    'This zip is damaged, or holds over 32 MB. Unpack it, and add the files that the game uses.',
    'この zip は壊れているか、中身が 32 MB を超えています。展開して、ゲームで使うファイルを追加してください。',
  );
}

/**
 * The game among some files, if one of them is a page with a game.
 * @param {Files} files
 * @param {string} lang
 * @returns {Game | undefined}
 */
export function gameAmong(files, lang) {
  const pages = [...files]
    .filter(([path]) => /\.html?$/i.test(path))
    .map(([path, bytes]) => ({ path, text: decode(bytes) }));
  const games = pages.filter(({ text }) => /<taco-game|<!-- taco-game workshop/i.test(text));
  const chosen =
    games.find(({ path }) => nameOf(path) === 'index.html') ?? games[0] ?? (files.size === 1 ? pages[0] : undefined);
  if (!chosen) return;
  const game = fromPage(chosen.text, lang);
  const folder = chosen.path.slice(0, -nameOf(chosen.path).length);
  const others = [...files].filter(([path]) => !/\.html?$/i.test(path));
  return {
    html: game.html,
    files: new Map([
      ...others.map(
        ([path, bytes]) => /** @type {const} */ ([path.startsWith(folder) ? path.slice(folder.length) : path, bytes]),
      ),
      ...game.files,
    ]),
  };
}
