// What ships keeps to the browsers that the manual promises, and the lints that say so can fail.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';
import stylelint from 'stylelint';
import { PROMISED_BROWSERS } from './browsers.js';

const cwd = fileURLToPath(new URL('../..', import.meta.url));
const eslint = new ESLint({ cwd, overrideConfigFile: 'tests/compat/eslint.config.js' });
const jsFaults = (results) =>
  results.flatMap(({ filePath, messages }) => messages.map(({ line, message }) => `${filePath}:${line} ${message}`));

async function cssFaults(options) {
  const { results } = await stylelint.lint({
    cwd,
    configFile: join(cwd, 'tests/compat/stylelint.config.js'),
    ...options,
  });
  return results.flatMap(({ source, warnings }) => warnings.map(({ line, text }) => `${source}:${line} ${text}`));
}

test('the manual promises these browsers', () => {
  const manual = readFileSync(join(cwd, 'docs/element.md'), 'utf8').toLowerCase().replace(/\s+/g, ' ');
  assert.deepEqual(
    PROMISED_BROWSERS.filter((name) => !manual.includes(name.replace('ios_saf', 'safari'))),
    [],
  );
});

test('the CSS keeps to them', async () => {
  assert.deepEqual(
    await cssFaults({ files: ['*.css', '{src,www,docs,examples}/**/*.css', '!**/{dist,target}/**'] }),
    [],
  );
});

test('each mask has its -webkit- twin, which Chrome needs before 120', () => {
  const styled = ['src', 'www'].flatMap((folder) =>
    readdirSync(join(cwd, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  for (const path of ['style.css', ...styled.filter((path) => /\.(css|html)$/.test(path))]) {
    const text = readFileSync(join(cwd, path), 'utf8');
    for (const [mask] of text.matchAll(/(?<![\w-])mask(-\w+)?:[^;]*/g))
      assert.ok(text.includes(`-webkit-${mask}`), path);
  }
});

test('newer CSS is caught', async () => {
  const declarations = [
    "content: '!' / ''",
    'align-content: safe center',
    'place-content: safe center',
    'paint-order: stroke',
  ];
  for (const text of [...declarations, 'field-sizing: content', 'color: light-dark(red, blue)', 'b { color: red }']) {
    assert.equal((await cssFaults({ code: `a { ${text} }` })).length, 1, text);
  }
});

test('the JavaScript keeps to them', async () => {
  assert.deepEqual(jsFaults(await eslint.lintFiles('www/**/*.js')), []);
});

test('newer JavaScript is caught', async () => {
  const lines = [
    'Promise.withResolvers();',
    'requestIdleCallback(() => {});',
    'document.body.showPopover();',
    'AbortSignal.any([]);',
  ];
  const [{ messages }] = await eslint.lintText(lines.join('\n'), { filePath: 'www/embed/embed.js' });
  assert.deepEqual([...new Set(messages.map(({ line }) => lines[line - 1]))], lines);
});
