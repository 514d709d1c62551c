// The Level tab: brushes, the grid that they paint, and the list of levels.

import { numberIn } from '../../element/attributes.js';
import { byId, h, render, say, showValue } from '../common/dom.js';
import { addChild, setAttribute } from '../document/edits.js';
import { EMPTY, MOST_CELLS_A_SIDE, asPre, gridsOf, legendOf, resized } from '../document/grid.js';
import { writeRows } from '../document/grid-reader.js';
import { kindsOf } from '../document/kinds.js';
import { folded, partsWith, sceneOf, valueOf } from '../document/outline.js';
import { Painter } from './painter.js';
import { SCENES } from '../document/scenes.js';

/** @typedef {{ char: string, label: string, isSingle: boolean, picture: import('../document/kinds.js').Picture, unlisted?: import('../document/outline.js').Tag }} Brush `unlisted` is a kind that has yet to be given its `data-char`. */

/** The choice among the brushes that paints nothing. */
const SCROLL = 'scroll';

export class LevelPanel {
  #model;
  #thumbnails;
  #painter;
  #onChoose;
  #level = 0;
  /** @type {string | undefined} */
  #chosen;
  /** @type {Brush[]} */
  #brushes = [];
  /** @type {Map<string, HTMLCanvasElement>} By character. */
  #pictures = new Map();
  #sizes = ['columns', 'rows'].map((id) => /** @type {HTMLInputElement} */ (byId(id)));

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('./thumbnails.js').Thumbnails} thumbnails
   * @param {() => void} onChoose Told when another level is chosen, and is to show it.
   */
  constructor(model, thumbnails, onChoose) {
    this.#onChoose = onChoose;
    this.#model = model;
    this.#thumbnails = thumbnails;
    this.#painter = new Painter(byId('sheet'), {
      pictureOf: (char) => this.#pictureOf(char),
      onPaint: (rows) => this.#write(rows),
      onCursor: (x, y, char) => {
        const label = this.#brushFor(char)?.label ?? char;
        byId('cell-news').textContent = say(
          `Row ${y + 1}, column ${x + 1}: ${label}`,
          `${y + 1} 行 ${x + 1} 列: ${label}`,
        );
      },
    });
    model.addEventListener('open', () => ([this.#level, this.#chosen] = [0, undefined]));
    for (const field of this.#sizes) field.addEventListener('change', () => this.#resize());
    byId('add-grid').addEventListener('click', () => this.#addGrid());
  }

  /** The level that is being painted, from 0. */
  get level() {
    return byId('level').hidden || byId('painting').hidden ? 0 : this.#level;
  }

  get #grids() {
    return gridsOf(this.#model.outline);
  }

  show() {
    const { outline } = this.#model;
    const scene = sceneOf(outline.game);
    const isCustom = scene === 'custom';
    const hasFile = Boolean(valueOf(outline.game, 'src'));
    const takesGrids =
      !hasFile && (isCustom || (Boolean(SCENES.get(scene)?.level) && !partsWith(outline, 'data-role').length));
    const grids = takesGrids ? this.#grids : [];
    byId('no-grids').hidden = takesGrids || hasFile;
    byId('no-grid-yet').hidden = !takesGrids || grids.length > 0;
    byId('painting').hidden = !grids.length;
    if (!grids.length) return;

    this.#level = Math.min(this.#level, grids.length - 1);
    this.#brushes = [...brushesOf(outline), { char: EMPTY, label: say('Empty', '空き'), isSingle: false, picture: {} }];
    const { rows } = grids[this.#level];
    if (this.#chosen !== SCROLL)
      this.#chosen = (this.#brushFor(this.#chosen) ?? likeliest(this.#brushes, isCustom ? rows : [])).char;
    this.#showBrushes();
    this.#showLevels(grids.length);
    byId('later-level').hidden = !this.#level;
    [rows[0].length, rows.length].forEach((size, axis) => showValue(this.#sizes[axis], String(size)));
    byId('cells').setAttribute('aria-label', say('The level’s grid', 'レベルのマス目'));
    this.#pictures.clear();
    this.#painter.brush = this.#brushFor(this.#chosen);
    const [width, height] = [rows[0].length, rows.length].map((size) => Math.min(size, 2 * MOST_CELLS_A_SIDE));
    this.#painter.rows = resized(rows, width, height);
  }

  /** @param {string | undefined} char */
  #brushFor(char) {
    return this.#brushes.find((brush) => brush.char === char);
  }

  /** @param {string} char */
  #pictureOf(char) {
    const picture =
      this.#pictures.get(char) ??
      this.#thumbnails.of(this.#brushFor(char)?.picture ?? { text: char, colour: '#ff8aa3' }, () =>
        this.#painter.draw(),
      );
    this.#pictures.set(char, picture);
    return picture;
  }

  #showBrushes() {
    /** @type {(value: string, picture: Node, label: string) => HTMLElement} */
    const choice = (value, picture, label) => {
      const onchange = () => {
        this.#chosen = value;
        this.#painter.brush = this.#brushFor(value);
      };
      return h('label', {}, h('input', { type: 'radio', name: 'brush', value, onchange }), picture, label);
    };
    const box = byId('brushes');
    render(
      box,
      this.#brushes.map(({ char, label, picture }) => [char, label, picture]),
      () => [
        ...this.#brushes.map(({ char, label, picture }) => choice(char, this.#thumbnails.of(picture), label)),
        choice(SCROLL, this.#thumbnails.of({ text: '✋' }), say('Scroll', 'スクロール')),
      ],
    );
    for (const input of box.querySelectorAll('input')) input.checked = input.value === this.#chosen;
  }

  /** @param {number} count */
  #showLevels(count) {
    /** @param {number} level */
    const choose = (level) => {
      this.#level = level;
      this.#onChoose();
    };
    const add = () => {
      const grid = this.#grids[this.#level++];
      this.#model.edit(grid.replacedBy(grid.rows, grid.rows));
    };
    const remove = () => {
      this.#model.edit(this.#grids[this.#level].replacedBy());
      byId('levels').querySelector('button')?.focus();
    };
    render(byId('levels'), [count, this.#level], () => [
      ...Array.from({ length: count }, (_, level) =>
        h(
          'button',
          {
            type: 'button',
            name: `level-${level}`,
            'aria-label': say(`Level ${level + 1}`, `レベル ${level + 1}`),
            'aria-pressed': String(level === this.#level),
            onclick: () => choose(level),
          },
          String(level + 1),
        ),
      ),
      h('button', { type: 'button', name: 'add', onclick: add }, say('Add a level', 'レベルを追加')),
      count > 1 && h('button', { type: 'button', name: 'remove', onclick: remove }, say('Remove it', '削除')),
    ]);
  }

  /** @param {string[][]} rows */
  #write(rows) {
    const { html } = this.#model;
    const listings = this.#brushes.flatMap(({ unlisted, char }) =>
      unlisted && rows.some((row) => row.includes(char)) ? setAttribute(html, unlisted, 'data-char', char) : [],
    );
    this.#model.edit([...this.#grids[this.#level].replacedBy(rows), ...listings]);
  }

  #resize() {
    const { rows } = this.#grids[this.#level];
    const [width, height] = [rows[0].length, rows.length].map((size, axis) =>
      Math.max(1, Math.min(MOST_CELLS_A_SIDE, Math.round(this.#sizes[axis].valueAsNumber) || size)),
    );
    this.#write(resized(rows, width, height));
  }

  #addGrid() {
    const { html, game } = this.#model.outline;
    if (!game) return;
    /** @type {(name: string, usual: number) => number} */
    const number = (name, usual) => numberIn(valueOf(game, name)) || usual;
    const [width, height] = [number('width', 480), number('height', 360)].map((size) =>
      Math.max(1, Math.min(MOST_CELLS_A_SIDE, Math.floor(size / number('cell', 32)))),
    );
    const rows =
      SCENES.get(sceneOf(game))?.level ?? writeRows(resized([], width, height), legendOf(this.#model.outline));
    this.#model.edit([addChild(html, game, asPre(rows))]);
    byId('cells').focus();
  }
}

/**
 * The brush to begin with: of those that paint many, the first that `rows` use most.
 * @param {Brush[]} brushes
 * @param {string[][]} rows
 */
function likeliest(brushes, rows) {
  const uses = (/** @type {Brush} */ { char, isSingle }) =>
    char === EMPTY ? -2 : isSingle ? -1 : rows.flat().filter((cell) => cell === char).length;
  return brushes.reduce((best, brush) => (uses(brush) > uses(best) ? brush : best));
}

/**
 * @param {import('../document/outline.js').Outline} outline
 * @returns {Brush[]}
 */
function brushesOf(outline) {
  const kinds = kindsOf(outline);
  const taken = new Set(
    [...kinds.flatMap(({ chars }) => chars), ...gridsOf(outline).flatMap(({ rows }) => rows.flat())].map(folded),
  );
  return kinds.flatMap(({ id, label, picture, chars, isSingle, tag }) => {
    // Two blocks of one colour are told apart by their characters.
    if (chars.length > 1)
      return chars.map((char) => ({
        char,
        label: `${label} ${char}`,
        isSingle,
        picture: { text: picture.path || picture.art ? '' : char, ...picture },
      }));
    if (chars.length) return [{ char: chars[0], label, isSingle, picture }];
    // A steered body that has its place already would get a twin.
    if (!tag || (isSingle && (tag.attributes.has('data-x') || tag.attributes.has('data-y')))) return [];
    const char = [...id, ...'abcdefghijklmnopqrstuvwxyz23456789'].find(
      (char) => /[a-z2-9]/.test(char) && !taken.has(char),
    );
    if (!char) return [];
    taken.add(char);
    return [{ char, label, isSingle, picture, unlisted: tag }];
  });
}
