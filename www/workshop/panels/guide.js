// The dialog that lists the words of games in HTML, for an author who doesn't yet know what to type.

import vocabulary from '../../../src/rules/vocabulary.json';
import { byId, h, say } from '../common/dom.js';

/** @typedef {{ en: string, ja: string }} Meaning */

/** @type {(words: string[], meaning: Meaning) => HTMLElement} */
const entry = (words, { en, ja }) =>
  h('div', {}, h('dt', {}, ...words.map((word) => h('div', {}, h('code', {}, word)))), h('dd', {}, say(en, ja)));

/** @param {(Meaning & { text: string })[]} phrases The examples of one word share its meaning, and so an entry. */
function byMeaning(phrases) {
  const meanings = new Map(phrases.map((phrase) => [phrase.en, phrase]));
  const examplesOf = (/** @type {string} */ en) => phrases.filter((other) => other.en === en).map(({ text }) => text);
  return [...meanings].map(([en, meaning]) => entry(examplesOf(en), meaning));
}

export function openGuide() {
  const { attributes, triggers, actions, sounds, properties } = vocabulary;
  const lists = {
    attributes: attributes.map((attribute) =>
      entry([attribute.values ? `${attribute.name}="${attribute.values.join(' | ')}"` : attribute.name], attribute),
    ),
    triggers: byMeaning(triggers),
    actions: [
      ...byMeaning(actions),
      entry([sounds.join(' ')], { en: 'The sounds', ja: '音の名前' }),
      entry([properties.map((name) => `A.${name}`).join(' ')], { en: 'A body’s properties', ja: 'ものが持っている値' }),
    ],
  };
  for (const [name, entries] of Object.entries(lists)) byId(`guide-${name}`).replaceChildren(...entries);
  /** @type {HTMLDialogElement} */ (byId('guide')).showModal();
}
