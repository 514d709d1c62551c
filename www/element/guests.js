// Finds the scenes that other crates register. Loaded for a page that names a scene that isn't built in.

import { refusal } from './refusal.js';

/** The version of the calls between this shell and an engine, as in src/web/provide.js. */
const EDGE = 2;
/** A module that has not arrived by then is taken to have failed. */
const WAIT_MS = 15_000;

/**
 * Adds to `scenes` until the one named is among them. It waits for the page's scripts to run.
 * @param {string} name
 * @param {Map<string, import('./engines.js').SceneInfo>} scenes
 */
export async function findGuest(name, scenes) {
  if (document.readyState !== 'complete') {
    await new Promise((resolve) =>
      ['DOMContentLoaded', 'load'].forEach((type) => addEventListener(type, resolve, { once: true })),
    );
  }
  /** @type {Promise<{ edge: number, engine: any }>[]} */
  const guests = /** @type {any} */ (globalThis)[Symbol.for('taco-game.guests')] ?? [];
  let isOfAnotherVersion = false;
  await new Promise((resolve) => {
    const arrivals = guests.map(async (guest) => {
      const { edge, engine } = await guest;
      for (const scene of engine.scenes()) {
        if (edge !== EDGE) isOfAnotherVersion ||= scene.name === name;
        else if (!scenes.has(scene.name)) scenes.set(scene.name, { ...scene, engine });
      }
      if (scenes.has(name)) resolve(null);
    });
    Promise.all(arrivals).then(resolve);
    setTimeout(resolve, WAIT_MS);
  });
  if (scenes.has(name)) return;
  if (isOfAnotherVersion) {
    throw refusal(
      `Scene "${name}" was built for another version of taco-game.js. Build it again, or upload the files of the version that its crate uses.`,
      `シーン「${name}」は、別の版の taco-game.js 用です。ビルドし直すか、クレートと同じ版のファイルをアップロードしてください。`,
    );
  }
  const names = [...scenes.keys()].join(', ');
  throw refusal(
    `There is no scene "${name}". Set scene to one of: ${names}.`,
    `「${name}」というシーンはありません。scene は次から選んでください: ${names}`,
    { attribute: 'scene' },
  );
}
