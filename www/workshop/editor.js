// The code editor: CodeMirror, with the game's vocabulary, and each problem under its own line.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, historyKeymap } from '@codemirror/commands';
import { html, htmlCompletionSource } from '@codemirror/lang-html';
import { indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, ViewPlugin, WidgetType, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { completions } from './completion.js';
import { h, say } from './dom.js';
import { theme } from './editor-theme.js';

class Note extends WidgetType {
  /**
   * @param {string} text
   * @param {string} className
   * @param {'div' | 'span'} name
   */
  constructor(text, className, name) {
    super();
    this.text = text;
    this.className = className;
    this.name = name;
  }

  toDOM() {
    return h(this.name, { class: this.className }, this.text);
  }

  /** @param {Note} other */
  eq({ text, className }) {
    return text === this.text && className === this.className;
  }
}

/** @type {import('@codemirror/state').StateEffectType<import('./problems.js').Problem[]>} */
export const showProblems = StateEffect.define();

const problemMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const problems = effects.find((effect) => effect.is(showProblems))?.value;
    if (!problems) return marks.map(changes);
    const ranges = problems.flatMap(({ from, to, message, isWarning }) => {
      const tone = isWarning ? 'warning' : 'error';
      const note = Decoration.widget({ widget: new Note(message, `problem ${tone}`, 'div'), block: true, side: 1 }).range(newDoc.lineAt(from).to);
      return from < to ? [Decoration.mark({ class: `culprit ${tone}` }).range(from, to), note] : [note];
    });
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A picture written out as an address would bury the game, so only its emoji, or dots, are shown. */
const dataUrls = new MatchDecorator({
  regexp: /(?<=data:)image\/[^"')\s]{60,}/g,
  decoration: ([url]) => Decoration.replace({ widget: new Note(/%3E([^%]+)%3C\/text/.exec(url)?.[1] ?? '…', 'folded', 'span') }),
});

const foldedPictures = ViewPlugin.define(
  (view) => ({
    marks: dataUrls.createDeco(view),
    update(update) {
      this.marks = dataUrls.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks, provide: (plugin) => EditorView.atomicRanges.of((view) => view.plugin(plugin)?.marks ?? Decoration.none) },
);

/** @param {import('./bench.js').Bench} bench */
export function editorExtensions(bench) {
  const ours = completions(bench);
  return [
    html(),
    lineNumbers(),
    EditorView.lineWrapping,
    highlightActiveLine(),
    highlightSpecialChars(),
    indentOnInput(),
    closeBrackets(),
    syntaxHighlighting(classHighlighter),
    autocompletion({ override: [(context) => ours(context) ?? htmlCompletionSource(context)], icons: false }),
    // Tab is taken only while a list is open, so the keyboard is never trapped.
    keymap.of([{ key: 'Tab', run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of(() => ({ 'aria-label': say('The game’s HTML', 'ゲームの HTML'), tabindex: '0' })),
    // The page takes dropped files. The editor would paste their text.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    problemMarks,
    foldedPictures,
    theme,
  ];
}
