// Reads a game's text grids as cells to paint, and writes them back.

import { changed, setAttribute } from './edits.js';
import { escaped, outline as outlineOf, partsOf, partsWith, textAt, unescaped, valueOf } from './outline.js';

export const EMPTY = '.';
export const MOST_CELLS_A_SIDE = 256;

/**
 * @typedef {object} Grid One level.
 * @property {string[][]} rows All of one length.
 * @property {(...levels: string[][][]) => import('./edits.js').Change[]} replacedBy
 */

/**
 * @param {import('./outline.js').Outline} outline
 * @returns {Grid[]}
 */
export function gridsOf(outline) {
  const { html, game } = outline;
  if (!game) return [];
  const legend = partsWith(outline, 'data-char')
    .map((tag) => valueOf(tag, 'data-char'))
    .join('');
  if (valueOf(game, 'level')) {
    return levelsIn(valueOf(game, 'level').split('/'), legend, (levels) =>
      setAttribute(html, game, 'level', levels.map((lines) => lines.join('/')).join('/---/')),
    );
  }
  const holders = partsOf(outline).filter((tag) => tag.name === 'pre' && !tag.attributes.has('data-role'));
  return holders.flatMap((pre) => {
    const text = unescaped(
      textAt(html, pre.content)
        .replace(/<br\s*\/?>\n?/gi, '\n')
        .replace(/<\/?[a-z][^>]*>/gi, ''),
    );
    const lineStart = html.lastIndexOf('\n', pre.from) + 1;
    const indent = /^ */.exec(html.slice(lineStart, pre.from))?.[0];
    /** @param {string[]} lines */
    const content = (lines) => `\n${lines.map((line) => `${indent}  ${escaped(line)}\n`).join('')}${indent}`;
    /** @param {string[][]} levels */
    const write = (levels) =>
      levels.length
        ? [{ ...pre.content, insert: levels.map(content).join(`</pre>\n${indent}<pre>`) }]
        : [{ from: html.slice(0, pre.from).trimEnd().length, to: pre.to }];
    return levelsIn(text.split('\n'), legend, write);
  });
}

/**
 * @param {string[]} lines
 * @param {string} legend The author's own characters, which are never punctuation.
 * @param {(levels: string[][]) => import('./edits.js').Change[]} write Takes each level's lines.
 * @returns {Grid[]}
 */
function levelsIn(lines, legend, write) {
  /** @type {string[][]} */
  const groups = [[]];
  for (const line of lines) {
    if (!legend.includes('-') && /^\s*-{3,}\s*$/.test(line)) groups.push([]);
    else groups[groups.length - 1].push(line);
  }
  const levels = groups.map((group) => rowsIn(group, legend)).filter((rows) => rows.length);
  return levels.map((rows, index) => ({
    rows,
    replacedBy(...replacements) {
      const all = [...levels.slice(0, index), ...replacements, ...levels.slice(index + 1)];
      return write(all.map((level) => level.map((row) => row.join(''))));
    },
  }));
}

/**
 * The same game without its first levels.
 * @param {import('./outline.js').Outline} outline
 * @param {number} count
 */
export function skippingLevels(outline, count) {
  for (; count > 0; count--) outline = outlineOf(changed(outline.html, gridsOf(outline)[0]?.replacedBy() ?? []));
  return outline;
}

/**
 * A character, with any marks that choose or join emoji.
 * @param {string} text
 * @returns {string[]}
 */
export const charactersOf = (text) => text.match(/\p{RI}{2}|.[\p{M}\p{EMod}]*(?:\u200d.[\p{M}\p{EMod}]*)*/gu) ?? [];

/**
 * @param {string[]} lines
 * @param {string} legend
 */
function rowsIn(lines, legend) {
  /** @param {string} character */
  const plain = (character) =>
    legend.includes(character) ? [character] : charactersOf(character.normalize('NFKC').replace('。', EMPTY));
  /** @param {string} character */
  const isSeparator = (character) => /[,\t]/.test(character) && !legend.includes(character);
  if (!/[[\]]/.test(legend) && lines.some((line) => line.includes('[')))
    lines = lines.join('').match(/(?<=\[)[^[\]]*(?=\])/g) ?? [];
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  const rows = lines.map((line) => {
    const characters = charactersOf(line.slice(indent).trimEnd()).flatMap(plain);
    const separator = characters.find(isSeparator);
    const cells = separator ? characters.join('').replace(/,$/, '').split(separator) : characters;
    return cells.map((cell) => cell.trim() || EMPTY);
  });
  const filled = rows.slice(
    rows.findIndex((row) => row.length),
    rows.findLastIndex((row) => row.length) + 1,
  );
  return resized(filled, Math.max(0, ...filled.map((row) => row.length)), filled.length);
}

/**
 * @param {string[][]} rows
 * @param {number} width
 * @param {number} height
 */
export const resized = (rows, width, height) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? EMPTY));

/** @param {string[][]} rows */
export const asPre = (rows) => `<pre>\n${rows.map((row) => `    ${escaped(row.join(''))}\n`).join('')}  </pre>`;
