// Pixel art's text and palette, which are read without a browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { readPalette } from '../../www/element/art/palette.js';
import { grid, readArt } from '../../www/element/art/read.js';
import { ROOT } from './harness.js';
import { seeded } from './workshop.js';

// The workshop's modules import JSON as only a bundler does.
const contents = ['art', 'edits', 'outline', 'timing']
  .map((name) => `export * from './www/workshop/document/${name}.js';`)
  .join('');
const { outputFiles } = await build({
  stdin: { contents, resolveDir: ROOT },
  bundle: true,
  format: 'esm',
  write: false,
});
const { artOf, changed, drawingOf, outline, partsWith, renumbered, withArt } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const read = (text, frames = 1, palette = 'r red, k #222') =>
  readArt(text, readPalette(palette), frames).frames.map((rows) => rows.map((row) => row.join('')).join('/'));

function mistakeIn(work) {
  try {
    work();
  } catch (mistake) {
    assert.match(mistake.ja, /[ぁ-ん]/);
    return mistake;
  }
  assert.fail('It was accepted.');
}

test('a picture is the same however it is typed', () => {
  for (const text of [
    '.rr...\nrkkr..\n.rr..k',
    '\n    .rr...\n    rkkr..\n    .rr..k\n  ',
    '\t.rr...\r\n\trkkr..  \r\n\t.rr..k\r\n',
    '.rr...\n      rkkr..\n      .rr..k',
    '  .rr\n   rkkr\n  .rr..k',
    '．ｒｒ．．．\n\u3000ｒｋｋｒ。。\n・ｒｒ・・ｋ',
    '\u00a0\u00a0.rr…\n\u00a0\u00a0rkkr‥\n\u00a0\u00a0.rr..k\u200b',
    '   rr\n  rkkr\n   rr  k',
    '. r r . . .\nr k k r . .\n. r r . . k',
    '.rr...\n\nrkkr..\n\n.rr..k',
    '.rr.../rkkr../.rr..k',
    '.rr... /\nrkkr.. /\n.rr..k',
    '.rr... rkkr.. .rr..k',
  ])
    assert.deepEqual(read(text), ['.rr.../rkkr../.rr..k'], JSON.stringify(text));
});

test('frames are the same however they are laid out', () => {
  for (const text of [
    'r...k.\n.r.k..',
    'r.. .k.\n.r. k..',
    '  r..   .k.\n  .r.   k',
    'r..|.k.\n.r.|k..',
    'r..\n.r.\n\n.k.\nk..',
    'r..\n.r.\n---\n.k.\nk..',
    'r.. .k. / .r. k..',
    'r . .  . k .\n. r .  k . .',
  ])
    assert.deepEqual(read(text, 2), ['r../.r.', '.k./k..'], JSON.stringify(text));
});

test('a palette is the same however it is typed', () => {
  for (const value of [
    'r darkred, k #222',
    ' r: darkred; k=#222, ',
    'r darkred k#222',
    'ｒ\u3000ｄａｒｋｒｅｄ、ｋ　＃２２２',
    'r dark red,\n  k #222',
  ])
    assert.deepEqual(Object.fromEntries(readPalette(value)), { r: 'darkred', k: '#222' }, value);
  const palette = '# rgb(1, 2, 3), / tan, 🟥 red, ❤️ pink, _ none, R blue, r green';
  assert.deepEqual(read('#/🟥❤️\n_Rr❤', 1, palette), ['#/🟥❤/_Rr❤']);
});

test('a mistake in the rows is named at its place, with the remedy', () => {
  for (const [text, frames, message, place] of [
    ['  rr.\n  rx.', 1, /"x" has no colour.*"x gold"/, [2, 4]],
    ['rr./.R.', 1, /Did you mean "r"/, [1, 6]],
    ['rr.\nr.rk.', 2, /5 pixels wide.*2 equal frames/, [2, 5]],
    ['r. .r\n  r..r', 2, /part this row into 1.*2 frames/, [2, 3]],
    ['r. .r k.\nr. .r .k', 1, /data-frames="3"/],
    ['r. .r r. .r', 2, /JSX.*Write \//],
    [' \n', 1, /no pixels/],
    ['r'.repeat(257), 1, /257 by 1.*limit is 256/],
  ]) {
    const { en, line, column } = mistakeIn(() => read(text, frames));
    assert.match(en, message);
    assert.deepEqual(line && [line, column], place, en);
  }
});

test('a mistake in the palette is underlined, with the remedy', () => {
  for (const [value, word, message] of [
    ['k #222, r crimsn', 'crimsn', /Did you mean "crimson"/],
    ['r ff0000', 'ff0000', /Did you mean "#ff0000"/],
    ['r #12345', '#12345', /a code such as/],
    ['r 赤', '赤', /a name such as/],
    ['r var(--hair)', 'var(--hair)', /not a colour/],
    ['r red, blue', 'blue', /one character, a space and a colour/],
    ['x red, x blue', 'x', /two colours/],
  ]) {
    const { en, start, end } = mistakeIn(() => readPalette(value));
    assert.match(en, message);
    assert.deepEqual([start, end], [value.lastIndexOf(word), value.lastIndexOf(word) + word.length], en);
  }
});

/** The HTML after its first child has been drawn anew. */
function redrawn(html, drawing) {
  const found = outline(html);
  return changed(html, withArt(found, partsWith(found, 'data-role')[0], drawing));
}

function drawingAt(html, index) {
  const found = outline(html);
  return drawingOf(artOf(found, partsWith(found, 'data-role')[index]));
}

const gameOf = (...children) => `<taco-game scene="custom">\n  ${children.join('\n  ')}\n</taco-game>`;

test('what the workshop writes is read back the same, and leaves the pictures of other children alone', () => {
  const random = seeded(1);
  const palette = readPalette('r red, - tan, | blue, / gold, 🟥 #123, 1 #456');
  const others = ['<pre data-role="a">r. .r</pre>', '<pre data-role="a" data-frames="none">rr</pre>'];
  const html = gameOf('<pre data-role="a" data-pixels="r red" data-frames="2">.r r.</pre>', ...others);
  const pixelsOf = (html) => [1, 2].map((index) => drawingAt(html, index).frames);
  for (let round = 0; round < 300; round++) {
    const [width, height, count] = [1 + random(4), 1 + random(4), 1 + random(4)];
    const characters = [...palette.keys(), '.'].slice(random(7)).slice(0, 1 + random(7));
    const frames = Array.from({ length: count }, () =>
      grid(width, height, () => characters[random(characters.length)]),
    );
    const drawing = { palette, width, height, frames, timing: count > 1 ? 'air 1' : '' };
    const written = redrawn(html, drawing);
    assert.deepEqual(drawingAt(written, 0), drawing, written);
    assert.deepEqual(pixelsOf(written), pixelsOf(html), written);
  }
});

test('each look keeps its frames when one is copied or removed', () => {
  const timing = 'still 0, moving left 1..2, always, air 3, 12 fps';
  assert.equal(renumbered(timing, 1, 1), 'still 0, moving left 1..3, always, air 4, 12 fps');
  assert.equal(renumbered(timing, 0, -1), 'moving left 0..1, always, air 2, 12 fps');
});
