// The Things tab: the game's kinds and counters, and the ready-made things that can be added.

import vocabulary from '../../../src/rules/vocabulary.json';
import { byId, controlIn, h, say, showValue, tell } from '../common/dom.js';
import { addAnother } from '../document/bodies.js';
import {
  addChildren,
  clearCells,
  freeName,
  grammarOf,
  kindTags,
  phraseOf,
  plainText,
  removal,
  renaming,
  roleLabel,
  spokenAttributes,
  tagsOf,
} from '../document/cast.js';
import { gridsOf } from '../document/grid.js';
import { kindsOf } from '../document/kinds.js';
import { folded, partsWith, roleOf, valueOf } from '../document/outline.js';
import { adding, readyMadeFor } from '../document/ready-made.js';
import { Cards, button, row } from './cards.js';
import { openMenu } from './menu.js';
import { said } from './sentences.js';

/** @typedef {import('../document/outline.js').Outline} Outline */
/** @typedef {import('../document/outline.js').Tag} Tag */
/** @typedef {import('./sentences.js').Sentences} Sentences */

/** @param {string} owner */
const attributesOf = (owner) => vocabulary.attributes.filter(({ of }) => of === owner).map(({ name }) => name);

export class ThingsPanel {
  #model;
  #thumbnails;
  #arranger;
  #choosePicture;
  #kinds;
  #counters;

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('./thumbnails.js').Thumbnails} thumbnails
   * @param {import('../preview/arranger.js').Arranger} arranger
   * @param {(role: string, label: string) => void} choosePicture
   */
  constructor(model, thumbnails, arranger, choosePicture) {
    this.#model = model;
    this.#thumbnails = thumbnails;
    this.#arranger = arranger;
    this.#choosePicture = choosePicture;
    const attributes = (/** @type {Tag} */ tag) => spokenAttributes(model.outline, tag);
    this.#kinds = new Cards(byId('kind-cards'), model, thumbnails, {
      tags: () => kindTags(model.outline),
      summary: (tag) => ({
        title: say(...roleLabel(valueOf(tag, 'data-role'))),
        note: this.#described(tag),
        picture: kindsOf(model.outline).find(({ id }) => id === roleOf(tag))?.picture,
      }),
      attributes,
      controls: (tag, sentences) => this.#kindControls(tag, sentences),
    });
    this.#counters = new Cards(byId('counter-cards'), model, thumbnails, {
      tags: () => partsWith(model.outline, 'data-counter'),
      summary: (tag) => ({
        title: plainText(model.outline, tag).trim() || valueOf(tag, 'data-counter'),
        note: this.#described(tag),
      }),
      attributes,
      controls: (tag, sentences) => this.#counterControls(tag, sentences),
    });
    byId('add-thing').addEventListener('click', () => this.#offerReadyMade());
    byId('add-counter').addEventListener('click', () => {
      const name = freeName(model.outline, say('count', 'カウント'));
      const child = `<span data-counter="${name}" data-start="0">${name}</span>`;
      model.edit(addChildren(model.outline, 'data-counter', [child]));
      this.#counters.open(
        partsWith(model.outline, 'data-counter').findIndex((tag) => valueOf(tag, 'data-counter') === name),
      );
    });
  }

  show() {
    const isEmpty = !kindTags(this.#model.outline).length;
    byId('first-thing').hidden = !isEmpty;
    byId('arrange').hidden = isEmpty;
    this.#kinds.show();
    this.#counters.show();
    const name = controlIn(byId('kind-cards'), 'name');
    if (name !== document.activeElement) showValue(name, valueOf(this.#kinds.tag, 'data-role'));
  }

  /** @param {Tag} tag What it does, without where it is and how large. */
  #described(tag) {
    const { outline } = this.#model;
    const telling = spokenAttributes(outline, tag).filter((name) => !/^data-([xywh]|inset|pixels)$/.test(name));
    return telling.map((name) => said(valueOf(tag, name), phraseOf(outline, tag, name))).join(say('; ', '。'));
  }

  #offerReadyMade() {
    const choices = readyMadeFor(this.#model.outline).map((thing) => ({
      id: thing.id,
      label: say(...thing.title),
      note: say(...thing.about),
      picture: this.#thumbnails.of(thing.picture ?? { text: thing.kinds[0].text }),
      run: () => {
        const { role, edits } = adding(this.#model.outline, thing);
        this.#place(role, () => this.#model.editInTurn(edits));
      },
    }));
    openMenu(say('Add a thing', 'ものを足す'), choices);
  }

  /** @type {(role: string | undefined, add: () => void) => void} The new body is then ready to be moved. */
  #place(role, add) {
    const { html } = this.#model;
    if (role) this.#arranger.selectNew(role, add);
    else add();
    const isSame = html === this.#model.html;
    tell(
      byId('thing-news'),
      isSame
        ? ['That is in the game already, or there is no room for it.', 'もう入っているか、置く場所がありません。']
        : [],
      'bad',
    );
  }

  /** @type {(tag: Tag, sentences: Sentences) => (Node | false)[]} */
  #kindControls(tag, sentences) {
    const role = () => roleOf(this.#kinds.tag);
    const label = () => say(...roleLabel(valueOf(this.#kinds.tag, 'data-role')));
    const news = h('p', { class: 'news', role: 'status' });
    const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      tell(news, this.#rename(role(), target.value.trim()), 'bad');
      target.value = valueOf(this.#kinds.tag, 'data-role');
    };
    const another = () => this.#place(role(), () => this.#model.edit(addAnother(this.#model.outline, role())));
    const remove = () => {
      const name = role();
      const clear = (/** @type {Outline} */ outline) => clearCells(outline, tagsOf(outline, name));
      this.#kinds.open(-1);
      this.#model.editInTurn([
        ...gridsOf(this.#model.outline).map(() => clear),
        (outline) => removal(outline, name, tagsOf(outline, name)),
      ]);
      byId('add-thing').focus();
    };
    const offer = () =>
      openMenu(say('What else does it do?', 'どんな性質を足す？'), sentences.additions(attributesOf('data-role')));
    return [
      row(
        button('picture', say('Change its picture', '絵を変える'), () => this.#choosePicture(role(), label())),
        button('another', say('Place one more', 'もうひとつ置く'), another),
      ),
      ...spokenAttributes(this.#model.outline, tag).map((name) => sentences.line(name)),
      row(button('add', say('+ What it does', '＋ 性質を足す'), offer)),
      // The game knows the player by its name.
      roleOf(tag) !== 'player' &&
        h(
          'div',
          { class: 'fields' },
          h(
            'label',
            {},
            say('Name', '名前'),
            h('input', { name: 'name', autocomplete: 'off', autocapitalize: 'off', onchange }),
          ),
        ),
      news,
      row(button('remove', say('Remove it, and its rules', 'ルールごと消す'), remove)),
    ];
  }

  /** @type {(role: string, word: string) => import('../common/dom.js').Words} Why it can't be done. */
  #rename(role, word) {
    const { outline } = this.#model;
    if (!/^\p{L}[\p{L}\p{N}_]*$/u.test(word))
      return ['A name is one word, of letters and numbers.', '名前は、空白や記号のないひとつの言葉にしてください。'];
    if (folded(word) !== role && grammarOf(outline).isTaken(word))
      return [
        `“${word}” already means something else. Choose another name.`,
        `「${word}」はほかの意味で使われています。別の名前にしてください。`,
      ];
    const changes = renaming(outline, role, word);
    if (!changes)
      return [
        'Code or a map uses this name, so change it under Code.',
        'この名前はコードやマップでも使われています。「コード」で変えてください。',
      ];
    this.#model.edit(changes);
    return [];
  }

  /** @type {(tag: Tag, sentences: Sentences) => (Node | false)[]} */
  #counterControls(tag, sentences) {
    const remove = () => {
      const { tag } = this.#counters;
      this.#counters.open(-1);
      this.#model.edit(removal(this.#model.outline, folded(valueOf(tag, 'data-counter')), [tag]));
      byId('add-counter').focus();
    };
    return [
      this.#counters.textField(say('Its label', '見出し')),
      ...spokenAttributes(this.#model.outline, tag).map((name) => sentences.line(name)),
      row(
        ...sentences
          .additions(attributesOf('data-counter'))
          .map(({ id = '', label, run }) => button(`add-${id}`, `+ ${label}`, run)),
        button('remove', say('Remove it, and its rules', 'ルールごと消す'), remove),
      ),
    ];
  }
}
