// From navigation to playable on a slow connection: beside other engines, and beside the first release.

import { readFileSync } from 'node:fs';
import { ROOT, sizedPicture, withBrowser } from './lib/browser.js';
import { figure, printTable, ratio } from './lib/table.js';
import { visitInTurns } from './lib/visit.js';

const ENGINES = { 'taco-game': 'taco-game', KAPLAY: 'kaplay', Phaser: 'phaser' };
const BUILDS = ['/target/released/dist', '/dist'];

const tags = (/** @type {string[]} */ ...scenes) =>
  scenes.map((scene) => `<taco-game scene="${scene}"></taco-game>`).join('');
const catcher = /<taco-game[^]*?<\/taco-game>/.exec(readFileSync(`${ROOT}www/games/catcher.html`, 'utf8'))?.[0] ?? '';
/** @type {Record<string, string>} */
const POSTS = {
  ...Object.fromEntries(['box', 'snow', 'breakout', 'maze', 'swarm', 'village'].map((scene) => [scene, tags(scene)])),
  'five games': tags('box', 'snow', 'breakout', 'maze', 'swarm'),
  custom: catcher,
};

/** @type {(folder: string, body: string) => string} */
const post = (folder, body) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <script type="module" src="${folder}/taco-game.js"></script>${body}
  <script type="module">
    await customElements.whenDefined('taco-game');
    await Promise.all([...document.querySelectorAll('taco-game')].map((game) => game.ready));
    requestAnimationFrame(() => (window.playable = performance.now()));
  </script>`;

const made = Object.fromEntries([
  ...['taco', 'cthulhu'].map((name) => [`/sized/${name}.svg`, sizedPicture(name, 80, 60)]),
  ...Object.values(POSTS).flatMap((body, index) =>
    BUILDS.map((folder) => [`${folder}-${index}.html`, post(folder, body)]),
  ),
]);

await withBrowser(made, async (browser, origin) => {
  const demos = await visitInTurns(
    browser,
    Object.values(ENGINES).map((file) => `${origin}/benches/demos/${file}.html`),
    7,
  );
  printTable(
    'From navigation to playable',
    ['Engine', 'KB gzipped', 'Last file in, ms', 'Playable, ms', 'Against taco-game'],
    Object.keys(ENGINES).map((name, i) => [
      name,
      ...[demos[i].kilobytes, demos[i].arrived, demos[i].ms].map(figure),
      ratio(demos[i].ms / demos[0].ms),
    ]),
  );

  const rows = [];
  for (const [index, name] of Object.keys(POSTS).entries()) {
    const builds = name === 'custom' ? BUILDS.slice(1) : BUILDS;
    const [now, first] = (
      await visitInTurns(
        browser,
        builds.map((folder) => `${origin}${folder}-${index}.html`),
        3,
      )
    ).reverse();
    const both = (/** @type {keyof typeof now} */ key) => figure(now[key]) + (first ? ` (${figure(first[key])})` : '');
    rows.push([name, both('inRow'), both('kilobytes'), both('ms'), first ? ratio(now.ms / first.ms) : '']);
  }
  printTable(
    'Each scene, with the first release in brackets',
    ['Page', 'Requests in a row', 'KB gzipped', 'Playable, ms', 'Against the first release'],
    rows,
  );
});
