// Finds the game in a page that the workshop wrote, or in any other. The format is permanent: see docs/workshop.md.

import { decode } from '../../element/decode.js';
import { fromBase64 } from '../common/base64.js';
import { Refusal } from '../common/dom.js';
import { decoded, nameOf, tidyPath, unpackFiles } from '../document/files.js';
import { isGame, outline, textAt, valueOf } from '../document/outline.js';

/** @typedef {import('../document/files.js').Files} Files */
/** @typedef {import('../document/files.js').Game} Game */

export const BEGIN = '<!-- taco-game workshop 1: begin -->';
export const END = '<!-- taco-game workshop: end -->';
/** The id of the element that holds a level's files. */
export const LEVELS = 'taco-game-levels';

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
