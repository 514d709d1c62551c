// The editor's look. It is in a shadow root, where the page's stylesheets don't reach, but their custom properties do.

import { EditorView } from '@codemirror/view';

export const theme = EditorView.theme(
  {
    '&': {
      height: '100%',
      background: '#1d1530',
      color: '#f6efff',
      borderRadius: '12px',
      fontSize: 'var(--code-size)',
    },
    '&.cm-focused': { outline: '3px solid var(--focus)', outlineOffset: '2px' },
    '.cm-scroller': {
      fontFamily: 'var(--mono)',
      lineHeight: '1.6',
      borderRadius: 'inherit',
      fontVariantLigatures: 'none',
    },
    '.cm-content': { padding: '10px 0 40px', caretColor: 'var(--gold)' },
    // A wrapped line hangs under its beginning.
    '.cm-line': { padding: '0 8px 0 calc(4ch + 4px)', textIndent: '-4ch' },
    '.cm-activeLine': { background: 'none' },
    '&.cm-focused .cm-activeLine': { background: '#ffffff12' },
    '.cm-gutters': { background: '#1d1530', color: '#9d90bd', border: 'none', paddingLeft: '4px' },
    '.tok-typeName': { color: '#ff9d91' },
    // A line never wraps at the hyphen of data-.
    '.tok-propertyName': { color: '#9fdcf5', whiteSpace: 'pre' },
    '.tok-string, .tok-number, .tok-atom': { color: '#ffd98a' },
    '.tok-punctuation, .tok-operator': { color: '#b3a7d1' },
    '.tok-comment': { color: '#9fd8b4', fontStyle: 'italic' },
    '.error': { '--tone': '#ff8aa3' },
    '.warning': { '--tone': '#ffd166' },
    '.culprit': {
      textDecoration: 'underline wavy var(--tone)',
      textDecorationSkipInk: 'none',
      textUnderlineOffset: '3px',
    },
    '.cm-line[data-problem]': { paddingBottom: '5px' },
    '[data-problem]::after': {
      content: 'attr(data-problem)',
      display: 'block',
      margin: '3px 0 0 -4ch',
      padding: '6px 10px',
      borderLeft: '4px solid var(--tone)',
      borderRadius: '0 8px 8px 0',
      background: '#3d2a52',
      font: '14px / 1.4 var(--font)',
      textIndent: '0',
      whiteSpace: 'pre-line',
    },
    '.folded': { padding: '0 0.4em', borderRadius: '6px', background: '#4a3a6e' },
    '.cm-tooltip.cm-tooltip-autocomplete': {
      border: '2px solid #7a68a8',
      borderRadius: '10px',
      background: '#2f2649',
      overflow: 'hidden',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': {
      maxWidth: 'min(30rem, 88vw)',
      maxHeight: '15em',
      fontFamily: 'var(--mono)',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '5px 10px', whiteSpace: 'normal' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--gold)', color: 'var(--plum)' },
    '.cm-completionDetail': { display: 'block', margin: '0', font: '12.5px / 1.3 var(--font)' },
    '.cm-completionMatchedText': { textDecoration: 'none', fontWeight: '800' },
    '.cm-snippetField': { background: '#ffd16633' },
  },
  { dark: true },
);
