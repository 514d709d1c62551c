// Undo and redo, of the text and the files alike. CodeMirror's own history can't store the files.

import { ChangeSet } from '@codemirror/state';

/**
 * How to get back to an earlier game, as plain data that can be stored.
 * @template [F=import('./files.js').Files]
 * @typedef {{ changes: unknown, files: F, anchor: number }} Step `anchor` is where the caret was.
 */

/**
 * @template [F=import('./files.js').Files]
 * @typedef {{ undo: Step<F>[], redo: Step<F>[] }} Steps
 */

const MOST_STEPS = 300;
/** Letters that follow each other within this long are one step. */
const JOIN_MS = 500;

/**
 * @param {import('@codemirror/state').Transaction} transaction
 * @param {import('./files.js').Files} files As they were before it.
 * @returns {Step}
 */
export const stepBack = ({ changes, startState }, files) => ({
  changes: changes.invert(startState.doc).toJSON(),
  files,
  anchor: startState.selection.main.head,
});

export class History {
  #typedAt = -Infinity;

  /** @param {Steps} steps */
  constructor(steps = { undo: [], redo: [] }) {
    this.steps = steps;
  }

  /**
   * @param {import('@codemirror/state').Transaction} transaction
   * @param {import('./files.js').Files} files As they were before it.
   */
  record(transaction, files) {
    const [step, last] = [stepBack(transaction, files), this.steps.undo.at(-1)];
    const isTyping = transaction.isUserEvent('input.type') || transaction.isUserEvent('delete');
    const isSoon = performance.now() - this.#typedAt < JOIN_MS || transaction.isUserEvent('input.type.compose');
    const earlier = last && isTyping && isSoon && ChangeSet.fromJSON(last.changes);
    let isBeside = false;
    if (earlier) transaction.changes.iterChangedRanges((from, to) => (isBeside ||= !!earlier.touchesRange(from, to)));
    if (earlier && isBeside) last.changes = ChangeSet.fromJSON(step.changes).compose(earlier).toJSON();
    else this.steps.undo = [...this.steps.undo, step].slice(-MOST_STEPS);
    this.steps.redo = [];
    this.#typedAt = isTyping ? performance.now() : -Infinity;
  }

  /** @param {keyof Steps} way */
  take(way) {
    this.#typedAt = -Infinity;
    return this.steps[way].pop();
  }
}
