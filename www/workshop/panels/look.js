// The Look tab: a picture for each kind, and the game's colours.

import { byId, controlIn, h, render, say, showValue, tell, wordsOf } from '../common/dom.js';
import { setStyle, styleOf } from '../document/edits.js';
import { freePath, isPicture, nameOf } from '../document/files.js';
import { backdropOf, backgroundOf, kindsOf, withBackground } from '../document/kinds.js';
import { sceneOf } from '../document/outline.js';
import { colourIn, paintOf } from '../document/styles.js';
import { cleanPicture } from '../export/pictures.js';
import { readFiles } from '../storage/uploads.js';
import { PixelEditor } from './pixels.js';
import { SCENES } from '../document/scenes.js';

const EMOJI = `🐙 🦑 🦀 🐟 🐡 🐳 🐢 🐸 🐱 🐶 🐰 🐼 🐧 🐤 🦊 🐝 🦖 👻 👾 🤖 🎃 🥷 🧙 🚀 🛸 🚗 ⛵
  🍡 🍣 🍙 🍎 🍩 🍰 🥕 🍄 🌸 🌵 🌳 ⭐ 💎 💰 🔑 ❤️ 💣 🔥 ⚡ ❄️ ⚽ 🎁 🚪 🏁 🏠 📦 🧱`.split(/\s+/);
const ART = ['taco', 'cthulhu', 'snowman', 'takoyaki', 'goldfish', 'puffer', 'whale', 'pot'].map(
  (name) => `art/${name}.svg`,
);

/** @type {Record<string, string[]>} Each one's usual value, and its name in English and Japanese. The first six are in every scene. */
const COLOURS = {
  background: ['#cdeef6', 'Background', '背景'],
  'card-color': ['#fffaf0', 'Cards', 'カード'],
  'text-color': ['#35234b', 'Text on cards', 'カードの文字'],
  'accent-color': ['#c93a32', 'Buttons', 'ボタン'],
  'status-background': ['#f5b560', 'Status bar', 'ステータスバー'],
  'status-color': ['#35234b', 'Text on the bar', 'バーの文字'],
  'wall-color': ['#8c72c9', 'Walls', '壁'],
  'brick-color': ['#5ed4ad', 'Bricks', 'ブロック'],
  'paddle-color': ['#ffc24b', 'Paddle', 'パドル'],
  'ground-color': ['#9bd770', 'Ground', '地面'],
};

export class LookPanel {
  pixels;
  #model;
  #thumbnails;
  #dialog = /** @type {HTMLDialogElement} */ (byId('picker'));
  /** The id of the kind whose picture is being chosen. */
  #choosing = '';
  /** Changes whenever the files do, since a picture may have new bytes under its old name. */
  #filesSeen = { files: new Map(), version: 0 };

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('./thumbnails.js').Thumbnails} thumbnails
   */
  constructor(model, thumbnails) {
    this.#model = model;
    this.#thumbnails = thumbnails;
    this.pixels = new PixelEditor(model);
    byId('draw-picture').addEventListener('click', () => (this.#dialog.close(), this.pixels.open(this.#choosing)));
    const [typed, file] = ['typed-emoji', 'picture-file'].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
    byId('emoji-form').addEventListener('submit', (event) => {
      event.preventDefault();
      if (typed.value.trim()) this.#choose({ text: typed.value.trim() });
    });
    file.addEventListener('change', () => {
      if (file.files?.[0]) this.useFile(this.#choosing, file.files[0]);
      // So that the same file can be chosen again, once it has been edited.
      file.value = '';
    });
    byId('usual-picture').addEventListener('click', () => this.#choose({}));
  }

  /** @param {string} name A colour's. */
  #written(name) {
    const { game } = this.#model.outline;
    return name === 'background' ? backgroundOf(game).colour : styleOf(game, `--taco-${name}`);
  }

  /**
   * As it is now: from the tag, or else from a <style>, or else the usual.
   * @param {string} name
   */
  #colour(name) {
    const { outline } = this.#model;
    const written = outline.game && (this.#written(name) || paintOf(outline, outline.game, `--taco-${name}`));
    return colourIn(written ?? '') ?? COLOURS[name][0];
  }

  get #kinds() {
    const { outline } = this.#model;
    const colour = this.#colour('background');
    return outline.game ? [...kindsOf(outline), backdropOf(outline, { colour })] : [];
  }

  show() {
    const {
      outline: { game },
      files,
    } = this.#model;
    if (files !== this.#filesSeen.files) this.#filesSeen = { files, version: this.#filesSeen.version + 1 };
    const kinds = this.#kinds;
    render(byId('kinds'), [kinds.map(({ id, label, picture }) => [id, label, picture]), this.#filesSeen.version], () =>
      kinds.map(({ id, label, picture }) =>
        h(
          'button',
          { type: 'button', name: id, 'data-kind': id, 'aria-haspopup': 'dialog', onclick: () => this.open(id, label) },
          this.#thumbnails.of(picture),
          h('span', {}, label),
        ),
      ),
    );

    const names = game ? [...Object.keys(COLOURS).slice(0, 6), ...(SCENES.get(sceneOf(game))?.colours ?? [])] : [];
    const box = byId('colours');
    render(box, names, () => names.map((name) => this.#colourControl(name)));
    for (const name of names) {
      showValue(controlIn(box, name), this.#colour(name));
      controlIn(box, `reset-${name}`)?.toggleAttribute('hidden', !this.#written(name));
    }
  }

  /** @param {string} name */
  #colourControl(name) {
    const label = say(...COLOURS[name].slice(1));
    /** @param {string} value */
    const set = (value) => {
      const { html, game } = this.#model.outline;
      if (!game) return;
      const changes =
        name === 'background'
          ? withBackground(html, game, { colour: value })
          : setStyle(html, game, `--taco-${name}`, value);
      this.#model.edit(changes, { typing: Boolean(value) });
    };
    const input = h('input', { type: 'color', name, oninput: ({ target }) => set(target.value) });
    const reset = {
      type: 'button',
      name: `reset-${name}`,
      'aria-label': say(`Reset: ${label}`, `${label}を元に戻す`),
      onclick: () => (input.focus(), set('')),
    };
    return h('div', {}, h('label', {}, input, label), h('button', reset, '×'));
  }

  /**
   * @param {string} id
   * @param {string} label
   */
  open(id, label) {
    this.#choosing = id;
    byId('draw-picture').hidden = !this.#kinds.find((kind) => kind.id === id)?.canBeArt;
    byId('picker-title').textContent = say(`A picture for “${label}”`, `「${label}」の絵`);
    /** @type {HTMLInputElement} */ (byId('typed-emoji')).value = '';
    const paths = [...[...this.#model.files.keys()].filter(isPicture).slice(-200).reverse(), ...ART];
    byId('pictures').replaceChildren(
      ...paths.map((path) =>
        h(
          'button',
          { type: 'button', 'aria-label': nameOf(path), onclick: () => this.#choose({ path }) },
          this.#thumbnails.of({ path }),
        ),
      ),
      ...EMOJI.map((text) => h('button', { type: 'button', onclick: () => this.#choose({ text }) }, text)),
    );
    this.#dialog.showModal();
  }

  /** The kind that the open dialog is for. */
  get choosing() {
    return this.#dialog.open ? this.#choosing : undefined;
  }

  /**
   * @param {import('../document/kinds.js').Picture} picture
   * @param {import('../document/files.js').Files} [files]
   */
  #choose(picture, id = this.#choosing, files) {
    this.#dialog.close();
    tell(byId('look-news'));
    this.#model.edit(this.#kinds.find((kind) => kind.id === id)?.withPicture(picture) ?? [], { files });
  }

  /**
   * @param {string} id A kind's.
   * @param {File} file
   */
  async useFile(id, file) {
    try {
      const [[name, bytes]] = await readFiles([[file.name, file]]);
      // What could never be exported is refused now. The draft keeps the original.
      await cleanPicture(name, bytes, [1, 1]);
      const path = freePath(name, bytes, this.#model.files);
      this.#choose({ path }, id, new Map(this.#model.files).set(path, bytes));
    } catch (cause) {
      this.#dialog.close();
      tell(byId('look-news'), wordsOf(cause), 'bad');
    }
  }
}
