// Music and the author's own sounds: when they load and play, in a page and in the workshop.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { cleanSound } from '../../www/workshop/export/sounds.js';
import { frames, launch, open, stageOf, tap } from './harness.js';
import { button, until } from './probes.js';
import { fromDisk, openWorkshop, sample, storedFiles, unpacked } from './workshop.js';

const browser = await launch();
after(() => browser.close());

/** Lists in `sources` each buffer that has begun to play, and has the audio's `context`. */
function listen() {
  Object.assign(window, { sources: [], warnings: [] });
  addEventListener('taco-warning', ({ detail }) => window.warnings.push(detail.message));
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.context = this.context;
    window.sources.push(this);
    start.apply(this, times);
  };
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.stop = function (...times) {
    window.sources = window.sources.filter((source) => source !== this);
    stop.apply(this, times);
  };
}

/** Waits until just the loops of these lengths are playing. */
const loops = (page, ...seconds) =>
  until(
    page,
    (seconds) => `${window.sources.filter((it) => it.loop).map((it) => it.buffer.duration.toFixed(1))}` === seconds,
    `${seconds.map((it) => it.toFixed(1))}`,
  );
const becomes = (page, state) => until(page, (state) => window.context.state === state, state);

const game = (children) =>
  `<taco-game scene="custom"><i data-role="player" data-x="9" data-steer="x"></i>${children}</taco-game>`;
const MEOW = '<audio data-sound="meow" src="meow.wav" preload="none" controls></audio>';
const THEME = '<span data-tune="theme">t120 o4 l8 cdeg2 r8</span>';
const files = { '/blog/post/meow.wav': readFileSync(sample('tagged.wav')), '/blog/post/words.wav': 'No sound.' };

test('music loads when the reader asks, follows the game, and waits while it is paused or out of view', async (t) => {
  const rules = `<i data-when="start" data-then="music theme"></i><i data-when="press up" data-then="music shop"></i>
    <i data-when="press down" data-then="sound meow pitch 12"></i>`;
  const body = `${game(THEME + MEOW + rules)}<svg height="3000"></svg>`;
  const { page, requests, problems } = await open(t, browser, body, { files, init: listen });
  await stageOf(page).focus();
  await tap(page, 'ArrowLeft');
  await until(page, () => window.game.state.tick > 5);
  assert.doesNotMatch(requests.join(), /sound|music|meow/);
  assert.ok(!(await page.locator('audio').isVisible()));

  await button(page, 'Sound').click();
  await loops(page, 2);
  await stageOf(page).focus();
  await tap(page, 'ArrowUp');
  await loops(page, 32);
  await until(page, () => {
    window.game.run('sound meow pitch 12');
    return window.sources.some((it) => it.playbackRate.value === 2);
  });

  await page.evaluate(() => (window.first = window.sources.find((it) => it.loop)));
  await tap(page, 'Escape');
  await becomes(page, 'suspended');
  await tap(page, 'ArrowLeft');
  await becomes(page, 'running');
  assert.ok(await page.evaluate(() => window.sources.includes(window.first)));
  await page.evaluate(() => scrollTo(0, 2000));
  await becomes(page, 'suspended');
  await page.evaluate(() => scrollTo(0, 0));
  // Keys are the page's until the game has seen that it is in view again.
  await frames(page, 3);
  await button(page, 'Resume').click();
  await becomes(page, 'running');

  await page.evaluate(() => window.game.run('win'));
  await loops(page);
  await page.evaluate(() => (window.game.reset(), window.game.step(1)));
  await loops(page, 2);
  await page.evaluate(() => (document.querySelector('[data-tune]').textContent = 'c1 c2'));
  await page.evaluate(async () => (await window.game.ready, window.game.step(1)));
  await loops(page, 3);
  assert.deepEqual([problems, await page.evaluate(() => window.warnings)], [[], []]);
});

test("a replay has the tune of the tick that it is at, and an author's autoplay is undone", async (t) => {
  const rules =
    '<i data-when="start" data-then="music theme"></i><i data-when="clock > 60" data-then="music meow"></i>';
  const body = game(THEME + MEOW.replace('preload="none"', 'autoplay') + rules);
  const { page } = await open(t, browser, body, { files, init: listen });
  assert.deepEqual(await page.locator('audio').evaluate((it) => [it.paused, it.autoplay, it.preload]), [
    true,
    false,
    'none',
  ]);
  await page.evaluate(() => {
    window.game.step(7200);
    window.game.setAttribute('replay', window.game.recording);
    return window.game.ready;
  });
  await button(page, 'Sound').click();
  for (const [tick, seconds] of [
    [3700, 0.3],
    [10, 2],
  ]) {
    await page.getByRole('slider').fill(String(tick));
    await until(page, (tick) => window.game.state.tick === tick, tick);
    await button(page, 'Play the replay').click();
    await loops(page, seconds);
  }
});

test('a file that is missing or no audio is named, the game plays on, and it is tried again later', async (t) => {
  const audio = ['lost', 'words'].map((name) => MEOW.replaceAll('meow', name)).join('');
  const body = game(`${audio}<i data-when="start" data-then="music lost, sound words"></i>`);
  const { page } = await open(t, browser, body, { files, init: listen });
  await button(page, 'Sound').click();
  await stageOf(page).focus();
  await tap(page, 'ArrowLeft');
  await until(page, () => window.warnings.length === 2);
  const warnings = await page.evaluate(() => window.warnings.join('\n'));
  assert.match(warnings, /lost\.wav \(HTTP 404\)/);
  assert.match(warnings, /words\.wav is not audio.*MP3 or WAV/);
  await page.route('**/lost.wav', (route) => route.fulfill({ path: sample('tagged.wav') }));
  await button(page, 'Sound').click();
  await button(page, 'Sound').click();
  await loops(page, 0.3);
});

test('a mistake in a tune is named before play, even one that has swallowed the next child', async (t) => {
  const rule = '<i data-when="start" data-then="music theme"></i>';
  const { page } = await open(
    t,
    browser,
    ['cdx', 'c<g4'].map((mml) => game(THEME.replace(/t120.*r8/, mml) + rule)).join(''),
  );
  const messages = await page.evaluate(() => window.events.map(({ message }) => message).join('\n'));
  assert.match(messages, /data-tune="theme">: "x", after "cd", means nothing/);
  assert.match(messages, /"<g4", after "c", is read as an HTML tag/);
});

test('a file without its tags sounds as it did', async (t) => {
  const { page } = await open(t, browser, '');
  for (const format of ['mp3', 'wav', 'flac', 'ogg', 'opus', 'm4a']) {
    const tagged = new Uint8Array(readFileSync(sample(`tagged.${format}`)));
    const decode = (bytes) =>
      new OfflineAudioContext(1, 1, 8000).decodeAudioData(new Uint8Array(bytes).buffer).then(
        (buffer) => [...buffer.getChannelData(0).subarray(0, 2400)],
        () => [],
      );
    const before = await page.evaluate(decode, [...tagged]);
    // Some builds of Chromium lack AAC.
    if (format === 'm4a' && !before.length) t.diagnostic('This browser plays no M4A.');
    else assert.ok(Math.max(...before) > 0.05, format);
    assert.deepEqual(await page.evaluate(decode, [...cleanSound(format, tagged)]), before, format);
  }
});

test('the workshop points at a wrong note, and takes a dropped file into its draft and its exports', async (t) => {
  const shop = await openWorkshop(t, browser, '', { init: listen });
  const { page } = shop;
  const rule = (name) => `<i data-when="start" data-then="music ${name}"></i>`;
  for (const [mml, marked, remedy] of [
    ['c &gt; o9 d', 'o9', /from 0 to 8/],
    ['c<b>c', '<b', /write a space after it/],
  ]) {
    await shop.write(game(`<span data-tune="theme">${mml}</span>${rule('theme')}`));
    assert.match((await shop.mistakes())[0], remedy);
    assert.equal((await page.locator('.cm-content .culprit').allTextContents()).join(''), marked);
  }

  await shop.write(game(rule('tagged')));
  await shop.drop('#editor', [sample('tagged.wav')]);
  await page.getByText('A rule can play it with “sound tagged”').waitFor();
  assert.match(await shop.html(), /<audio data-sound="tagged" src="tagged.wav" preload="none"><\/audio>/);
  await until(page, () => !document.querySelector('#problems span'));
  const plays = async (element) => {
    await element.getByRole('button', { name: 'Sound', exact: true }).click();
    await element.evaluate(async (game) => {
      game.step(1);
      while (!window.sources.some((it) => it.loop)) await new Promise((resolve) => setTimeout(resolve, 20));
    });
  };
  await shop.settled();
  await plays(shop.game);

  await shop.saved();
  const clean = Buffer.from(cleanSound('', new Uint8Array(readFileSync(sample('tagged.wav')))));
  assert.deepEqual(await page.evaluate(storedFiles), { 'tagged.wav': clean.toString('base64') });
  const zip = await unpacked(await shop.download('download-zip'), '');
  assert.ok(clean.equals(zip['tagged.wav']) && zip['taco-music.js']);
  const offline = await fromDisk(t, browser, await shop.download('download-file'));
  await offline.page.evaluate(listen);
  await plays(offline.game);
  assert.deepEqual([shop.problems, offline.problems, offline.asked], [[], [], []]);
});
