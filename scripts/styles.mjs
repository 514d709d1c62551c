// Sorts the stylesheets into what every game needs and what goes with a scene.

import { readFile, readdir } from 'node:fs/promises';

/** A scene's `:host` rule gives its size, which is needed before its module has loaded. */
const SIZE_RULE = /^(@.*\s+)?:host[^]*?^\}/gm;

/** @param {string} folder */
async function sheetsIn(folder) {
  const names = (await readdir(folder)).filter((name) => name.endsWith('.css')).sort();
  return Promise.all(names.map((name) => readFile(`${folder}/${name}`, 'utf8')));
}

/**
 * @param {(css: string) => Promise<string> | string} finish Applied to each text, to minify it.
 * @returns {Promise<{ shared: string, of: (scenes: string[]) => string }>}
 */
export async function readStyles(finish) {
  const scenes = await sheetsIn('www/styles/scenes');
  const shared = [...(await sheetsIn('www/styles')), ...scenes.flatMap((css) => css.match(SIZE_RULE) ?? [])];
  const finished = await Promise.all(scenes.map((css) => finish(css.replace(SIZE_RULE, ''))));
  return {
    shared: await finish(shared.join('')),
    of: (names) => finished.filter((_, index) => names.some((name) => scenes[index].includes(`[data-scene='${name}']`))).join(''),
  };
}
