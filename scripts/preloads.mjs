// Has the site's pages ask for their first game's files at once, as the workshop's exports do.

import { readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { provideDom } from '../www/tester/command/dom.js';
import { mapFiles } from './gallery.mjs';

/** The pages that begin with a game, besides each game's own. */
const PAGES = ['index', 'gallery', 'manual/tutorial', 'manual/tutorial.ja', 'manual/cookbook', 'manual/cookbook.ja'];

/** The `firstArt` of www/element/virtual.d.ts. */
export async function readFirstArt() {
  const css = await readFile('www/styles/6-preload.css', 'utf8');
  /** @type {typeof import('taco:build/first-files').firstArt} */
  const art = {};
  const picturesIn = (/** @type {string} */ value) =>
    [...value.matchAll(/((?:var\(--[\w-]+, )*)url\(builtin:\/([^)]+)|var\((--\w+)\)/g)].flatMap(
      ([, outer, path, role]) => (role ? art[role] : { path, replacedBy: outer.match(/--[\w-]+/g) ?? [] }),
    );
  for (const [, role, value] of css.matchAll(/^ *(--\w+): (.*);/gm)) art[role] = picturesIn(value);
  for (const [, scene, value] of css.matchAll(/\[data-preload='(\w+)'\](?=[^{]*{([^}]*))/g))
    art[scene] = picturesIn(value);
  return art;
}

/**
 * @param {string} out
 * @param {import('esbuild').Plugin} plugin It gives the `taco:` modules.
 */
export async function addPreloads(out, plugin) {
  const entryPoints = ['www/workshop/export/preloads.js'];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false, plugins: [plugin] });
  provideDom();
  /** @type {typeof import('../www/workshop/export/preloads.js')} */
  const { preloadsFor } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const games = (await readdir(join(out, 'games'))).filter((name) => name.endsWith('.html'));
  for (const path of [...PAGES.map((name) => `${name}.html`), ...games.map((name) => `games/${name}`)]) {
    const [html, maps] = [await readFile(join(out, path), 'utf8'), await mapFiles()];
    const withLinks = html.replace(/<script type="module" src="([./]*)taco-game.js"><\/script>/, (script, folder) =>
      [script, ...preloadsFor(html, folder, maps)].join('\n'),
    );
    await writeFile(join(out, path), withLinks);
  }
}
