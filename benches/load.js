// From navigation to playable on a slow connection: beside other engines, and for each scene.

import { readFileSync } from 'node:fs';
import { ROOT, sizedPicture, withBrowser } from './lib/browser.js';
import { figure, printTable, ratio } from './lib/table.js';
import { visitInTurns } from './lib/visit.js';

const ENGINES = { 'taco-game': 'taco-game', 'taco-game, with its links': 'links', KAPLAY: 'kaplay', Phaser: 'phaser' };

const tags = (/** @type {string[]} */ ...scenes) =>
  scenes.map((scene) => `<taco-game scene="${scene}"></taco-game>`).join('');
const catcher = /<taco-game[^]*?<\/taco-game>/.exec(readFileSync(`${ROOT}www/games/catcher.html`, 'utf8'))?.[0] ?? '';
/** @type {Record<string, string>} */
const POSTS = {
  ...Object.fromEntries(['box', 'snow', 'breakout', 'maze', 'swarm', 'village'].map((scene) => [scene, tags(scene)])),
  'five games': tags('box', 'snow', 'breakout', 'maze', 'swarm'),
  custom: catcher,
};

/** @param {string} body */
const post = (body) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <script type="module" src="/dist/taco-game.js"></script>${body}
  <script type="module">
    await customElements.whenDefined('taco-game');
    await Promise.all([...document.querySelectorAll('taco-game')].map((game) => game.ready));
    requestAnimationFrame(() => (window.playable = performance.now()));
  </script>`;

/** The plain page, with the links that the site's first page has for the same game. */
const withLinks = readFileSync(`${ROOT}benches/demos/taco-game.html`, 'utf8').replace(
  '</script>',
  `$&${readFileSync(`${ROOT}dist/index.html`, 'utf8')
    .match(/<link rel="preload".*/g)
    ?.join('')
    .replaceAll('href="', '$&/dist/')}`,
);

const made = Object.fromEntries([
  ['/benches/demos/links.html', withLinks],
  ...['taco', 'cthulhu'].map((name) => [`/sized/${name}.svg`, sizedPicture(name, 80, 60)]),
  ...Object.values(POSTS).map((body, index) => [`/post-${index}.html`, post(body)]),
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

  const names = Object.keys(POSTS);
  const posts = await visitInTurns(
    browser,
    names.map((_, index) => `${origin}/post-${index}.html`),
    3,
  );
  printTable(
    'Each scene',
    ['Page', 'Requests in a row', 'KB gzipped', 'Playable, ms'],
    posts.map(({ inRow, kilobytes, ms }, index) => [names[index], ...[inRow, kilobytes, ms].map(figure)]),
  );
});
