// Things that come with their rules, so that a game plays from its first few taps.

import { say } from '../common/dom.js';
import { addBody } from './bodies.js';
import { addChildren, freeName, heroOf, tagsOf } from './cast.js';
import { declared } from './names.js';
import { escaped, folded, partsWith, quoted, valueOf } from './outline.js';

/** @typedef {import('../common/dom.js').Words} Words */
/** @typedef {import('./outline.js').Outline} Outline */

/**
 * @typedef {object} Kind
 * @property {Words} name
 * @property {string} [text] Its picture.
 * @property {string} [paint] Or its background.
 * @property {string} [has] Its attributes.
 * @property {string} [char]
 * @property {import('./bodies.js').Wish} [at] Without it, only rules make one.
 */

/**
 * @typedef {object} ReadyMade In its rules and attributes, $0 and $1 are its kinds, and $hero is the reader's.
 * @property {string} id
 * @property {Words} title
 * @property {Words} about
 * @property {import('./kinds.js').Picture} [picture] If not its first kind's.
 * @property {'hero' | 'jumping' | 'walking'} [sort] It is a hero, or it suits a hero who has gravity, or one who hasn't.
 * @property {Kind[]} kinds
 * @property {[name: string, start: number, ...Words][]} [counters]
 * @property {[when: string, then: string, more?: { if?: string, else?: string, says?: Words }][]} [rules]
 */

const STEERED = 'data-inset="2 5 0"';
const HURT = 'lives - 1, reset $hero, sound hurt';
/** @type {NonNullable<ReadyMade['counters']>} */
const LIVES = [['lives', 3, 'Lives', 'ライフ']];
/** @type {[string, string]} */
const NO_LIVES = ['lives = 0', 'lose'];
const WOOD = 'linear-gradient(#f5b560 8px, #9a6437 0 12px, #0000 0)';

/** @type {ReadyMade[]} */
// prettier-ignore
export const READY_MADE = [
  {
    id: 'jumper', sort: 'hero', picture: { path: 'art/taco.svg' },
    title: ['A jumping hero', 'ジャンプする主人公'],
    about: ['Runs left and right, and jumps', '左右に走って、ジャンプします'],
    kinds: [{ name: ['player', 'player'], char: 'P', at: { x: 0.07, up: 1, stands: true },
      has: `data-steer="x" data-speed="170" data-gravity="1500" data-jump="580" ${STEERED} data-edge="stop, top pass"` }],
    rules: [['$0 jumps', 'sound jump']],
  },
  {
    id: 'walker', sort: 'hero', picture: { path: 'art/taco.svg' },
    title: ['A walking hero', '歩く主人公'],
    about: ['Goes in all four directions, seen from above', '上から見た世界を、上下左右に歩きます'],
    kinds: [{ name: ['player', 'player'], char: 'P', at: { x: 0.07, up: 1 }, has: `data-steer="xy" data-speed="150" ${STEERED}` }],
  },
  {
    id: 'ground', sort: 'jumping', picture: { colour: '#4db85c' },
    title: ['Ground', '地面'],
    about: ['A floor along the bottom', 'いちばん下に床を敷きます'],
    kinds: [{ name: ['ground', '地面'], char: '#', at: { x: 0, up: 0, across: Infinity }, has: 'data-solid', paint: 'linear-gradient(#4db85c 9px, #b9825a 0)' }],
  },
  {
    id: 'coin',
    title: ['A coin', 'コイン'],
    about: ['Gives a point', '取ると 1 点もらえます'],
    kinds: [{ name: ['coin', 'コイン'], text: '🪙', char: 'o', at: { x: 0.3, up: 3 } }],
    rules: [['$hero hits $0', 'remove $0, score + 1, sound coin']],
  },
  {
    id: 'foe', sort: 'jumping',
    title: ['A patrolling foe', '行ったり来たりする敵'],
    about: ['Costs a life, unless it is jumped on', '当たるとライフが減ります。上から踏むと倒せます'],
    kinds: [{ name: ['crab', 'カニ'], text: '🦀', char: 'E', at: { x: 0.65, up: 1, stands: true },
      has: 'data-move="patrol" data-speed="50" data-gravity="1500" data-inset="6 3 0"' }],
    counters: LIVES,
    rules: [['$hero hits top of $0', 'remove $0, $hero.vy = -380, score + 1, sound hit'], ['$hero hits $0', `${HURT}, reset $0`], NO_LIVES],
  },
  {
    id: 'guard', sort: 'walking',
    title: ['A patrolling foe', '行ったり来たりする敵'],
    about: ['Costs a life', '当たるとライフが減ります'],
    kinds: [{ name: ['crab', 'カニ'], text: '🦀', char: 'E', at: { x: 0.65, up: 4 }, has: 'data-move="patrol y" data-speed="80" data-inset="4"' }],
    counters: LIVES,
    rules: [['$hero hits $0', HURT], NO_LIVES],
  },
  {
    id: 'goal',
    title: ['A goal', 'ゴール'],
    about: ['Leads to the next level, and wins after the last', '着くと次のレベルへ。最後ならクリアです'],
    kinds: [{ name: ['flag', 'ゴール'], text: '🚩', char: 'G', at: { x: 0.93, up: 1, stands: true } }],
    rules: [['$hero hits $0', 'next level, sound power']],
  },
  {
    id: 'block',
    title: ['A block', 'ブロック'],
    about: ['Nothing gets through it', '通りぬけられません'],
    kinds: [{ name: ['block', 'ブロック'], text: '🧱', char: 'B', at: { x: 0.43, up: 1 }, has: 'data-solid' }],
  },
  {
    id: 'ledge', sort: 'jumping', picture: { colour: '#f5b560' },
    title: ['A ledge', '足場'],
    about: ['Can be jumped onto from below', '下からすりぬけて、上に乗れます'],
    kinds: [{ name: ['ledge', '足場'], char: '=', at: { x: 0.43, up: 3, across: 3 }, has: 'data-solid="top"', paint: WOOD }],
  },
  {
    id: 'door',
    title: ['A key and its door', 'カギと扉'],
    about: ['The door opens for whoever has the key', 'カギを取ると、扉を開けられます'],
    kinds: [
      { name: ['key', 'カギ'], text: '🔑', char: 'k', at: { x: 0.2, up: 2 } },
      { name: ['door', '扉'], text: '🚪', char: 'D', at: { x: 0.85, up: 1, stands: true }, has: 'data-solid' },
    ],
    counters: [['keys', 0, 'Keys', '持っているカギ']],
    rules: [
      ['$hero hits $0', 'remove $0, keys + 1, sound power'],
      ['$hero hits $1', 'remove $1, keys - 1, sound click', { if: 'keys >= 1' }],
    ],
  },
  {
    id: 'cactus',
    title: ['A cactus', 'サボテン'],
    about: ['Stands still, and costs a life', '動きませんが、当たるとライフが減ります'],
    kinds: [{ name: ['cactus', 'サボテン'], text: '🌵', char: '^', at: { x: 0.5, up: 1, stands: true }, has: 'data-inset="8 6 0"' }],
    counters: LIVES,
    rules: [['$hero hits $0', HURT], NO_LIVES],
  },
  {
    id: 'ghost',
    title: ['A chasing ghost', '追いかけるおばけ'],
    about: ['Follows the hero, and costs a life', '主人公を追いかけます。当たるとライフが減ります'],
    kinds: [{ name: ['ghost', 'おばけ'], text: '👻', char: 'g', at: { x: 0.85, up: 8 }, has: 'data-move="chase $hero" data-speed="45" data-inset="5"' }],
    counters: LIVES,
    rules: [['$hero hits $0', `${HURT}, reset $0`], NO_LIVES],
  },
  {
    id: 'spring', sort: 'jumping',
    title: ['A spring', 'ジャンプ台'],
    about: ['Throws the hero high', '乗ると高く跳べます'],
    kinds: [{ name: ['spring', 'ジャンプ台'], text: '🍄', char: 'S', at: { x: 0.22, up: 1, stands: true }, has: 'data-inset="6 2 0"' }],
    rules: [['$hero hits top of $0', '$hero.vy = -820, sound bounce']],
  },
  {
    id: 'lift', sort: 'jumping', picture: { text: '↔', colour: '#f5b560' },
    title: ['A moving platform', '動く足場'],
    about: ['Carries the hero to and fro', '乗ると左右に運んでくれます'],
    kinds: [{ name: ['lift', '動く足場'], char: 'M', at: { x: 0.5, up: 5 }, paint: WOOD,
      has: 'data-w="64" data-solid="top" data-speed="60" data-path="right 96, wait 1s, left 96, wait 1s"' }],
  },
  {
    id: 'apples',
    title: ['Falling apples', '降ってくるリンゴ'],
    about: ['One falls every two seconds, and gives a point', '2 秒ごとに降ってきます。取ると 1 点です'],
    kinds: [{ name: ['apple', 'リンゴ'], text: '🍎', has: 'data-vy="90" data-edge="remove" data-life="5s"' }],
    rules: [['every 2s', 'spawn $0 at top'], ['$hero hits $0', 'remove $0, score + 1, sound coin']],
  },
  {
    id: 'friend',
    title: ['A friend who talks', '話す友だち'],
    about: ['Says a few words when the hero comes by', '近づくと話しかけてきます'],
    kinds: [{ name: ['friend', '友だち'], text: '🐧', char: 'F', at: { x: 0.22, up: 1, stands: true } }],
    rules: [['$hero hits $0', 'say', { says: ['Good luck!', 'がんばってね！'] }]],
  },
  {
    id: 'timer', picture: { text: '⏰' },
    title: ['A time limit', '制限時間'],
    about: ['The game is lost after 30 seconds', '30 秒でゲームオーバーになります'],
    kinds: [],
    counters: [['time', 30, 'Time', 'のこり時間']],
    rules: [['every 1s', 'time - 1'], ['time = 0', 'lose']],
  },
  {
    id: 'music', picture: { text: '🎵' },
    title: ['Music', '音楽'],
    about: ['Plays once the reader turns the sound on. Choose the tune under Rules', '音をオンにすると流れます。曲は「ルール」で選べます'],
    kinds: [],
    rules: [['start', 'music sunny']],
  },
  {
    id: 'plain',
    title: ['Something of your own', '自分で作るもの'],
    about: ['Has no rules yet', 'ルールはまだありません'],
    kinds: [{ name: ['star', '星'], text: '⭐', char: '*', at: { x: 0.3, up: 2 } }],
  },
];

/**
 * Those that suit the game's hero.
 * @param {Outline} outline
 */
export function readyMadeFor(outline) {
  const hero = heroOf(outline);
  const sorts = hero ? [hero.attributes.has('data-gravity') ? 'jumping' : 'walking'] : ['hero', 'jumping'];
  return READY_MADE.filter(({ sort }) => !sort || sorts.includes(sort));
}

/**
 * The edits that add one, each on the game as the last has left it. A kind that the game has already, under its name
 * in either language, only gets one more body. What is about the hero brings one along.
 * @param {Outline} before
 * @param {ReadyMade} thing
 * @returns {{ role: string | undefined, edits: import('./edits.js').Edit[] }}
 */
export function adding(before, thing) {
  const { kinds, counters = [], rules = [] } = thing;
  const isOwn = !rules.length && kinds.every(({ has }) => !has);
  const known = kinds.map(({ name }) => (isOwn ? undefined : name.find((word) => tagsOf(before, word).length)));
  const names = kinds.map(({ name }, index) => known[index] ?? freeName(before, say(...name)));
  const missing = counters.filter(([name]) => !declared(before, 'data-counter').map(folded).includes(name));
  const needsHero = !heroOf(before) && JSON.stringify(thing).includes('$hero');
  /** @type {(outline: Outline, text: string) => string} */
  const filled = (outline, text) =>
    text.replace(/\$(hero|\d)/g, (_, key) => names[key] ?? valueOf(heroOf(outline), 'data-role').trim());

  /** @type {(kind: Kind, index: number) => import('./edits.js').Edit[]} */
  const addKind = ({ text = '', paint, has, char, at }, index) => {
    const attributes = [`data-role=${quoted(names[index])}`, has, paint && `style="background: ${paint}"`];
    const child = `<span ${attributes.filter(Boolean).join(' ')}>${text}</span>`;
    return [
      (outline) => addChildren(outline, 'data-role', known[index] ? [] : [filled(outline, child)]),
      (outline) => (at ? addBody(outline, folded(names[index]), at, char) : []),
    ];
  };
  /** @type {import('./edits.js').Edit} */
  const addCounters = (outline) => {
    const write = (/** @type {typeof counters[0]} */ [name, start, ...label]) =>
      `<span data-counter="${name}" data-start="${start}"${name === 'lives' ? ' data-meter="hearts"' : ''}>${say(...label)}</span>`;
    return addChildren(outline, 'data-counter', missing.map(write));
  };
  /** @type {import('./edits.js').Edit} */
  const addRules = (outline) => {
    const written = partsWith(outline, 'data-when').map(
      (tag) => `${valueOf(tag, 'data-when')},${valueOf(tag, 'data-then')}`,
    );
    // A rule that is about none of its kinds came with its counter, and the author may have changed it since.
    const isThere = (/** @type {string} */ rule) =>
      written.includes(rule) || (!rule.includes('$') && counters.length > missing.length);
    const wanted = rules.filter(([when, then]) => !isThere(`${when},${then}`));
    const write = (/** @type {typeof rules[0]} */ [when, then, { says, ...more } = {}]) => {
      const attributes = Object.entries({ when, ...more, then }).map(
        ([key, value]) => `data-${key}=${quoted(filled(outline, value))}`,
      );
      return `<span ${attributes.join(' ')}>${says ? escaped(say(...says)) : ''}</span>`;
    };
    return addChildren(outline, 'data-when', kinds.length && known.every(Boolean) ? [] : wanted.map(write));
  };
  const hero = needsHero ? adding(before, READY_MADE[0]).edits : [];
  return { role: names.map(folded).at(0), edits: [...hero, ...kinds.flatMap(addKind), addCounters, addRules] };
}
