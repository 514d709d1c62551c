import js from '@eslint/js';
import globals from 'globals';

// What tests/e2e/harness.js puts in a page.
const harness = {
  game: 'readonly',
  games: 'readonly',
  events: 'readonly',
  frames_asked: 'readonly',
  frames_pass: 'readonly',
};

export default [
  { ignores: ['dist', 'target', '**/node_modules', 'tests/**/fixtures'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['www/**', 'src/**'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/**', 'www/tester/command/**'], languageOptions: { globals: globals.node } },
  // These run in Node, and hand functions to a page.
  {
    files: ['tests/**', 'benches/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...harness } },
  },
];
