// Plays an installed copy of the element with real keys.

import assert from 'node:assert/strict';
import { frames, open, playerOf, stageOf, stateOf } from '../e2e/harness.js';

export const SCENES = ['move', 'box', 'circle', 'snow', 'breakout', 'maze', 'village', 'swarm'];
const WAYS = [
  ['ArrowRight', 'x', 1],
  ['ArrowDown', 'y', 1],
  ['ArrowLeft', 'x', -1],
];

/** Opens any address, as the harness's `open` does a post. `asked` lists the requests, apart from data: URLs. */
export async function visit(t, browser, url) {
  const { page, problems } = await open(t, browser, '', { script: '', wait: false });
  const asked = [];
  page.on('request', (request) => request.url().startsWith('data:') || asked.push(request.url()));
  await page.goto(url);
  await page.evaluate(() => customElements.whenDefined('taco-game').then(() => {}));
  return { page, problems, asked };
}

/** The game in a page or frame must answer an arrow key, and every picture that it shows must load. */
export async function play(page) {
  await page.evaluate(() => game.ready);
  const { scene } = await stateOf(page);
  assert.ok(await steers(page), `${scene} answers no arrow key`);
  const pictures = await page.evaluate(loadPictures);
  assert.ok(pictures.length, `${scene} shows no picture`);
  assert.deepEqual(
    pictures.filter(({ loads }) => !loads),
    [],
    scene,
  );
}

/** Plays each scene in the page's game, and gives the state that each ended in. */
export async function playEveryScene(page) {
  const states = [];
  for (const scene of SCENES) {
    await page.evaluate(
      (scene) => Object.entries({ scene, seed: 1, count: 20 }).forEach((pair) => game.setAttribute(...pair)),
      scene,
    );
    await play(page);
    states.push(await stateOf(page));
    assert.equal(states.at(-1).scene, scene);
    if (scene === 'village') assert.ok(states.at(-1).map.layers.length > 1, 'the village has its Tiled map');
  }
  return states;
}

/** A wall may be in the way of the first keys. */
async function steers(page) {
  const { keyboard } = page.page?.() ?? page;
  await stageOf(page).focus();
  await frames(page);
  for (const [key, axis, sign] of WAYS) {
    const [start, { tick }] = [await playerOf(page), await stateOf(page)];
    await keyboard.down(key);
    await page.evaluate(async (goal) => {
      for (let left = 600; left && game.state.tick < goal; left--) await frames_pass(1);
    }, tick + 20);
    await keyboard.up(key);
    if (((await playerOf(page))[axis] - start[axis]) * sign >= 5) return true;
  }
  return false;
}

/** Runs in the page. A dev server answers a missing file with its index page, so the status says nothing. */
function loadPictures() {
  const styles = [...game.shadowRoot.querySelectorAll('*')].flatMap((element) =>
    [null, '::before'].map((part) => getComputedStyle(element, part)),
  );
  const urls = styles.flatMap(({ backgroundImage }) =>
    [...backgroundImage.matchAll(/url\("(.*?)"\)/g)].map(([, url]) => url),
  );
  const load = (src) =>
    Object.assign(new Image(), { src })
      .decode()
      .then(
        () => true,
        () => false,
      );
  return Promise.all([...new Set(urls)].map(async (url) => ({ url: url.slice(0, 200), loads: await load(url) })));
}
