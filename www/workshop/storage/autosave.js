// Opens the game that the address names, and saves every change to it. What is opened is a new draft from its first change, so it overwrites nothing.

import { Refusal, language } from '../common/dom.js';
import {
  allDrafts,
  newId,
  readDraft,
  readDraftFiles,
  recall,
  remember,
  watchDrafts,
  writeDraft,
  writeDraftFiles,
} from './drafts.js';
import { fromLink } from './link.js';

/** @typedef {import('../document/files.js').Game} Game */
/** @typedef {'unchanged' | 'saving' | 'saved' | 'failed'} Saving */

/** Past this the editor and the preview would crawl. */
const LONGEST_HTML = 4_000_000;

export class Autosave {
  #model;
  #starters;
  #onSaving;
  /** The open draft's id, once it is one. */
  id = '';
  #filesVersion = '';
  /** @type {import('../document/files.js').Files | undefined} */
  #savedFiles;
  #writes = 0;
  #openings = 0;
  #echoing = false;
  /** @type {Map<string, Game>} Drafts that could not be stored, which last as long as the page. */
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
    watchDrafts((id) => id === this.id && this.#echo());
    addEventListener('pageshow', ({ persisted }) => persisted && this.#echo());
    addEventListener('pagehide', () => this.#rememberHistory());
    addEventListener('beforeunload', (event) => (this.#writes || this.unsaved.size) && event.preventDefault());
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
   * @returns {Promise<Game & Partial<import('./drafts.js').Draft>>}
   */
  async #find(wanted) {
    const [link, start] = [wanted.get('game'), wanted.get('start')];
    if (link !== null) return checkSize(await fromLink(link));
    if (start !== null) return this.#starters.game(start, language());
    const id = wanted.get('draft') ?? allDrafts()[0]?.id;
    if (id === undefined) return this.#starters.first(language());
    const [unsaved, draft] = [this.unsaved.get(id), readDraft(id)];
    if (unsaved) return { ...unsaved, id };
    if (draft) return { ...draft, files: await readDraftFiles(draft) };
    throw new Refusal(
      'This address is for a draft that isn’t in this browser. To send a game, use the link under Share.',
      'このアドレスの下書きは、このブラウザにはありません。ゲームを送るには「公開」のリンクを使ってください。',
    );
  }

  /** @param {Game & Partial<import('./drafts.js').Draft>} game */
  #open(game) {
    this.#rememberHistory();
    this.id = game.id ?? '';
    this.#filesVersion = game.filesVersion ?? '';
    this.#savedFiles = game.saved ? game.files : undefined;
    if (this.id) history.replaceState(null, '', `#draft=${this.id}`);
    this.#model.open(game, this.id && recall(`history.${this.id}`));
    this.#onSaving(this.unsaved.has(this.id) ? 'failed' : this.id ? 'saved' : 'unchanged');
  }

  #rememberHistory() {
    if (this.id) remember(`history.${this.id}`, this.#model.memory);
  }

  async #save() {
    if (!this.id) history.replaceState(null, '', `#draft=${(this.id = newId())}`);
    const { id } = this;
    const { html, files } = this.#model;
    const hasNewFiles = files !== this.#savedFiles && Boolean(files.size || this.#filesVersion);
    this.#savedFiles = files;
    if (hasNewFiles) this.#filesVersion = newId();
    this.#writes++;
    try {
      // Begun first, so that another tab that hears of the text reads the new files.
      const writing = hasNewFiles && writeDraftFiles(id, files);
      if (writing) this.#onSaving('saving');
      const write = async () => writeDraft({ id, html, filesVersion: this.#filesVersion, saved: Date.now() });
      await Promise.all([writing, write()]);
      this.unsaved.delete(id);
    } catch {
      // The text may have moved on while the files were being written.
      this.unsaved.set(id, { html: id === this.id ? this.#model.html : html, files });
      this.#savedFiles = undefined;
    }
    if (--this.#writes === 0 && id === this.id) this.#onSaving(this.unsaved.has(id) ? 'failed' : 'saved');
  }

  /** Takes up what another tab has saved, as a step that can be undone. */
  async #echo() {
    const stored = readDraft(this.id);
    if (!stored) return;
    const files = stored.filesVersion === this.#filesVersion ? undefined : await readDraftFiles(stored);
    const draft = readDraft(this.id);
    if (draft?.id !== stored.id || (draft.html === this.#model.html && !files)) return;
    if (files) [this.#savedFiles, this.#filesVersion] = [files, stored.filesVersion];
    this.#echoing = true;
    this.#model.edit([{ from: 0, to: this.#model.html.length, insert: draft.html }], { files });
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
