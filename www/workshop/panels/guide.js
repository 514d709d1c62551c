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

/** What is written in HTML's own words, and so has no row in the language's table. */
const MARKUP = [
  {
    text: '{coins * 2}',
    en: 'A number that is kept current, in a picture, a caption, a label, a button, a page or a card',
    ja: '絵、ひとこと、ラベル、ボタン、会話、カードの中で、いまの値を表示します',
  },
  {
    text: '<button data-if="coins >= 5" data-then="coins - 5">Buy</button>',
    en: 'A button under the stage, or on it with data-x and data-y. It is disabled while its condition is false',
    ja: 'ステージの下のボタンです。data-x と data-y があればステージの上に置きます。条件が成り立たない間は押せません',
  },
  {
    text: '<div data-when="start" data-then="say"><p>Ready?</p> <button data-then="win">Yes</button></div>',
    en: 'Dialogue. Each <p> is a page and each <button> a choice, and both take data-if, data-then and data-else',
    ja: '会話です。<p> がページ、<button> が選択肢になり、どちらにも data-if、data-then、data-else を書けます',
  },
];

export function openGuide() {
  const { attributes, triggers, actions, tests, functions, picks, places, sounds, tunes, properties } = vocabulary;
  const lists = {
    attributes: attributes.map((attribute) =>
      entry([attribute.values ? `${attribute.name}="${attribute.values.join(' | ')}"` : attribute.name], attribute),
    ),
    triggers: byMeaning(triggers),
    actions: [
      ...byMeaning(actions),
      entry([sounds.join(' ')], { en: 'The sounds', ja: '音の名前' }),
      entry([tunes.join(' ')], { en: 'The tunes', ja: '曲の名前' }),
    ],
    tests: byMeaning(tests),
    places: [
      entry(['A where A.y > 100'], { en: 'Only those of which this is true', ja: 'この条件が成り立つものだけです' }),
      ...byMeaning([...picks, ...places]),
    ],
    markup: byMeaning(MARKUP),
    numbers: [
      entry(['+ - * / % ( )'], {
        en: 'Arithmetic. Among other words it goes in brackets',
        ja: '計算です。ほかの言葉の間では、かっこで囲みます',
      }),
      ...byMeaning(functions),
      entry([properties.map((name) => `A.${name}`).join(' ')], { en: 'A body’s properties', ja: 'ものが持っている値' }),
    ],
  };
  for (const [name, entries] of Object.entries(lists)) byId(`guide-${name}`).replaceChildren(...entries);
  /** @type {HTMLDialogElement} */ (byId('guide')).showModal();
}
