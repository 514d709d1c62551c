// The pixel editor. It keeps no picture of its own: each stroke is written to the HTML, and read back from there.

import { asCanvas } from '../../element/art/draw.js';
import { MOST_PIXELS, NONE, grid } from '../../element/art/read.js';
import { byId, h, say, showValue, tell } from '../common/dom.js';
import { artOf, drawingOf, isInUse } from '../document/art.js';
import { EMPTY } from '../document/grid.js';
import { kindsOf, withPictures } from '../document/kinds.js';
import { partsWith, roleOf, sceneOf } from '../document/outline.js';
import { rateOf } from '../document/timing.js';
import { Painter } from './painter.js';
import { PixelColours } from './pixel-colours.js';
import { PixelFrames } from './pixel-frames.js';

/** @typedef {import('../document/art.js').Drawing} Drawing */

const FIRST_SIDE = 12;
/** A pixel's least side on the screen, in px: when all of the picture is to be seen, and when it is enlarged. */
const [FITTED, ENLARGED] = [1, 32];

/** Each one's icon, and its name in English and Japanese. */
const TOOLS = {
  pencil: ['m4 20 1-5L16 4l4 4L9 19zM14 6l4 4', 'Pencil', 'えんぴつ'],
  eraser: ['M9 20l-5-5L14 5l6 6-9 9zm-1-9 6 6m-5 3h11', 'Eraser', '消しゴム'],
  fill: ['m10 3 8 8-7 7-7-7 6-6M4 11h14m2 5c2 3 1 4 0 4s-2-1 0-4', 'Fill', 'ぬりつぶし'],
  scroll: ['M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3', 'Scroll', 'スクロール'],
};
const FLIP = ['M12 3v18M8 7l-5 10h5zm8 0 5 10h-5z', 'Flip left and right', '左右を反転'];
const ENLARGE = ['M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14m5-2 6 6M7 10h6m-3-3v6', 'Enlarge', '拡大'];

export class PixelEditor {
  #model;
  #dialog = h('dialog', { id: 'pixels', 'aria-labelledby': 'pixels-title' });
  /** @type {Sitting | undefined} */
  #sitting;

  /** @param {import('../document/model.js').Model} model */
  constructor(model) {
    this.#model = model;
    byId('picker').after(this.#dialog);
    model.addEventListener('change', () => this.#dialog.open && this.#sitting?.show());
    model.addEventListener('open', () => this.#dialog.close());
  }

  /** @param {string} id That of a kind which `canBeArt`. */
  open(id) {
    const kind = kindsOf(this.#model.outline).find((kind) => kind.id === id);
    if (!kind?.canBeArt) return;
    this.#sitting = new Sitting(this.#model, kind, this.#dialog);
    this.#dialog.showModal();
    this.#sitting.show();
    this.#sitting.begin();
  }
}

/** The editor, for as long as it is open on one kind. */
class Sitting {
  #model;
  #dialog;
  #role;
  /** Which of the role's children have the picture. Kinds are told apart by their pictures, so their ids may change. */
  #places;
  /** @type {Drawing | undefined} Nothing while its text has a mistake. */
  #drawing;
  #tool = 'pencil';
  #canvas = h('canvas', { tabindex: 0, role: 'application', 'aria-describedby': 'pixel-keys' });
  #sheet = h('div', { class: 'sheet' }, h('div', {}, this.#canvas, h('div', { class: 'cursor' })));
  #film = h('div', { class: 'film', 'aria-hidden': 'true' });
  #mistake = h('p', { class: 'news', role: 'alert' });
  #news = h('p', { class: 'unseen', role: 'status' });
  #frames = new PixelFrames((change) => this.#change(change));
  #colours = new PixelColours({
    onChoose: () => this.#take(this.#tool === 'fill' ? 'fill' : 'pencil'),
    onChange: (character, colour) => this.#recolour(character, colour),
    isInUse: (character) => isInUse(this.#model.outline, this.#tags[0], character),
  });
  #tools = Object.entries(TOOLS).map(([name, tool]) => iconButton(name, tool, () => this.#take(name)));
  #sides = /** @type {const} */ (['width', 'height']).map((name) =>
    h('input', { type: 'number', name, min: 1, max: MOST_PIXELS, onchange: () => this.#resize() }),
  );
  #ways;
  #desk;
  #painter;

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('../document/kinds.js').Kind} kind
   * @param {HTMLDialogElement} dialog
   */
  constructor(model, { label, tag, drawn = [] }, dialog) {
    this.#model = model;
    this.#dialog = dialog;
    this.#role = roleOf(tag);
    this.#places = drawn.map((tag) => this.#kin.indexOf(tag));
    this.#canvas.ariaLabel = say(`The pixels of “${label}”`, `「${label}」のドット`);
    this.#ways = /** @type {const} */ (['undo', 'redo']).map((way) => {
      const button = h('button', { type: 'button', class: 'tool', name: way, onclick: () => model.go(way) });
      button.append(...byId(way).cloneNode(true).childNodes);
      return { way, button };
    });
    const title = h('h2', { id: 'pixels-title' }, say(`Draw “${label}”`, `「${label}」を描く`));
    const close = byId('picker').querySelector('.close')?.cloneNode(true);
    this.#desk = h('div', { class: 'desk' }, this.#easel(), this.#shelf(), this.#foot());
    const header = h('header', {}, title, ...this.#ways.map(({ button }) => button), close);
    dialog.replaceChildren(h('div', {}, header, this.#mistake, this.#desk));
    this.#painter = new Painter(this.#sheet, {
      pictureOf: (character) => dot(this.#colours.all.get(character) ?? 'transparent'),
      onPaint: (rows) => this.#paint(swapped(rows, EMPTY, NONE)),
      onCursor: (x, y, character) => {
        const name = this.#colours.nameOf(character);
        this.#news.textContent = say(`Column ${x + 1}, row ${y + 1}: ${name}`, `${x + 1} 列 ${y + 1} 行：${name}`);
      },
    });
    this.#painter.smallest = FITTED;
  }

  begin() {
    this.#canvas.focus({ preventScroll: true });
  }

  #easel() {
    const flip = iconButton('flip', FLIP, () => this.#paint(this.#rows.map((row) => row.toReversed())));
    const enlarge = iconButton('enlarge', ENLARGE, () => {
      const isEnlarged = this.#sheet.classList.toggle('enlarged');
      enlarge.ariaPressed = String(isEnlarged);
      this.#painter.smallest = isEnlarged ? ENLARGED : FITTED;
      this.#painter.draw();
    });
    enlarge.ariaPressed = 'false';
    return h(
      'div',
      { class: 'easel' },
      h('div', { class: 'chips' }, ...this.#tools, flip, enlarge),
      this.#sheet,
      this.#news,
    );
  }

  #foot() {
    const labels = [say('Width', '幅'), say('Height', '高さ')];
    const sizes = this.#sides.map((input, axis) => h('label', {}, labels[axis], input));
    const keys = say(
      'Drag to paint. By keyboard: arrows move, Space or Shift+arrow paints, and Delete clears.',
      'なぞって描きます。キーボードでは、矢印で移動、Space か Shift+矢印で描き、Delete で消します。',
    );
    const row = h('div', { class: 'row' }, ...sizes, this.#film);
    return h('div', { class: 'foot' }, row, h('p', { class: 'hint', id: 'pixel-keys' }, keys));
  }

  #shelf() {
    const hasFrames = sceneOf(this.#model.outline.game) === 'custom';
    return h('div', { class: 'shelf' }, this.#colours.element, hasFrames && this.#frames.element);
  }

  get #kin() {
    return partsWith(this.#model.outline, 'data-role').filter((tag) => roleOf(tag) === this.#role);
  }

  get #tags() {
    const kin = this.#kin;
    return this.#places.flatMap((place) => kin[place] ?? []);
  }

  get #rows() {
    return this.#drawing?.frames[this.#frames.current] ?? [];
  }

  /** Reads the picture from the HTML. A kind that is no pixel art yet gets a blank sheet. */
  show() {
    const { outline } = this.#model;
    const [tag] = this.#tags;
    if (!tag || outline.mistake) return this.#dialog.close();
    for (const { way, button } of this.#ways) button.ariaDisabled = String(!this.#model.can(way));
    const written = artOf(outline, tag);
    try {
      this.#drawing = written?.rows.trim() ? drawingOf(written) : blank();
      tell(this.#mistake);
    } catch (cause) {
      const { en, ja } = /** @type {import('../../element/refusal.js').Refusal} */ (cause);
      this.#drawing = undefined;
      tell(
        this.#mistake,
        [`First mend this picture under Code. ${en}`, `先に「コード」でこの絵を直してください。${ja}`],
        'bad',
      );
    }
    this.#desk.hidden = !this.#drawing;
    if (this.#drawing) this.#showDrawing(this.#drawing);
  }

  /** @param {Drawing} drawing */
  #showDrawing(drawing) {
    const { width, height, frames, palette, timing } = drawing;
    this.#colours.show(palette);
    this.#frames.show(drawing);
    for (const button of this.#tools) button.ariaPressed = String(button.name === this.#tool);
    [width, height].forEach((side, axis) => showValue(this.#sides[axis], String(side)));
    for (const [name, value] of Object.entries({ aspect: width / height, frames: frames.length, rate: rateOf(timing) }))
      this.#desk.style.setProperty(`--${name}`, String(value));
    this.#film.replaceChildren(asCanvas(drawing));
    const char = this.#tool === 'eraser' ? EMPTY : this.#colours.chosen;
    this.#painter.brush = this.#tool === 'scroll' ? undefined : { char, isSingle: false, fills: this.#tool === 'fill' };
    this.#painter.rows = palette.has(NONE) ? this.#rows : swapped(this.#rows, NONE, EMPTY);
  }

  /** @param {string} tool */
  #take(tool) {
    this.#tool = tool;
    this.show();
  }

  /**
   * Makes one step that can be undone, if anything changes.
   * @param {(drawing: Drawing) => Drawing} change
   * @param {boolean} [typing]
   */
  #change(change, typing) {
    const drawing = this.#drawing && change(this.#drawing);
    if (drawing && drawing !== this.#drawing)
      this.#model.edit(withPictures(this.#model.outline, this.#tags, { drawing }), { typing });
    this.show();
  }

  /** @param {string[][]} rows */
  #paint(rows) {
    const used = new Set(rows.flat());
    this.#change(({ frames, palette, ...rest }) => ({
      ...rest,
      frames: frames.with(this.#frames.current, rows),
      palette: new Map([...palette, ...[...this.#colours.all].filter(([character]) => used.has(character))]),
    }));
  }

  /** @type {(character: string, colour?: string) => void} */
  #recolour = (character, colour) =>
    this.#change((drawing) => {
      const palette = new Map(drawing.palette);
      if (colour) palette.set(character, colour);
      else palette.delete(character);
      return { ...drawing, palette };
    }, Boolean(colour));

  #resize() {
    if (!this.#sides.every((input) => input.value && input.reportValidity())) return;
    const [width, height] = this.#sides.map(({ valueAsNumber }) => valueAsNumber);
    this.#change((drawing) => {
      const frames = drawing.frames.map((rows) => grid(width, height, (x, y) => rows[y]?.[x] ?? NONE));
      return { ...drawing, width, height, frames };
    });
  }
}

/** @type {(rows: string[][], old: string, character: string) => string[][]} */
const swapped = (rows, old, character) => rows.map((row) => row.map((it) => (it === old ? character : it)));

/** @returns {Drawing} */
const blank = () => ({
  width: FIRST_SIDE,
  height: FIRST_SIDE,
  palette: new Map(),
  frames: [grid(FIRST_SIDE, FIRST_SIDE, () => NONE)],
  timing: '',
});

/** @type {Map<string, HTMLCanvasElement>} */
const dots = new Map();

/** @param {string} colour */
function dot(colour) {
  const canvas =
    dots.get(colour) ?? asCanvas({ width: 1, height: 1, palette: new Map([['x', colour]]), frames: [[['x']]] });
  dots.set(colour, canvas);
  return canvas;
}

/** @type {(name: string, look: string[], onclick: () => void) => HTMLButtonElement} */
function iconButton(name, [path, ...words], onclick) {
  const icon = /** @type {SVGElement} */ (byId('undo').querySelector('svg')?.cloneNode(true));
  icon.firstElementChild?.setAttribute('d', path);
  return h(
    'button',
    { type: 'button', class: 'tool', name, title: say(...words), 'aria-label': say(...words), onclick },
    icon,
  );
}
