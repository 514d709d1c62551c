// What the workshop offers for each built-in scene.

import { say } from '../common/dom.js';
import { sceneOf, valueOf } from './outline.js';

/** @typedef {import('../common/dom.js').Words} Words */

/**
 * @typedef {object} Role
 * @property {string} name As in `--taco-NAME-image`.
 * @property {Words} label
 * @property {string} [art] Its usual picture, in art/.
 * @property {string} [text] Or an emoji like it.
 * @property {string} [colour] What lies under that.
 * @property {string} [char] Its character in a grid.
 */

/**
 * @typedef {object} Scene
 * @property {Words} title
 * @property {string} icon
 * @property {Role[]} roles
 * @property {string[]} options The attributes that it has a use for, besides those of every scene.
 * @property {string[]} [colours] The same, for its colours.
 * @property {string[]} [level] A grid to start from.
 */

const PLAYER = { name: 'player', label: ['Player', 'プレイヤー'], art: 'taco', char: 'P' };
const ENEMY = { name: 'enemy', label: ['Enemy', '敵'], art: 'cthulhu', char: 'E' };
const WALL = { name: 'wall', label: ['Wall', '壁'], colour: '#8c72c9', char: '#' };
const SIZE = ['width', 'height'];

/** @type {Record<string, Scene>} */
const scenes = {
  maze: {
    title: ['Maze', '迷路'],
    icon: 'pot',
    roles: [
      { ...WALL, art: 'rock' },
      PLAYER,
      ENEMY,
      { name: 'pearl', label: ['Pearl', '真珠'], text: '⚪', char: 'o' },
      { name: 'goal', label: ['Goal', 'ゴール'], art: 'pot', char: 'G' },
    ],
    options: [...SIZE, 'seed'],
    colours: ['wall-color'],
    level: [
      'P..#.....o..',
      '.#.#.###.##.',
      '.#...#o#....',
      '.###.#.#.##.',
      '.o.#...#.#G.',
      '.#.###.#.###',
      '.#.........E',
    ],
  },
  breakout: {
    title: ['Breakout', 'ブロック崩し'],
    icon: 'taco-ball',
    roles: [
      { name: 'brick', label: ['Brick', 'ブロック'], art: 'brick', colour: '#5ed4ad', char: '2' },
      WALL,
      { name: 'ball', label: ['Ball', 'ボール'], art: 'taco-ball' },
      { name: 'player', label: ['Paddle', 'パドル'], colour: '#ffc24b' },
    ],
    options: ['seed'],
    colours: ['brick-color', 'paddle-color', 'wall-color'],
    level: ['.........', '..22.22..', '.2222222.', '.222#222.', '..22222..', '...222...', '....2....'],
  },
  village: {
    title: ['Village', '村'],
    icon: 'villager-walk',
    roles: [
      { ...WALL, colour: '#3f9a55' },
      PLAYER,
      { name: 'npc', label: ['Villager', '村人'], art: 'villager-walk', char: 'N' },
    ],
    options: [...SIZE, 'count', 'seed'],
    colours: ['ground-color'],
    level: [
      '##############',
      '#....#.......#',
      '#.N..#..N.##.#',
      '#.......P.##.#',
      '#..##........#',
      '#..##...#..N.#',
      '#.......#....#',
      '##############',
    ],
  },
  snow: {
    title: ['Snow', '雪キャッチ'],
    icon: 'snowman',
    roles: [
      { name: 'player', label: PLAYER.label, art: 'snowman' },
      { name: 'flake', label: ['Snowflake', '雪'], art: 'flake' },
      { name: 'enemy', label: ENEMY.label, art: 'takoyaki' },
    ],
    options: [...SIZE, 'count', 'seed'],
  },
  swarm: {
    title: ['Swarm', '魚の群れ'],
    icon: 'goldfish',
    roles: [
      PLAYER,
      { name: 'goal', label: ['Golden fish', '金の魚'], art: 'goldfish' },
      { name: 'fish', label: ['Fish', '魚'], art: 'fish' },
    ],
    options: [...SIZE, 'count', 'seed'],
  },
  move: { title: ['Move', '動かす'], icon: 'taco', roles: [PLAYER], options: SIZE },
  box: { title: ['Boxes', '四角'], icon: 'cthulhu', roles: [PLAYER, ENEMY], options: SIZE },
  circle: { title: ['Circles', '円'], icon: 'puffer', roles: [PLAYER, ENEMY], options: SIZE },
};

export const SCENES = new Map(Object.entries(scenes));

/** @param {import('./outline.js').Outline} outline */
export const titleOf = ({ game }) =>
  valueOf(game, 'heading').trim() || say(...(SCENES.get(sceneOf(game))?.title ?? ['My game', 'マイゲーム']));
