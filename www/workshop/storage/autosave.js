// Opens the game that the address names, and saves every change to it. What is opened is a new draft from its first change, so it overwrites nothing.

import { Refusal, language } from '../common/dom.js';
import { allDrafts, findDraft, newId, readDraft, versionOf, watchDrafts, writeDraft } from './drafts.js';
import { fromLink } from './link.js';

/** @typedef {import('../document/files.js').Game} Game */
/** @typedef {import('./drafts.js').Work & { id?: string }} Found */
/** @typedef {'unchanged' | 'saving' | 'saved' | 'failed' | 'deleted'} Saving */

/** Past this the editor and the preview would crawl. */
const LONGEST_HTML = 4_000_000;

export class Autosave {
  #model;
  #starters;
  #onSaving;
  /** The open draft's id, once it is one. */
  id = '';
  /** @type {Map<string, Found>} By id, the last of the writes that are under way. */
  #latest = new Map();
  #openings = 0;
  #echoing = false;
  #hasAskedToPersist = false;
  /** @type {Map<string, Found>} Drafts that could not be stored, which last as long as the page. */
  unsaved = new Map();

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('./starters.js').Starters} starters
   * @param {(saving: Saving) => void} onSaving
   */
  constructor(model, starters, onSaving) {
    this.#model = model;
    this.#starters = starters;
    this.#onSaving = onSaving;
    model.addEventListener('change', () => this.#echoing || this.#save());
    watchDrafts(() => this.#echo());
    addEventListener('pageshow', ({ persisted }) => persisted && this.#echo());
    addEventListener('beforeunload', (event) => (this.#isWriting || this.unsaved.size) && event.preventDefault());
  }

  /** Opens `#game=`, `#draft=` or `#start=`; with none, the latest draft. If it throws, something else is open. */
  async follow() {
    const opening = ++this.#openings;
    const wanted = new URLSearchParams(location.hash.slice(1));
    try {
      const found = await this.#find(wanted);
      if (opening === this.#openings) this.#open(found);
    } catch (cause) {
      if (!this.#model.html && !this.id)
        this.#open(await this.#find(new URLSearchParams()).catch(() => this.#starters.first(language())));
      throw cause;
    }
  }

  /**
   * Opens a game as a new draft, which Back leaves again.
   * @param {Game} game
   */
  adopt(game) {
    checkSize(game);
    history.pushState(null, '', '#');
    this.#open(game);
    this.#save();
  }

  /**
   * @param {URLSearchParams} wanted
   * @returns {Promise<Found>}
   */
  async #find(wanted) {
    const [link, start] = [wanted.get('game'), wanted.get('start')];
    if (link !== null) return checkSize(await fromLink(link));
    if (start !== null) return this.#starters.game(start, language());
    const id = wanted.get('draft') ?? allDrafts()[0]?.id;
    if (id === undefined) return this.#starters.first(language());
    const [unsaved, draft] = [this.#latest.get(id) ?? this.unsaved.get(id), findDraft(id)];
    if (unsaved) return { ...unsaved, id };
    if (draft) return { ...(await readDraft(draft)), id };
    throw new Refusal(
      'This address is for a draft that isn’t in this browser. To send a game, use the link under Share.',
      'このアドレスの下書きは、このブラウザにはありません。ゲームを送るには「公開」のリンクを使ってください。',
    );
  }

  /** @param {Found} game */
  #open(game) {
    this.id = game.id ?? '';
    if (this.id) history.replaceState(null, '', `#draft=${this.id}`);
    this.#model.open(game);
    this.#report();
  }

  /** Text is stored at once, so only a game with files can be lost by leaving too soon. */
  get #isWriting() {
    return [...this.#latest.values()].some(({ files }) => files.size);
  }

  /** Says what is stored, as storage itself has it. */
  #report() {
    if (!this.id) this.#onSaving('unchanged');
    else if (this.unsaved.has(this.id)) this.#onSaving('failed');
    else if (this.#isWriting) this.#onSaving('saving');
    else this.#onSaving(findDraft(this.id) ? 'saved' : 'deleted');
  }

  async #save() {
    if (!this.id) history.replaceState(null, '', `#draft=${(this.id = newId())}`);
    // Without this, a browser that is short of room may clear the drafts. Pages on plain HTTP can't ask.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.();
    this.#hasAskedToPersist = true;
    const { id } = this;
    const { html, files, kept, past } = this.#model;
    const work = { html, files, kept, past };
    this.#latest.set(id, work);
    this.#report();
    const isStored = await writeDraft(id, work).then(
      () => true,
      () => false,
    );
    if (this.#latest.get(id) === work) {
      this.#latest.delete(id);
      if (isStored) this.unsaved.delete(id);
      else this.unsaved.set(id, work);
    }
    this.#report();
  }

  /** Takes up what another tab has saved, as a step that can be undone. */
  async #echo() {
    this.#report();
    const [model, draft] = [this.#model, findDraft(this.id)];
    if (!draft || this.unsaved.has(draft.id)) return;
    const files = draft.filesVersion === versionOf(model.files) ? model.files : (await readDraft(draft)).files;
    const isStale = draft.id !== this.id || findDraft(this.id)?.saved !== draft.saved;
    if (isStale || (draft.html === model.html && files === model.files)) return;
    this.#echoing = true;
    model.replace({ html: draft.html, files });
    this.#echoing = false;
  }
}

/** @param {Game} game */
function checkSize(game) {
  if (game.html.length <= LONGEST_HTML) return game;
  throw new Refusal(
    'This game’s HTML is over the limit of 4 million characters. Keep large pictures as files.',
    'HTML が上限の 400 万文字を超えています。大きな絵はファイルにしてください。',
  );
}
