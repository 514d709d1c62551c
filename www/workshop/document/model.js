// The game that is being worked on. Its HTML and files live in the editor's state, so that one Undo serves every tool.

import { history, historyField, invertedEffects, isolateHistory } from '@codemirror/commands';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { referencesIn, usedBy } from './files.js';
import { outline } from './outline.js';

/** @typedef {import('./files.js').Files} Files */

/** @type {import('@codemirror/state').StateEffectType<Files>} */
const setFiles = StateEffect.define();

const filesField = StateField.define({
  create: () => /** @type {Files} */ (new Map()),
  update: (files, { effects }) => effects.findLast((effect) => effect.is(setFiles))?.value ?? files,
});

const undoableFiles = invertedEffects.of(({ effects, startState }) =>
  effects.some((effect) => effect.is(setFiles)) ? [setFiles.of(startState.field(filesField))] : [],
);

/** It fires `change` when the game has been edited, and `open` when it is another game. */
export class Model extends EventTarget {
  #extensions;
  #stock;
  outline = outline('');
  used = usedBy([], new Map());

  /**
   * @param {HTMLElement} host
   * @param {(model: Model) => import('@codemirror/state').Extension} extensions
   * @param {Files} stock The project's own pictures.
   */
  constructor(host, extensions, stock) {
    super();
    const watch = EditorView.updateListener.of(({ docChanged, startState, state }) => {
      if (docChanged || startState.field(filesField) !== state.field(filesField)) this.#announce('change');
    });
    this.#stock = stock;
    this.#extensions = [history(), filesField, undoableFiles, watch, extensions(this)];
    // In a shadow root the editor adopts its styles, which a strict Content-Security-Policy allows.
    const root = host.attachShadow({ mode: 'open' });
    this.view = new EditorView({ parent: root, root, extensions: this.#extensions });
  }

  get html() {
    return this.outline.html;
  }

  get files() {
    return this.view.state.field(filesField);
  }

  /** The text with its history, for `open` to take up again. */
  get memory() {
    return this.view.state.toJSON({ history: historyField });
  }

  /**
   * @param {import('./files.js').Game} game
   * @param {any} [memory] It is used only if it ends with the same text.
   */
  open({ html, files }, memory) {
    const extensions = [filesField.init(() => files), this.#extensions];
    this.view.setState(
      memory?.doc === html
        ? EditorState.fromJSON(memory, { extensions }, { history: historyField })
        : EditorState.create({ doc: html, extensions }),
    );
    this.#announce('open');
  }

  /**
   * Makes one step that can be undone.
   * @param {import('./edits.js').Change[]} changes
   * @param {object} [options]
   * @param {Files} [options.files] All the files, as they are to be.
   * @param {boolean} [options.typing] Whether it joins the step before, as letters do.
   */
  edit(changes, { files, typing } = {}) {
    const step = typing ? { userEvent: 'input.type' } : { annotations: isolateHistory.of('full') };
    this.view.dispatch({ changes, effects: files ? [setFiles.of(files)] : [], ...step });
  }

  /** @param {string} name */
  #announce(name) {
    this.outline = outline(this.view.state.doc.toString());
    this.used = usedBy(referencesIn(this.outline), this.files, this.#stock);
    this.dispatchEvent(new Event(name));
  }
}
