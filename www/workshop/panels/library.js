// The Games dialog: the author's drafts, the example games and the built-in scenes.

import { byId, h, language, say } from '../common/dom.js';
import { allDrafts, removeDraft } from '../storage/drafts.js';
import { kindsOf } from '../document/kinds.js';
import { folded, outline, partsWith, sceneOf, valueOf } from '../document/outline.js';
import { SCENES, titleOf } from '../document/scenes.js';

export class Library {
  #dialog = /** @type {HTMLDialogElement} */ (byId('library'));
  #autosave;
  #starters;
  #thumbnails;

  /**
   * @param {import('../storage/autosave.js').Autosave} autosave
   * @param {import('../storage/starters.js').Starters} starters
   * @param {import('./thumbnails.js').Thumbnails} thumbnails
   */
  constructor(autosave, starters, thumbnails) {
    this.#autosave = autosave;
    this.#starters = starters;
    this.#thumbnails = thumbnails;
    this.#dialog.addEventListener(
      'click',
      ({ target }) => target instanceof Element && target.closest('a') && this.close(),
    );
  }

  open() {
    this.#showDrafts();
    const starter = (/** @type {string} */ name) =>
      h(
        'li',
        {},
        this.#card(
          `#start=${name}`,
          this.#starters.game(name, language()).html,
          '',
          this.#starters.title(name, language()),
        ),
      );
    byId('examples').replaceChildren(...this.#starters.examples.map(starter));
    byId('examples-group').hidden = !this.#starters.examples.length;
    byId('scenes').replaceChildren(...[...SCENES.keys()].map(starter));
    this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  #showDrafts() {
    const stored = allDrafts().filter(({ id }) => !this.#autosave.unsaved.has(id));
    const unsaved = [...this.#autosave.unsaved].map(([id, { html }]) =>
      h('li', {}, this.#card(`#draft=${id}`, html, say('Not saved', '未保存'))),
    );
    const dates = new Intl.DateTimeFormat(language(), {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    });
    const items = stored.map((draft) => {
      const card = this.#card(`#draft=${draft.id}`, draft.html, dates.format(draft.saved));
      const title = card.querySelector('b')?.textContent;
      const remove = async () => {
        if (
          !confirm(say(`Delete “${title}”? This can’t be undone.`, `「${title}」を削除しますか？ 元には戻せません。`))
        )
          return;
        await removeDraft(draft.id);
        if (draft.id === this.#autosave.id) location.replace('#');
        this.#showDrafts();
        this.#dialog.querySelector('button')?.focus();
      };
      return h(
        'li',
        {},
        card,
        h('button', { type: 'button', 'aria-label': say(`Delete ${title}`, `${title}を削除`), onclick: remove }, '×'),
      );
    });
    byId('drafts').replaceChildren(...unsaved, ...items);
    byId('drafts-group').hidden = !unsaved.length && !items.length;
  }

  /**
   * @param {string} href
   * @param {string} html
   * @param {string} note
   * @param {string} [title] If not the game's own.
   */
  #card(href, html, note, title) {
    const found = outline(html);
    const scene = SCENES.get(sceneOf(found.game));
    const triggers = partsWith(found, 'data-when').flatMap((tag) => folded(valueOf(tag, 'data-when')).split(/\s+/));
    // The taco is in most games, and scenery in no rule, so another picture tells them apart better.
    const pictures = kindsOf(found)
      .filter(({ id }) => triggers.includes(id))
      .map(({ picture }) => picture)
      .filter(({ text, art }) => art || (text && !text.includes('{')));
    const picture = scene
      ? { path: `art/${scene.icon}.svg` }
      : (pictures.find(({ text }) => text !== '🐙') ?? { path: 'art/taco.svg' });
    return h(
      'a',
      { href },
      this.#thumbnails.of(picture),
      h('span', {}, h('b', {}, title || titleOf(found)), note && h('small', {}, note)),
    );
  }
}
