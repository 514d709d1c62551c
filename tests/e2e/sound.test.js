// Sound: what the cues sound like, and when a game may make any.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, stageOf, tap } from './harness.js';
import { button, tag, until, visitor } from './probes.js';

const visit = await visitor();
const NAMES = ['coin', 'jump', 'hit', 'hurt', 'shoot', 'boom', 'bounce', 'splash', 'power', 'click', 'win', 'lose'];

/** Runs in the page: a second of the cues played together, as its peak, its loudness and a picture of it in time and pitch. */
async function render([script, names]) {
  const { Synth } = await import(script);
  const context = new OfflineAudioContext(1, 66_150, 44_100);
  const synth = new Synth(context);
  names.forEach((name) => synth.play(name));
  const samples = (await context.startRendering()).getChannelData(0);
  const slices = Array.from({ length: 60 }, (_, index) => samples.subarray(index * 1102, (index + 1) * 1102));
  const strength = (slice, hertz) => {
    const part = (wave) =>
      slice.reduce((sum, sample, at) => sum + sample * wave((2 * Math.PI * hertz * at) / 44_100), 0);
    return Math.hypot(part(Math.sin), part(Math.cos));
  };
  const loudness = slices.map((slice) => Math.hypot(...slice) / Math.sqrt(slice.length));
  const picture = slices
    .slice(0, 24)
    .flatMap((slice) => Array.from({ length: 50 }, (_, band) => strength(slice, 40 + band * 40)));
  return { peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0), loudness, picture };
}

test('each cue is audible, short, not clipped, and unlike the others', async (t) => {
  const { page } = await visit(t, '');
  const script = `${GAMES}taco-sound.js`;
  assert.deepEqual(
    (await page.evaluate(async (script) => Object.keys((await import(script)).SOUNDS), script)).sort(),
    NAMES.toSorted(),
  );
  const pictures = [];
  for (const name of NAMES) {
    const { peak, loudness, picture } = await page.evaluate(render, [script, [name]]);
    assert.ok(Math.max(...loudness) > 0.02, `${name} is only ${Math.max(...loudness)} loud`);
    assert.ok(peak < 0.9, `${name} peaks at ${peak}`);
    assert.equal(loudness.at(-1), 0, `${name} goes on`);
    for (const [other, earlier] of pictures) {
      const likeness =
        picture.reduce((sum, value, at) => sum + value * earlier[at], 0) /
        Math.hypot(...picture) /
        Math.hypot(...earlier);
      assert.ok(likeness < 0.8, `${name} is ${likeness} like ${other}`);
    }
    pictures.push([name, picture]);
  }
  const { peak } = await page.evaluate(render, [script, NAMES]);
  assert.ok(peak < 1, `all at once peak at ${peak}`);
});

/** Lists the page's audio contexts in `contexts`, and counts the notes that begin in `notes`. */
function listen() {
  Object.assign(window, { contexts: [], notes: 0 });
  window.AudioContext = class extends AudioContext {
    constructor() {
      window.contexts.push(super());
    }
  };
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (...times) {
    window.notes++;
    start.apply(this, times);
  };
}

const hit = (page) => page.evaluate(() => (game.reset(), game.step(30, ['right']), game.state.hit));
const audio = (page) => page.evaluate(() => ({ contexts: window.contexts.length, notes: window.notes }));
const becomes = (page, state) => until(page, (state) => window.contexts[0]?.state === state, state);

test('nothing of audio exists until the reader turns it on, and it stops when turned off', async (t) => {
  const { page, requests, problems } = await visit(t, tag('box'), { init: listen });
  await stageOf(page).click();
  assert.ok(await hit(page));
  assert.deepEqual(await audio(page), { contexts: 0, notes: 0 });
  assert.deepEqual(
    requests.filter((path) => path.includes('sound')),
    [],
  );

  await button(page, 'Sound').click();
  assert.equal(await button(page, 'Sound').getAttribute('aria-pressed'), 'true');
  await until(page, () => window.notes === 1);
  await becomes(page, 'running');
  await hit(page);
  await until(page, () => window.notes > 1);

  await button(page, 'Sound').click();
  await becomes(page, 'suspended');
  const before = await audio(page);
  await hit(page);
  assert.deepEqual(await audio(page), before);
  assert.deepEqual(problems, []);
});

test('with `sound` it is on from the first press, and silent when paused, out of view or removed', async (t) => {
  const { page, requests } = await visit(t, `${tag('box', 'sound')}<div style="height: 3000px"></div>`, {
    init: listen,
  });
  await hit(page);
  assert.deepEqual(
    [await audio(page), requests.filter((path) => path.includes('sound'))],
    [{ contexts: 0, notes: 0 }, []],
  );
  await stageOf(page).focus();
  await tap(page, 'ArrowLeft');
  await becomes(page, 'running');
  await tap(page, 'Escape');
  await becomes(page, 'suspended');
  await hit(page);
  await until(page, () => window.notes > 0 && window.contexts[0].state === 'running');

  await page.evaluate(() => scrollTo(0, 2000));
  await becomes(page, 'suspended');
  const before = await audio(page);
  await hit(page);
  assert.deepEqual(await audio(page), before);
  await page.evaluate(() => game.remove());
  await becomes(page, 'closed');
});

test('a sound script that was not uploaded is named, and the game plays on', async (t) => {
  const { page } = await visit(t, tag('box'));
  await page.route('**/taco-sound.js*', (route) => route.fulfill({ status: 404 }));
  await page.evaluate(() => game.addEventListener('taco-warning', ({ detail }) => (window.warning = detail.message)));
  await button(page, 'Sound').click();
  await until(page, () => window.warning?.includes('taco-sound.js'));
  assert.equal(await button(page, 'Sound').getAttribute('aria-pressed'), 'false');
  assert.ok(await hit(page));
});

test('after an interruption, as by a call on an iPhone, the next press brings sound back', async (t) => {
  const { page } = await visit(t, tag('box'), { init: listen });
  await button(page, 'Sound').click();
  await becomes(page, 'running');
  await page.evaluate(async () => {
    const [context] = window.contexts;
    await context.suspend();
    Object.defineProperty(context, 'state', { value: 'interrupted', configurable: true });
    context.resume = () => (delete context.state, AudioContext.prototype.resume.call(context));
  });
  await tap(page, 'ArrowLeft');
  await becomes(page, 'running');
});

test("the reader's own choice of sound passes an iPhone's silent switch, and the author's doesn't", async (t) => {
  const { page } = await visit(t, tag('box', 'sound'), { init: listen });
  await page.evaluate(() => (navigator.audioSession = { type: 'auto' }));
  const types = [];
  for (const target of [stageOf(page), ...Array(3).fill(button(page, 'Sound'))]) {
    await target.click();
    types.push(await page.evaluate(() => navigator.audioSession.type));
  }
  assert.deepEqual(types, ['auto', 'auto', 'playback', 'auto']);
});

test('a gamepad alone starts sound', async (t) => {
  const { page } = await visit(t, tag('box', 'sound'), { init: listen });
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ buttons: [], axes: [1, 0], mapping: 'standard' }];
    game.focus();
  });
  await until(page, () => window.notes > 0);
});
