// MML, the samples of every tune, and audio files without their tags. None of it needs a browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseFragment } from 'parse5';
import { mistakeInTune, mmlIn, readTune } from '../../www/element/music/mml.js';
import { render } from '../../www/element/music/render.js';
import { TUNES } from '../../www/element/music/tunes.js';
import { cleanSound } from '../../www/workshop/export/sounds.js';

const RATE = 22_050;
const read = (path) => readFileSync(new URL(path, import.meta.url));
const element = (html) => parseFragment(`<span data-tune="theme">${html}</span><i></i>`).childNodes[0];
const notesOf = (mml) => readTune(mml).voices.map((notes) => notes.map((it) => [it.key, it.at, it.seconds]));
const loudness = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

/** The pitch of a steady note, from the times at which it rises through 0. */
function hertzOf(samples) {
  const rises = [];
  for (let at = 1; at < samples.length; at++)
    if (samples[at - 1] < 0 && samples[at] >= 0) rises.push(at - samples[at] / (samples[at] - samples[at - 1]));
  return ((rises.length - 1) * RATE) / (rises.at(-1) - rises[0]);
}

/** How much of a MIDI key there is in some samples. */
function strength(samples, key) {
  const turn = (2 * Math.PI * 440 * 2 ** ((key - 69) / 12)) / RATE;
  const part = (wave) => samples.reduce((sum, sample, at) => sum + sample * wave(turn * at), 0);
  return Math.hypot(part(Math.sin), part(Math.cos));
}

test('MML is read by the usual conventions', () => {
  assert.deepEqual(notesOf('q8 c d+8 r8 > e-4. < b#2'), [
    [
      [60, 0, 0.5],
      [63, 0.5, 0.25],
      [75, 1, 0.75],
      [72, 1.75, 1],
    ],
  ]);
  for (const [written, plain] of [
    ['L8 C D4 E', 'c8 d4 e8'],
    ['l4. c d8', 'c4. d8'],
    ['c4&c8 d4^8 e4&8', 'c4. d4. e4.'],
    ['c4..', 'c4^8^16'],
    ['c&d', 'q8 c q7 d'],
    ['[c [d]3 : e] f', 'c ddd e c ddd f'],
    ['MML@ c | d; e,', 'cd, e'],
    ['c t60 d, e f', 'c d2, e f2'],
    ['ｔ１２０　ｃ＃ ＞ｄ', 'c+ o5 d'],
  ])
    assert.deepEqual(notesOf(written), notesOf(plain), written);
});

test('what blog tools and HTML make of a tune is read as it was typed', () => {
  for (const [published, typed] of [
    ['c » d « e', 'c >> d << e'],
    ['c4… b–', 'c4... b--'],
    ['c &amp;gt; d &amp;lt; e&amp;#038;e', 'c > d < e&e'],
    ['d&deg', 'd & d e g'],
    ['c<br />\nd&nbsp;e', 'c d e'],
    ['c4<sup>8d4</sup>8', 'c4^8d4^8'],
    ['c<g4>e<fed>c', 'c < g4 > e < fed > c'],
  ])
    assert.deepEqual(notesOf(mmlIn(element(published))), notesOf(typed), published);
});

test('a mistake is named at its place, with the remedy', () => {
  for (const [mml, place, remedy] of [
    ['cde h4', 'h', /"h", after "cde", means nothing.*c d e f g a b/],
    ['o9 c', 'o9', /from 0 to 8/],
    ['t c', 't', /from 20 to 400/],
    ['c d0', 'd0', /from 1 to 96/],
    ['c4+', '+', /"c\+4\."/],
    ['o8 > c', 'c', /octaves 0 to 8/],
    ['c [de', '[', /End the repeat/],
    ['cd] e', ']', /no \[/],
    ['c2, d2, e2, f2', ',', /at most three/],
    ['c, d, e', ',', /remove the commas/],
    ['C4 D4 C5', 'C5', /write "o5 c"/],
    ['t90 c eb g bb', 'eb', /write "e-"/],
    ['t120 cde, t60 cde', 't60', /one tempo/],
    ['c<b>c', '<', /space after the </],
    ['c<g4 e', '<', /space after the </],
    ['', '', /no notes/],
    ['[[[c]999]999]999', '', /Shorten/],
    ['t20 [c1]20', '', /three minutes/],
  ]) {
    const { en, ja, start = 0, end = 0 } = mistakeInTune(element(mml), 'theme');
    assert.match(en, remedy);
    assert.match(ja, /^<span data-tune="theme">: .*ください/);
    assert.equal(mml.slice(start, end), place, mml);
  }
});

test('every instrument is in tune, and a rest is silent', async () => {
  for (const instrument of [0, 1, 2, 3, 4, 5]) {
    const samples = await render(readTune(`@${instrument} t60 q4 o4 a o2 a o6 c r`), RATE, true);
    assert.equal(samples.length, 4 * RATE);
    for (const [second, hertz] of [440, 110, 1046.5].entries()) {
      const note = samples.subarray((second + 0.05) * RATE, (second + 0.45) * RATE);
      const key = 69 + 12 * Math.log2(hertz / 440);
      const others = [-12, -0.4, 0.4, 12].map((off) => strength(note, key + off));
      assert.ok(strength(note, key) > Math.max(...others), `@${instrument} at ${hertz} Hz`);
      if (instrument === 2) assert.ok(Math.abs(hertzOf(note) / hertz - 1) < 0.001);
    }
    assert.equal(loudness(samples.subarray(3 * RATE)), 0);
  }
});

test('the loudest tune does not clip', async () => {
  const samples = await render(readTune(Array(3).fill('@4 v15 l96 [o2 c]96').join()), RATE, true);
  assert.ok(samples.every((sample) => Math.abs(sample) < 0.95));
});

/** Each tune's bars, beats in a bar, and tempo. */
const SHAPES = {
  sunny: [16, 4, 138],
  calm: [12, 4, 76],
  puzzle: [16, 4, 104],
  quest: [16, 4, 116],
  chase: [16, 4, 168],
  boss: [16, 4, 152],
  spooky: [12, 4, 92],
  space: [12, 4, 108],
  waltz: [24, 3, 156],
  festival: [16, 4, 126],
  shop: [16, 4, 120],
};

test('the tunes are those that the language and the manual name', () => {
  const { tunes } = JSON.parse(read('../../src/rules/vocabulary.json'));
  assert.deepEqual(Object.keys(TUNES), tunes);
  for (const page of ['reference.md', 'reference.ja.md'])
    for (const name of tunes) assert.ok(read(`../../docs/${page}`).includes(`| \`${name}\` |`), name);
});

for (const [name, mml] of Object.entries(TUNES)) {
  test(`${name} has its length, level and melody, and loops without a seam`, async () => {
    const [bars, beats, tempo] = SHAPES[name];
    const seconds = (bars * beats * 60) / tempo;
    for (const voice of mml.split(',')) assert.ok(Math.abs(readTune(`t${tempo}${voice}`).seconds - seconds) < 1e-6);
    const tune = readTune(mml, 4);
    const samples = await render(tune, RATE, true);
    assert.ok(Math.abs(samples.length - seconds * RATE) <= 1);
    assert.ok(loudness(samples) > 0.045 && loudness(samples) < 0.09, `its RMS is ${loudness(samples)}`);
    assert.ok(samples.every((sample) => Math.abs(sample) < 0.5));

    for (const { key, at, seconds } of tune.voices[0]) {
      const note = samples.subarray((at + 0.01) * RATE, (at + Math.min(seconds, 0.15)) * RATE);
      const beside = Math.max(strength(note, key - 1), strength(note, key + 1));
      assert.ok(strength(note, key) > beside, `key ${key} at ${at} s`);
    }

    // A loop is what the middle of the tune is when it is written out twice.
    const again = (notes) => [...notes, ...notes.map((note) => ({ ...note, at: note.at + samples.length / RATE }))];
    const twice = await render({ seconds: 2 * seconds, voices: tune.voices.map(again) }, RATE, false);
    const seam = samples.subarray(0, RATE / 10).map((sample, at) => sample - twice[samples.length + at]);
    assert.ok(loudness(seam) < 1e-4, `its seam is off by ${loudness(seam)}`);
  });
}

for (const format of ['mp3', 'wav', 'flac', 'ogg', 'opus', 'm4a']) {
  test(`a tagged ${format} file loses its tags`, () => {
    const tagged = new Uint8Array(read(`fixtures/workshop/tagged.${format}`));
    const [before, cleaned] = [tagged.slice(), cleanSound('tagged', tagged)];
    assert.ok(Buffer.from(tagged).includes('Hanako'));
    assert.doesNotMatch(Buffer.from(cleaned).toString('latin1'), /Hanako|Osaka|2031/);
    assert.deepEqual(tagged, before);
    assert.deepEqual(cleanSound('again', cleaned), cleaned);
    for (let length = 0; length < tagged.length; length += 97) {
      try {
        cleanSound('cut', tagged.slice(0, length));
      } catch (cause) {
        assert.match(String(cause.words), /cut is not an audio file/);
      }
    }
  });
}

test('chords, quintuplets and runs of notes are no mistakes', () => {
  for (const mml of ['c2, e2, g2', 'l5 cdefg', 'cd eb ga', 'c e b', 't90 c t60 d, t90 e', 't60 t90 c', 'c3 c6 c75'])
    assert.equal(mistakeInTune(element(mml), 'theme'), undefined, mml);
});
