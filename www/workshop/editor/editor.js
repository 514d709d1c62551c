// The code editor: CodeMirror, with the game's vocabulary, and each problem under its own line.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { html, htmlCompletionSource } from '@codemirror/lang-html';
import { indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  WidgetType,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { completions } from './completion.js';
import { h, say } from '../common/dom.js';
import { outline } from '../document/outline.js';
import { theme } from './theme.js';

class Folded extends WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  toDOM() {
    return h('span', { class: 'folded' }, this.text);
  }

  /** @param {Folded} other */
  eq({ text }) {
    return text === this.text;
  }
}

/** @type {import('@codemirror/state').StateEffectType<import('../preview/diagnostics.js').Problem[]>} */
export const showProblems = StateEffect.define();

const problemMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const problems = effects.find((effect) => effect.is(showProblems))?.value;
    if (!problems) return marks.map(changes);
    const toneOf = (/** @type {{ isWarning: boolean }} */ { isWarning }) => (isWarning ? 'warning' : 'error');
    const culprits = problems
      .filter(({ from, to }) => from < to)
      .map((problem) => Decoration.mark({ class: `culprit ${toneOf(problem)}` }).range(problem.from, problem.to));
    // CSS writes the message under its line. As an element in the text, it would disturb typing there.
    const lines = [...new Set(problems.map(({ from }) => newDoc.lineAt(from).from))].map((start) => {
      const here = problems.filter(({ from }) => newDoc.lineAt(from).from === start);
      return Decoration.line({
        class: toneOf(here[0]),
        attributes: { 'data-problem': here.map(({ message }) => message).join('\n') },
      }).range(start);
    });
    return Decoration.set([...lines, ...culprits], true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A picture written out as an address would bury the game, so only its emoji, or dots, are shown. */
const dataUrls = new MatchDecorator({
  regexp: /(?<=data:)image\/[^"')\s]{60,}/g,
  decoration: ([url]) => Decoration.replace({ widget: new Folded(/%3E([^%]+)%3C\/text/.exec(url)?.[1] ?? '…') }),
});

const foldedPictures = ViewPlugin.define(
  (view) => ({
    marks: dataUrls.createDeco(view),
    update(update) {
      this.marks = dataUrls.updateDeco(update, this.marks);
    },
  }),
  {
    decorations: ({ marks }) => marks,
    provide: (plugin) => EditorView.atomicRanges.of((view) => view.plugin(plugin)?.marks ?? Decoration.none),
  },
);

/**
 * Typing a start tag adds its end tag. Typing that end tag as well takes the place of the added one.
 * @type {(view: EditorView, from: number, to: number, text: string) => boolean}
 */
function closeTagOnce(view, from, to, text) {
  if (text !== '>' || view.composing) return false;
  const [before, after] = [`${view.state.sliceDoc(0, from)}>`, view.state.sliceDoc(to)];
  const { tags, mistake } = outline(before + after);
  const opened = tags.find(({ content }) => content.from === before.length);
  const endTag = mistake && /<\/[\w-]+>$/.exec(before.slice(-80))?.[0];
  const changes = { from, to, insert: text };
  if (opened && mistake && !opened.isVoid && !outline(`${before}</${opened.name}>${after}`).mistake)
    changes.insert += `</${opened.name}>`;
  else if (endTag && after.trimStart().startsWith(endTag)) changes.to += after.indexOf(endTag) + endTag.length;
  view.dispatch({ changes, selection: { anchor: before.length }, userEvent: 'input.type', scrollIntoView: true });
  return true;
}

/** @param {import('../document/model.js').Model} model */
export function editorExtensions(model) {
  const ours = completions(model);
  return [
    html({ autoCloseTags: false }),
    EditorView.inputHandler.of(closeTagOnce),
    lineNumbers(),
    EditorView.lineWrapping,
    highlightActiveLine(),
    highlightSpecialChars(),
    indentOnInput(),
    closeBrackets(),
    syntaxHighlighting(classHighlighter),
    autocompletion({ override: [(context) => ours(context) ?? htmlCompletionSource(context)], icons: false }),
    // Tab is taken only while a list is open, so the keyboard is never trapped.
    keymap.of([{ key: 'Tab', run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap]),
    EditorView.contentAttributes.of(() => ({ 'aria-label': say('The game’s HTML', 'ゲームの HTML'), tabindex: '0' })),
    // The page takes dropped files. The editor would paste their text.
    EditorView.domEventHandlers({
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      // The browser's own Undo, from a menu or a shake.
      beforeinput({ inputType }) {
        if (inputType.startsWith('history')) model.go(inputType === 'historyUndo' ? 'undo' : 'redo');
        return inputType.startsWith('history');
      },
    }),
    problemMarks,
    foldedPictures,
    theme,
  ];
}
