// The dialog that lists the words of games in HTML, for an author who doesn't yet know what to type.

import vocabulary from '../../../src/rules/vocabulary.json';
import { byId, h, say } from '../common/dom.js';

/** @typedef {{ en: string, ja: string }} Meaning */

/** @type {(word: string, meaning: Meaning) => HTMLElement} */
const entry = (word, { en, ja }) => h('div', {}, h('dt', {}, h('code', {}, word)), h('dd', {}, say(en, ja)));

export function openGuide() {
  const { attributes, triggers, actions, sounds, properties } = vocabulary;
  const lists = {
    attributes: attributes.map((attribute) =>
      entry(attribute.values ? `${attribute.name}="${attribute.values.join(' | ')}"` : attribute.name, attribute),
    ),
    triggers: triggers.map((trigger) => entry(trigger.text, trigger)),
    actions: [
      ...actions.map((action) => entry(action.text, action)),
      entry(sounds.join(' '), { en: 'The sounds', ja: '音の名前' }),
      entry(properties.map((name) => `A.${name}`).join(' '), { en: 'A body’s properties', ja: 'ものが持っている値' }),
    ],
  };
  for (const [name, entries] of Object.entries(lists)) byId(`guide-${name}`).replaceChildren(...entries);
  /** @type {HTMLDialogElement} */ (byId('guide')).showModal();
}
