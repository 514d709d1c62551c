// Gathers what is wrong with a game, each thing with its place in the text.

import { say } from '../common/dom.js';
import { nameOf, referencesIn } from '../document/files.js';
import { textAt } from '../document/outline.js';

/** @typedef {import('../document/outline.js').Range} Range */
/** @typedef {import('../document/outline.js').Tag} Tag */
/** @typedef {Range & { message: string, isWarning: boolean }} Problem */

/**
 * Errors come first.
 * @param {Pick<import('../document/model.js').Model, 'outline' | 'used'>} game
 * @param {import('./sandbox.js').Report['problems']} reported
 * @returns {Problem[]}
 */
export function problemsOf({ outline, used }, reported) {
  const { html, tags, game } = outline;
  /** @type {(range: Range, isWarning: boolean, ...words: string[]) => Problem} */
  const problem = ({ from, to }, isWarning, ...words) => ({ from, to, isWarning, message: say(...words) });
  if (!game)
    return [
      problem(
        { from: 0, to: 0 },
        false,
        'There is no game here yet. Write <taco-game>, or choose one under Games.',
        'まだゲームがありません。<taco-game> を書くか、「ゲーム一覧」から選んでください。',
      ),
    ];
  const src = game.attributes.get('src') ?? nameRange(game);

  const unclear = [...new Set(used.unclear)].map((name) =>
    problem(
      src,
      false,
      `More than one file is called ${name}. Remove the files, then add the folder that holds them all.`,
      `${name} という名前のファイルが複数あります。ファイルを外してから、フォルダーごと追加してください。`,
    ),
  );
  const fromGame = reported.map(({ message, isWarning, at, ...place }) => {
    const missing = used.missing
      .map(nameOf)
      .find((name) => message.includes(name) || message.includes(encodeURIComponent(name)));
    if (missing)
      return problem(
        src,
        isWarning,
        `The level also needs ${missing}. Drop it in, or choose it under Level.`,
        `このレベルには ${missing} も必要です。ドロップするか、「レベル」で追加してください。`,
      );
    return { ...rangeOf(html, tags[at ?? -1] ?? game, place, message), message, isWarning };
  });
  const pictures = referencesIn(outline).flatMap((reference) => {
    const { path, address, isLevel } = reference;
    if (!path)
      return problem(
        reference,
        true,
        `The workshop asks no other site for anything, so ${address} won’t show here. Drop the file in to use it.`,
        `工房はほかのサイトと通信しないため、${address} はここでは表示されません。ファイルをドロップすると使えます。`,
      );
    if (isLevel || used.pictures.has(path) || used.unclear.includes(nameOf(path))) return [];
    return problem(
      reference,
      true,
      `${nameOf(path)} has not been added. Drop it in, or choose it under Look.`,
      `${nameOf(path)} が追加されていません。ドロップするか、「見た目」で選んでください。`,
    );
  });
  const left = tags
    .filter(({ name }) => /^(script|link|iframe|object|embed)$/.test(name))
    .map((tag) =>
      problem(
        nameRange(tag),
        true,
        `The preview leaves out <${tag.name}>. It stays in what you download or copy, and runs there.`,
        `プレビューでは <${tag.name}> を動かしません。ダウンロードやコピーしたものには残り、そこでは動きます。`,
      ),
    );
  const all = [...unclear, ...(unclear.length ? [] : fromGame), ...pictures, ...left];
  return all
    .filter((one, index) => all.findIndex(({ message }) => message === one.message) === index)
    .sort((a, b) => Number(a.isWarning) - Number(b.isWarning));
}

/** @param {Tag} tag */
const nameRange = (tag) => ({ from: tag.from + 1, to: tag.nameEnd });

/**
 * The narrowest range that the game's report points to: a cell, a word, an attribute, or the element's name.
 * @param {string} html
 * @param {Tag} tag
 * @param {{ attribute?: string, line?: number, column?: number }} place
 * @param {string} message
 * @returns {Range}
 */
function rangeOf(html, tag, { attribute, line, column }, message) {
  const written = tag.attributes.get(attribute ?? '');
  const grid = tag.name === 'pre' ? tag.content : tag.attributes.get('level')?.inside;
  if (grid && line) {
    const text = textAt(html, grid);
    // HTML drops a line break that comes straight after <pre>.
    const skipped = Number(tag.name === 'pre' && text.startsWith('\n'));
    const lines = text.slice(skipped).split(tag.name === 'pre' ? '\n' : '/');
    /** @type {string[]} */
    const characters = lines[line - 1]?.match(/&#?\w+;|./gu) ?? [];
    const before =
      lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0) +
      characters.slice(0, (column ?? 1) - 1).join('').length;
    const from = Math.min(grid.to, grid.from + skipped + before);
    return { from, to: from + (characters[(column ?? 1) - 1]?.length ?? 0) };
  }
  if (!written) return nameRange(tag);
  const value = written.inside ?? written;
  const words = [...message.matchAll(/["“「](.+?)["”」]/g)]
    .map(([, word]) => word.toLowerCase())
    .sort((a, b) => a.length - b.length);
  const text = textAt(html, value).toLowerCase();
  const word = words.find((word) => text.includes(word));
  const from = value.from + text.indexOf(word ?? '');
  return word ? { from, to: Math.min(value.to, from + word.length) } : { from: written.from, to: written.to };
}
