// Pixel art's text and palette, which are read without a browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPalette } from '../../www/element/art/palette.js';
import { readArt } from '../../www/element/art/read.js';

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
