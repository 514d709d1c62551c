// Adds the author's audio files to the game, each with an <audio> that names it.

import { Refusal, byId, tell } from '../common/dom.js';
import { addChild } from '../document/edits.js';
import { addressOf, freePath, nameOf } from '../document/files.js';
import { declared } from '../document/names.js';
import { folded, quoted, sceneOf } from '../document/outline.js';
import { filesLike, referencesIn } from '../document/references.js';
import { cleanSound } from '../export/sounds.js';

/**
 * @param {import('../document/model.js').Model} model
 * @param {import('../document/files.js').Files} added
 */
export function addSounds(model, added) {
  const { outline } = model;
  const { game } = outline;
  if (!game || sceneOf(game) !== 'custom')
    throw new Refusal(
      'Only a game with scene="custom" plays your own sounds. Choose one under Games, and add the file again.',
      '自分の音を鳴らせるのは scene="custom" のゲームだけです。「ゲーム一覧」から選んで、もう一度追加してください。',
    );
  const files = new Map(model.files);
  const taken = ['off', ...declared(outline, 'data-sound'), ...declared(outline, 'data-tune')].map(folded);
  const [paths, names, children] = /** @type {string[][]} */ ([[], [], []]);
  for (const [wanted, original] of added) {
    const bytes = cleanSound(wanted, original);
    const path = freePath(wanted, bytes, files);
    files.set(path, bytes);
    paths.push(nameOf(path));
    if (referencesIn(outline).some((other) => other.path && filesLike(files, other.path).includes(path))) continue;
    const name = freeName(path, [...taken, ...names]);
    names.push(name);
    children.push(`<audio data-sound=${quoted(name)} src="${addressOf(path)}" preload="none"></audio>`);
  }
  model.edit(children.length ? [addChild(outline.html, game, children.join('\n  '))] : [], { files });
  const [list, [name]] = [paths.join(', '), names];
  tell(byId('notice'), [
    `Added ${list}.${name ? ` A rule can play it with “sound ${name}” or “music ${name}”.` : ''}`,
    `${list} を追加しました。${name ? `ルールの「sound ${name}」や「music ${name}」で鳴らせます。` : ''}`,
  ]);
}

/** @type {(path: string, taken: string[]) => string} */
function freeName(path, taken) {
  const words = folded(nameOf(path).replace(/\.\w+$/, '')).match(/[\p{L}\p{N}]+/gu) ?? ['voice'];
  const stem = words.slice(0, 3).join('-');
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}${number}`;
  return name;
}
