// The game that is being worked on: its text, which lives in the editor, its files, and one history for both.

import { Annotation, ChangeSet, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { Refusal } from '../common/dom.js';
import { History, stepBack } from './history.js';
import { outline } from './outline.js';
import { referencesIn, usedBy } from './references.js';

/** @typedef {import('./files.js').Files} Files */
/** @typedef {import('./history.js').Steps & { html: string }} Past The steps from the text `html`. */

/** @type {import('@codemirror/state').AnnotationType<Files | undefined>} */
const newFiles = Annotation.define();

/** It fires `change` when the game has been edited, and `open` when it is another game. */
export class Model extends EventTarget {
  #extensions;
  #history = new History();
  outline = outline('');
  /** @type {Files} Replaced, and never changed in place. */
  files = new Map();
  used = usedBy([], this.files);
  /** @type {string[]} The scripts and the like that the author has chosen to export, by their text. */
  kept = [];

  /**
   * @param {HTMLElement} host
   * @param {(model: Model) => import('@codemirror/state').Extension} extensions
   * @param {Files} stock The project's own pictures.
   */
  constructor(host, extensions, stock) {
    super();
    this.stock = stock;
    this.#extensions = extensions(this);
    // In a shadow root the editor adopts its styles, which a strict Content-Security-Policy allows.
    const root = host.attachShadow({ mode: 'open' });
    this.view = new EditorView({
      parent: root,
      root,
      extensions: this.#extensions,
      dispatchTransactions: (transactions) => this.#apply(transactions),
    });
  }

  get html() {
    return this.outline.html;
  }

  /** @returns {Past} */
  get past() {
    const { undo, redo } = this.#history.steps;
    return { html: this.html, undo: undo.map((step) => ({ ...step })), redo: [...redo] };
  }

  /** @param {import('./files.js').Game & { past?: Past, kept?: string[] }} game */
  open({ html, files, past, kept = [] }) {
    const state = EditorState.create({ doc: past?.html ?? html, extensions: this.#extensions });
    const catchUp = state.update({ changes: { from: 0, to: state.doc.length, insert: html } });
    [this.#history, this.files, this.kept] = [new History(past), files, kept];
    // A tab that closes at once stores its last change, but not the step back from it.
    if (past && past.html !== html) this.#history.record(catchUp, files);
    this.view.setState(EditorState.create({ doc: html, extensions: this.#extensions }));
    this.#announce('open');
  }

  /** Throws if the HTML has a mistake, since its elements then reach further than their author meant. */
  checkSound() {
    const { mistake } = this.outline;
    if (!mistake) return;
    const [{ number }, [en, ja]] = [this.view.state.doc.lineAt(mistake.from), mistake.words];
    throw new Refusal(
      `First mend line ${number} under Code. ${en}`,
      `先に「コード」の ${number} 行目を直してください。${ja}`,
    );
  }

  /**
   * Makes one step that can be undone. Every tool changes the game through this.
   * @param {import('./edits.js').Change[]} changes
   * @param {object} [options]
   * @param {Files} [options.files] All the files, as they are to be.
   * @param {boolean} [options.typing] Whether it joins the step before, as letters do.
   */
  edit(changes, { files, typing } = {}) {
    if (changes.length) this.checkSound();
    this.view.dispatch({ changes, annotations: newFiles.of(files), userEvent: typing ? 'input.type' : undefined });
  }

  /** @param {import('./edits.js').Edit[]} edits Each is made on what the last has left, and together they are one step. */
  editInTurn(edits) {
    this.checkSound();
    let [{ state }, all] = [this.view, ChangeSet.empty(this.html.length)];
    for (const edit of edits) {
      const transaction = state.update({ changes: edit(outline(state.doc.toString())) });
      [state, all] = [transaction.state, all.compose(transaction.changes)];
    }
    this.view.dispatch({ changes: all });
  }

  /** @param {import('./files.js').Game} game What the whole game is to be, as a step that can be undone. */
  replace({ html, files }) {
    const changes = { from: 0, to: this.html.length, insert: html };
    this.view.dispatch({ changes, annotations: newFiles.of(files) });
  }

  /** @param {string[]} kept */
  keep(kept) {
    this.kept = kept;
    this.#announce('change');
  }

  /** @param {'undo' | 'redo'} way */
  can(way) {
    return this.#history.steps[way].length > 0;
  }

  /** @param {'undo' | 'redo'} way */
  go(way) {
    const step = this.#history.take(way);
    if (!step) return;
    const changes = ChangeSet.fromJSON(step.changes);
    const selection = { anchor: Math.min(step.anchor, changes.newLength) };
    const annotations = newFiles.of(step.files);
    this.view.dispatch({ changes, selection, annotations, userEvent: way, scrollIntoView: true });
  }

  /** @param {readonly import('@codemirror/state').Transaction[]} transactions */
  #apply(transactions) {
    this.view.update(transactions);
    let hasChanged = false;
    for (const transaction of transactions) {
      const files = transaction.annotation(newFiles) ?? this.files;
      if (!transaction.docChanged && files === this.files) continue;
      if (transaction.isUserEvent('undo')) this.#history.steps.redo.push(stepBack(transaction, this.files));
      else if (transaction.isUserEvent('redo')) this.#history.steps.undo.push(stepBack(transaction, this.files));
      else this.#history.record(transaction, this.files);
      [this.files, hasChanged] = [files, true];
    }
    if (hasChanged) this.#announce('change');
  }

  /** @param {string} name */
  #announce(name) {
    this.outline = outline(this.view.state.doc.toString());
    this.used = usedBy(referencesIn(this.outline), this.files, this.stock);
    this.dispatchEvent(new Event(name));
  }
}
