// Holds the CSS that ships to the promised browsers, by MDN's data.

import { PROMISED_BROWSERS } from './browsers.js';

/** A browser that lacks one of these loses only polish, or has no need of it. */
const HARMLESS = [
  'forced-color-adjust',
  'resize',
  'scrollbar-color',
  'scrollbar-width',
  'text-size-adjust',
  'text-wrap',
];
/** Write each of these with its -webkit- twin too. */
const PREFIXED = ['backdrop-filter', 'print-color-adjust', 'user-select'];
const WEBKIT_ONLY = ['-webkit-locale', '-webkit-tap-highlight-color', '-webkit-touch-callout'];
const features = [...HARMLESS, ...PREFIXED, ...WEBKIT_ONLY].map((name) => `properties.${name}`);

const because = (reason) => ({ message: (what) => `"${what}": ${reason}` });

export default {
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [
      true,
      { browserslist: PROMISED_BROWSERS, allow: { features, partialImplementation: true } },
    ],

    // The plugin sees few values and functions.
    'declaration-property-value-disallowed-list': [
      {
        content: [/['")]\s*\/\s*['"]/],
        '/^place-/': [/\bsafe\b/],
        '/./': [/\b(rgb|hsl|hwb|(ok)?l(ab|ch)|color)\(\s*from\b/],
      },
      because('alternative text, safe alignment and relative colours are too new'),
    ],
    'function-disallowed-list': [
      [
        'abs',
        'anchor',
        'contrast-color',
        'exp',
        'hypot',
        'if',
        'light-dark',
        'linear',
        'log',
        'mod',
        'pow',
        'rem',
        'round',
        'sign',
        'sqrt',
      ],
      because('this function is too new'),
    ],
    'property-disallowed-list': [['paint-order'], because('Chrome before 123 ignores it on HTML text')],
    'selector-nested-pattern': [
      /^[^a-z]/i,
      because('start a nested selector with &, for Safari before 17.2 and Chrome before 120'),
    ],
  },
};
