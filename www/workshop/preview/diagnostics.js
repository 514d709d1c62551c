// Gathers what is wrong with a game, each thing with its place in the text.

import { say } from '../common/dom.js';
import { nameOf } from '../document/files.js';
import { gridsOf } from '../document/grid.js';
import { actionsIn } from '../document/names.js';
import { folded, partsWith, roleOf, valueOf } from '../document/outline.js';
import { rangeAbout } from '../document/places.js';
import { referencesIn } from '../document/references.js';
import { nameRange } from '../document/syntax.js';
import { activeParts } from '../export/sanitize.js';

/** @typedef {import('../document/outline.js').Range} Range */
/** @typedef {import('../document/outline.js').Tag} Tag */
/** @typedef {Range & { message: string, isWarning: boolean, isActive?: boolean, staleRunOf?: Tag }} Problem `isActive`: it is only that a script is left out. */

/** @type {(range: Range, isWarning: boolean, ...words: string[]) => Problem} */
const problem = ({ from, to }, isWarning, ...words) => ({ from, to, isWarning, message: say(...words) });

/**
 * Errors come first.
 * @param {Pick<import('../document/model.js').Model, 'outline' | 'used'>} game
 * @param {import('./sandbox.js').Report['problems']} reported
 * @returns {Problem[]}
 */
export function problemsOf({ outline, used }, reported) {
  const { html, tags, game, mistake } = outline;
  // What the game says of misread HTML would only mislead.
  if (mistake) return [problem(mistake, false, ...mistake.words)];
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
  const fromGame = reported.map(({ message, isWarning, isStaleRun, at, ...place }) => {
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
    const tag = tags[at ?? -1] ?? game;
    const range = rangeAbout(html, tag, place, message);
    if (!isStaleRun) return { ...range, message, isWarning };
    const words = [
      'The run that this game plays by itself no longer fits it. The preview, and all that you copy or download, leave it out. Press Check to make a new one.',
      '自動再生の記録が、いまのゲームに合わなくなりました。プレビューにも、コピーやダウンロードするものにも入りません。「チェック」を押すと作り直せます。',
    ];
    return { ...problem(range, true, ...words), staleRunOf: tag };
  });
  const pictures = referencesIn(outline).flatMap((reference) => {
    const { path, address, isLevel, isSound } = reference;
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
      `${nameOf(path)} has not been added. Drop it in, or choose it under ${isSound ? 'Level' : 'Look'}.`,
      `${nameOf(path)} が追加されていません。ドロップするか、「${isSound ? 'レベル' : '見た目'}」で選んでください。`,
    );
  });
  const left = activeParts(outline).map((part) => {
    const name = /^<?[^\s=>]+/.exec(part.text)?.[0].replace(/^<.*/, '$&>') ?? '';
    const words = [
      `The preview leaves out ${name}. So does what you copy or download, unless you tick it under Share.`,
      `プレビューでは ${name} を動かしません。「公開」でチェックしないかぎり、コピーやダウンロードにも入りません。`,
    ];
    return { ...problem({ from: part.from, to: part.from + name.length }, true, ...words), isActive: true };
  });
  /** @type {Problem[]} */
  const all = [...unclear, ...(unclear.length ? [] : fromGame), ...pictures, ...missingPlayers(outline), ...left];
  return all
    .filter((one, index) => one.staleRunOf || all.findIndex(({ message }) => message === one.message) === index)
    .sort((a, b) => Number(a.isWarning) - Number(b.isWarning));
}

/**
 * Levels in which nothing can be steered, since the grid was all that placed the player.
 * @param {import('../document/outline.js').Outline} outline
 */
function missingPlayers(outline) {
  const steered = partsWith(outline, 'data-role').filter(
    ({ attributes }) => attributes.has('data-steer') || attributes.has('data-jump'),
  );
  const tags = partsWith(outline, 'data-role').filter((tag) => steered.map(roleOf).includes(roleOf(tag)));
  const chars = tags.map((tag) => valueOf(tag, 'data-char')).filter(Boolean);
  const actions = folded(actionsIn(outline));
  const made = [...actions.matchAll(/(?:spawn|into)\s+([^\s,)]+)/g)];
  // A player who arrives at a door needs no place in the room's grid.
  if (/\benter\s+level\b|\bto\s+level\s[^,]*\sat\s/.test(actions)) return [];
  const isPlaced = (/** @type {Tag} */ tag) =>
    tag.attributes.has('data-x') || tag.attributes.has('data-y') || made.some(([, role]) => role === roleOf(tag));
  if (!chars.length || tags.some(isPlaced)) return [];
  const name = valueOf(tags[0], 'data-role');
  // In a game of rooms, the player comes along from the first.
  const hasRooms = /enter\s+level/.test(folded(outline.html));
  return gridsOf(outline).flatMap(({ rows, tag }, index) =>
    (hasRooms && index > 0) || rows.some((row) => row.some((cell) => chars.includes(cell)))
      ? []
      : problem(
          nameRange(tag),
          true,
          `Level ${index + 1} has no ${name}, so there is nothing to steer. Paint one under Level, or write ${chars[0]} in the grid.`,
          `レベル ${index + 1} には ${name} がいないため、操作できるものがありません。「レベル」で描くか、グリッドに ${chars[0]} を書いてください。`,
        ),
  );
}
