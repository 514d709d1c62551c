// Holds the JavaScript that ships to the promised browsers, by MDN's data.

import tscompat from '@koddsson/eslint-plugin-tscompat';
import parser from '@typescript-eslint/parser';
import compat from 'eslint-plugin-compat';
import { PROMISED_BROWSERS } from './browsers.js';

const message = 'Safari 16.5 lacks it.';
/** Neither plugin sees static or inherited methods of the DOM. */
const UNSEEN = [
  { object: 'AbortSignal', property: 'any', message },
  { object: 'URL', property: 'canParse', message },
  { object: 'URL', property: 'parse', message },
  { object: 'Response', property: 'json', message },
  { property: 'checkVisibility', message },
  { property: 'setHTMLUnsafe', message },
];

export default [
  {
    files: ['www/**/*.js'],
    linterOptions: { reportUnusedDisableDirectives: false },
    // Where CI=true the parser infers a single run, in which text that is not on disk gets no types.
    languageOptions: { parser, parserOptions: { project: 'tsconfig.json', disallowAutomaticSingleRunInference: true } },
    plugins: { compat, tscompat },
    settings: { browsers: PROMISED_BROWSERS },
    rules: {
      // The first knows the globals, and the second, by their types, the methods.
      'compat/compat': 'error',
      'tscompat/tscompat': ['error', { browserslist: PROMISED_BROWSERS }],
      'no-restricted-properties': ['error', ...UNSEEN],
    },
  },
];
