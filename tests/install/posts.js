// Posts as authors write them, and the games that they mean.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../e2e/harness.js';
import { textOf } from './manual.js';

const sample = (name) => textOf(`tests/install/posts/${name}.md`).trim();
export const maze = (inside, attributes = '') => `<taco-game scene="maze"${attributes}>${inside}</taco-game>`;
export const custom = (inside, attributes = '') => `<taco-game scene="custom"${attributes}>${inside}</taco-game>`;
export const pre = (rows, indent = '') =>
  `\n${indent}<pre>\n${rows.replace(/^(?=.)/gm, indent + indent)}\n${indent}</pre>\n`;
const lines = (elements, indent = '  ') => elements.map((element) => indent + element).join('\n');

export const ROWS = 'P.o#.\n.#...\n...#G';
export const PLAIN = maze(pre(ROWS));
const FENCE = '```';
const [PLAYER, WALL, GOAL] = [
  '<span data-role="player" data-x="0" data-y="0">🐙</span>',
  '<div data-role="wall" data-x="100" data-y="0" data-w="20" data-h="90"></div>',
  '<span data-role="goal" data-x="200" data-y="0">🏁</span>',
];

/**
 * Each post's `text`, and the clean HTML of the game that it `means` if that differs. `says` maps a pattern
 * of tools' names to the message that they must lead to. Every other tool must give the game, in silence.
 * `maySay` allows either. `without` is a pattern of the tools that object to the text themselves.
 */
const MAZES = {
  'one-line': { text: sample('one-line'), means: PLAIN },
  'under-a-paragraph': { text: sample('under-a-paragraph'), means: PLAIN },
  'blank-row': { text: sample('blank-row'), says: { '^(?!WordPress|pandoc)': /blank line.*as dots/ } },
  'long-runs': {
    text: '<taco-game scene="maze"><pre>\nP....#\n.#.#.G\n</pre></taco-game>',
    says: { typographer: /typographer.*level attribute/ },
  },
  'wall-rows': { text: maze(pre('#####\n#P.G#\n# . #\n#####')), says: { MDX: /heading.*level attribute/ } },
  'heading-row': { text: maze(pre('P.o#.\n\n# ..G')), says: { '^(?!WordPress|pandoc)': /heading.*level attribute/ } },
  'leading-spaces': { text: maze(pre('P.o#.\n  ..G', '  ')), says: { MDX: /differ in length.*dots/ } },
  'two-levels': { text: `Two:\n${maze(pre('P..G', '  ') + pre(ROWS, '  '))}` },
  'with-fallback': { text: maze(`\n<p>No game here.</p>${pre(ROWS)}`) },
  'long-fallback': {
    text: `Play:\n${maze(`\n<div>No game here.</div>\n<p>Sorry.</p>${pre(ROWS)}`)}`,
    says: { '^(?!MDX|pandoc)': /outside its tag.*level attribute/ },
  },
  fenced: { text: maze(`\n\n${FENCE}text\n${ROWS}\n${FENCE}\n\n`), means: PLAIN },
  'fenced-tight': { text: maze(`\n${FENCE}\n${ROWS}\n${FENCE}\n`), means: PLAIN },
  'no-pre': { text: maze(`\n${ROWS}\n`), means: PLAIN },
  level: { text: `Play ${maze('', ' level="P.o#./.#.../...#G"')}`, means: PLAIN },
  'level-with-two': { text: maze('', ' level="P..G/---/P.o#./.#.../...#G"'), means: maze(pre('P..G') + pre(ROWS)) },
  'long-tag': { text: maze(pre(ROWS, '  '), '\n  heading="Mine"\n  help="Go."') },
  'in-a-list': { text: `1. Play:\n\n${PLAIN.replace(/^/gm, '   ')}`, means: PLAIN },
  'in-a-quote': { text: PLAIN.replace(/^/gm, '> '), means: PLAIN, without: 'WordPress' },
  'in-a-figure': { text: `<figure>\n${PLAIN}\n<figcaption>Mine</figcaption>\n</figure>`, means: PLAIN },
  'two-games': { text: `One:\n${PLAIN}\n\nTwo:\n${maze(pre('P..G'))}`, means: PLAIN },
  'windows-lines': { text: `Play:\n${PLAIN}`.replaceAll('\n', '\r\n'), means: PLAIN },
  'spaced-sprites': { text: maze(`\n\n${WALL}\n\n${PLAYER}\n\n${GOAL}\n`) },
  'sprites-under-a-paragraph': { text: `Play:\n${maze(`\n${lines([PLAYER, WALL, GOAL])}\n`)}` },
  'indented-sprite': {
    text: maze(`\n    ${PLAYER}\n\n    ${GOAL}\n`),
    says: { '^(?!WordPress|MDX|Eleventy)': /code block.*Remove the blank lines/ },
  },
  'self-closed': {
    text: `<taco-game scene="maze" />\n\nSome words.\n\n${FENCE}\nlet a = 1;\n${FENCE}`,
    means: maze(''),
  },
  'self-closed-sprites': {
    text: maze(
      `\n${lines([PLAYER, GOAL, WALL.replace('></div>', ' />'), WALL.replace('100', '140').replace('></div>', ' />')])}\n`,
    ),
    means: maze(PLAYER + GOAL + WALL + WALL.replace('100', '140')),
  },
  'sample-after': { text: `${maze('')}\n\n${FENCE}js\ngame.step(1);\n${FENCE}`, means: maze('') },
  'sample-as-fallback': {
    text: `<taco-game>\n\n${FENCE}js\ngame.step(1);\n${FENCE}\n\n</taco-game>`,
    means: '<taco-game></taco-game>',
  },
  bricks: { text: 'Play:\n<taco-game scene="breakout"><pre>\n2.22.2\n.2##2.\n</pre></taco-game>' },
};

const KINDS = [
  '<span data-role="player" data-char="P" data-steer="xy" data-speed="200" data-camera>🐙</span>',
  '<span data-role="wall" data-char="#" data-solid></span>',
  '<span data-role="star" data-char="*">⭐</span>',
  '<span data-role="ball" data-x="70" data-y="40" data-w="8" data-h="8" data-vx="100..200" data-bounce></span>',
  '<span data-role="crab" data-x="128" data-y="32" data-move="wander" data-step>🦀</span>',
];
const RULES = [
  '<span data-counter="lives" data-start="3">Lives</span>',
  '<span data-when="player hits star" data-if="lives > 0" data-then="remove star, score + 1, ball.vx * -1">Got one!</span>',
  '<span data-when="every 0.5s" data-if="lives < 9" data-then="lives + 1"></span>',
];
const ROOM = '#######\n#P.*..#\n#...#.#\n#######';
export const PARTS = `\n${lines([...KINDS, ...RULES])}\n`;
export const OWN = custom(pre(ROOM) + PARTS);
const STARS = 'P.*.*.\n.*..*#';

const ART = (indent) =>
  `<pre data-role="kite" data-x="96" data-y="32" data-pixels="r red, * gold" data-frames="2">\n${'..r.. ....r\n.*r*. ..rr.\n..r.. r....'.replace(/^/gm, indent + indent)}\n${indent}</pre>`;

const OWN_GAMES = {
  'own-art': { text: custom(`\n  ${ART('  ')}${pre(ROOM, '  ')}${PARTS.slice(1)}`) },
  'own-art-under-a-paragraph': {
    text: `Play:\n${custom(`\n${lines(KINDS)}\n${ART('')}${pre(ROOM)}${lines(RULES)}\n`)}`,
  },
  'own-art-in-a-line': {
    text: `<taco-game scene="custom">${ART('')}${pre(ROOM)}${PARTS.slice(1)}</taco-game>`,
    says: { typographer: /pixel art for prose.*begins a line/ },
  },
  own: { text: custom(pre(ROOM, '  ') + PARTS.slice(1)) },
  'own-level': { text: custom(PARTS, ` level="${ROOM.replaceAll('\n', '/')}"`), means: OWN },
  'own-fenced': { text: custom(`\n\n${FENCE}\n${ROOM}\n${FENCE}\n${PARTS}\n`), means: OWN },
  'own-grid-last': { text: custom(PARTS.trimEnd() + pre(ROOM, '  ')), means: OWN },
  'own-in-groups': { text: custom(`${pre(ROOM, '  ')}\n${lines(KINDS)}\n\n${lines(RULES)}\n`), means: OWN },
  'own-with-comments': {
    text: custom(`\n  <!-- Kinds -->\n${lines(KINDS)}\n\n  <!-- Rules -->\n${lines(RULES)}\n${pre(ROOM, '  ')}`),
    means: OWN,
  },
  'own-under-a-paragraph': {
    text: `Play:\n${custom(`\n${lines(KINDS)}${pre(ROOM, '  ')}${lines(RULES)}\n`)}`,
    means: OWN,
  },
  'own-groups-under-a-paragraph': {
    text: `Play:\n${custom(`\n${lines(KINDS)}\n\n${lines(RULES)}\n${pre(ROOM, '  ')}`)}`,
    means: OWN,
  },
  'own-with-a-style': {
    text: `Play:\n${custom(`\n${lines(KINDS)}\n<style>i { color: red }</style>${pre(ROOM)}${lines(RULES)}\n`)}`,
    means: OWN,
    without: 'MDX',
  },
  'own-with-fallback': {
    text: `Play:\n${custom(`\n${lines(KINDS)}\n<div>No game here.</div>\n<p>Sorry.</p>${pre(ROOM)}${lines(RULES)}\n`)}`,
    means: OWN,
  },
  'own-long-tag': {
    text: custom(`${pre(ROOM, '  ')}${lines(KINDS)}\n\n${lines(RULES)}\n`, '\n  heading="Mine"\n  help="Go."'),
  },
  'own-long-children': {
    text: custom(pre(ROOM, '  ') + PARTS.replaceAll('" data-', '"\n    data-')),
    means: OWN,
    says: { WordPress: /> inside an attribute.*&gt;/ },
  },
  'own-escaped': {
    text: custom(pre(ROOM, '  ') + PARTS.replace(' > ', ' &gt; ').replaceAll('" data-', '"\n    data-')),
    means: OWN,
  },
  'own-divs': { text: `Play:\n${custom(PARTS.replaceAll('span', 'div').trimEnd() + pre(ROOM))}`, means: OWN },
  'own-paragraphs': { text: custom(pre(ROOM) + PARTS.slice(1).replaceAll('span', 'p')), means: OWN },
  'own-self-closed': { text: custom(PARTS.replaceAll('></span>', ' />').trimEnd() + pre(ROOM)), means: OWN },
  'own-unclosed': {
    text: custom(pre(ROOM) + PARTS.slice(1).replace('⭐</span>', '⭐')),
    means: OWN,
    without: 'MDX|mdBook',
  },
  'own-indented': {
    text: custom(`${pre(ROOM)}${lines(KINDS, '    ')}\n\n${lines(RULES, '    ')}\n`),
    means: OWN,
    says: { '^(?!WordPress|MDX|Eleventy)': /code block.*Remove the blank lines/ },
  },
  'own-four-spaces': {
    text: sample('four-spaces'),
    says: { pandoc: /code block.*fewer than four spaces/ },
    maySay: { MDX: /level attribute/ },
  },
  'own-stars': {
    text: `<taco-game scene="custom"><pre>\n${STARS}\n</pre>${PARTS}</taco-game>`,
    says: { typographer: /typographer.*level attribute/ },
  },
  'own-symbols': {
    text: `<taco-game scene="custom"><pre>\nP.\\#..\n.\`.\`.*\n</pre>${PARTS}<span data-role="ramp" data-char="\\"></span><span data-role="drip" data-char="\`"></span></taco-game>`,
    says: { '^(?!WordPress|pandoc)': /code or emphasis.*level attribute/ },
  },
  'own-floor': {
    text: custom(`${pre('P...*.\n======\n#.....')}${PARTS.slice(1)}<span data-role="floor" data-char="="></span>\n`),
    says: { MDX: /heading.*level attribute/ },
  },
  'own-ledges': {
    text: `<taco-game scene="custom"><pre>\nP.*...\n--..--\n#....#\n</pre>${PARTS}<span data-role="ledge" data-char="-"></span></taco-game>`,
    says: { 'typographer|Hugo|mdBook': /typographer.*level attribute/ },
  },
};

/** The games in a page of the manual. Scripts belong in the site's template, and a file named by `src` is not at hand. */
function gamesIn(path) {
  const blocks = existsSync(join(ROOT, path))
    ? (textOf(path).match(/(?<=^```(?:html|markdown)\n)[^]*?(?=^```$)/gm) ?? [])
    : [];
  const games = blocks.flatMap((html) => html.match(/<taco-game(?![^>]* (src|replay)=)[^]*?<\/taco-game>/g) ?? []);
  // The manual tells MDX's users to give a grid in the level attribute.
  return games.map((text, index) => [
    `${path.replace(/\W/g, '-').toLowerCase()}-${index}`,
    { text, maySay: { MDX: /level attribute/ } },
  ]);
}

const MANUAL = ['README.md', ...['embedding', 'levels', 'tutorial', 'reference'].map((name) => `docs/${name}.md`)];

export const POSTS = { ...MAZES, ...OWN_GAMES, ...Object.fromEntries(MANUAL.flatMap(gamesIn)) };
