// The element's box: what shows before wasm has loaded, and when it can't.

import { styles } from 'taco:build';
import { numberIn } from './attributes.js';
import { button, make, part } from './dom.js';
import { locate } from './files.js';
import { COPY, hasBodies, isFallback, isPushButton, says } from './source.js';
import { expectsPad } from './needs.js';

/**
 * The boxes that a game fills.
 * @typedef {Record<'host' | 'frame' | 'stage' | 'card' | 'buttons' | 'bar' | 'pad' | 'panel', HTMLElement> & Helpers} Parts
 */
/**
 * @typedef {object} Helpers
 * @property {(en: string, ja: string) => string} say The one that is in the reader's language.
 * @property {(css: string) => void} addStyles
 */

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * One sheet for each text, shared by all the page's games.
 * @param {string} written
 */
function stylesheet(written) {
  // Each time, since a later script may have brought pictures that the page lacked.
  const css = written.replace(/url\((builtin:.*?)\)/g, (_, url) => `url("${locate(url)}")`);
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}

/** CSS asks again for a picture that failed only when its rule is read afresh. */
export const reloadPictures = () => sheets.forEach((sheet, css) => sheet.replaceSync(css));

/**
 * The size that the stage is likely to have, from the numbers that the scene itself goes by. A
 * grid is only measured here, by its lines: reading it is for Rust.
 * @param {import('./engines.js').SceneInfo | undefined} scene
 * @param {import('./source.js').Source} source
 */
function likelySize(scene, { attributes, grids }) {
  const given = (/** @type {string} */ wanted) =>
    numberIn(attributes.find(({ name }) => name === wanted)?.value ?? null);
  const levels = grids
    .flatMap((grid) => grid.replace(/^\s*;.*\n/gm, '').split(/^\s*-{3,}\s*$/m))
    .map((grid) => grid.split('\n').map((row) => [...row.replace(/[,;"[\]\t]|\ufe0f|\u200d./gu, '').trim()].length));
  const cells = [levels.flat(), levels.map((rows) => rows.filter(Boolean).length)].map((counts) =>
    counts.reduce((a, b) => Math.max(a, b), 0),
  );
  return [given('width'), given('height')].map((authors, axis) => {
    if (!scene || (scene.isAuthors && authors)) return authors;
    const world = scene.cell[axis] ? cells[axis] * (given('cell') || scene.cell[axis]) : authors;
    return world ? Math.min(Math.max(world, scene.least[axis]), scene.most[axis]) : scene.usual[axis];
  });
}

export class Frame {
  /** @type {Parts} */
  parts;
  #root;
  #notice = part('notice');
  #remedy = button('remedy', () => this.#onRemedy());
  #onRetry;
  #offersGame = false;
  /** @type {Set<string>} The styles of the scripts that have been loaded on demand. */
  #addedStyles = new Set();
  #fallback = document.createElement('slot');
  /** Holds this element's size, which in its `style` attribute would be the author's to overwrite. */
  #size = new CSSStyleSheet();

  /**
   * @param {HTMLElement} host
   * @param {() => void} onRetry
   */
  constructor(host, onRetry) {
    const [frame, ...boxes] = ['frame', 'stage', 'card', 'buttons', 'bar', 'pad', 'panel'].map(part);
    const [stage, card, buttons, bar, pad, panel] = boxes;
    /** @type {Helpers['say']} */
    const say = (en, ja) => (frame.lang === 'ja' ? ja : en);
    /** @param {string} css */
    const addStyles = (css) => {
      if (!this.#addedStyles.has(css))
        this.#root.adoptedStyleSheets = [...this.#root.adoptedStyleSheets, stylesheet(css)];
      this.#addedStyles.add(css);
    };
    this.parts = { host, frame, stage, card, buttons, bar, pad, panel, say, addStyles };
    this.#onRetry = onRetry;
    this.#root = host.attachShadow({ mode: 'open', delegatesFocus: true, slotAssignment: 'manual' });
    this.#root.adoptedStyleSheets = [stylesheet(styles)];
    this.#root.append(frame, make('canvas', { class: 'strut' }), this.#fallback);
    frame.append(...boxes, this.#notice);
    // Tab can reach it before it has loaded, which scrolls it near enough to load.
    stage.tabIndex = 0;
    panel.hidden = true;
    // A screen reader takes touches for itself, and its reader has the keys.
    pad.setAttribute('aria-hidden', 'true');
    // Tab scrolls only to the stage, and may leave the bar out of sight.
    frame.addEventListener('keyup', ({ key, altKey, target }) => {
      if (key !== 'Tab' || altKey) return;
      for (const box of [frame, /** @type {Element} */ (target)])
        box.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    });
  }

  #onRemedy() {
    const { host, stage } = this.parts;
    stage.inert = false;
    stage.focus({ preventScroll: true });
    if (this.#offersGame) host.removeAttribute('replay');
    else this.#onRetry();
  }

  /** Takes away all that a game has made. */
  empty() {
    const { host, frame, stage, card, buttons, bar, pad, panel } = this.parts;
    // The boxes stay, so that a change of scene doesn't lose the reader's focus.
    for (const box of [stage, card, buttons, bar, pad, panel]) box.replaceChildren();
    for (const copy of host.querySelectorAll(`:scope > [${COPY}]`)) copy.remove();
    for (const name of ['phase', 'scene', 'replaying', 'pad']) delete frame.dataset[name];
    this.clearNotice();
  }

  /**
   * Takes the scene's styles and the page's language.
   * @param {import('./engines.js').SceneInfo | undefined} scene
   * @param {import('./source.js').Source} source
   * @param {boolean} reserves Whether to make room for a game that is to come, so that the page won't shift.
   */
  prepare(scene, source, reserves) {
    this.#root.adoptedStyleSheets = [...[styles, scene?.style ?? '', ...this.#addedStyles].map(stylesheet), this.#size];
    this.parts.frame.lang = source.japanese ? 'ja' : 'en';
    this.#makeRoom(source);
    if (!reserves) return;
    this.parts.panel.hidden = !source.inspect;
    this.parts.frame.toggleAttribute('data-pad', expectsPad(source));
    this.fit(likelySize(scene, source));
  }

  /**
   * For the author's buttons, and for a game that is only words.
   * @param {import('./source.js').Source} source
   */
  #makeRoom(source) {
    const { frame, buttons } = this.parts;
    const children = source.scene === 'custom' ? source.children : [];
    const all = children.filter(isPushButton);
    const count = all.filter(({ element }) => !element.matches('[data-x],[data-y]')).length;
    // Their places don't depend on their labels, which change.
    const columns = count === 4 ? 2 : Math.min(count, count > 12 ? 4 : 3);
    buttons.hidden = !count;
    frame.style.setProperty('--button-columns', `${columns}`);
    frame.style.setProperty('--buttons-height', `${count && Math.ceil(count / columns) * 52 + 8}px`);
    const kind = children.some(({ element }) => says(element)) ? 'story' : count ? 'buttons' : '';
    if (kind && count === all.length && !hasBodies(source)) frame.dataset.bodiless = kind;
    else delete frame.dataset.bodiless;
  }

  /** @param {number[]} size The stage's width and height. */
  fit([width, height]) {
    const known = Object.entries({ w: width, h: height }).filter(([, px]) => px > 0 && px <= 20_000);
    this.#size.replaceSync(`:host{${known.map(([side, px]) => `--stage-${side}:${px}!important`).join(';')}}`);
  }

  /**
   * Shows that the game is loading, until `signal` is aborted.
   * @param {AbortSignal} signal
   * @returns {(bytes: number) => void} To be told of each piece that arrives.
   */
  showProgress(signal) {
    let total = 0;
    const show = (bytes = 0) => {
      total += bytes;
      const size = total ? ` ${Math.ceil(total / 1000)} KB` : '';
      if (!signal.aborted) this.#notify('progress', this.parts.say('Loading…', '読み込み中…') + size);
    };
    show();
    return show;
  }

  /**
   * Adds a line to the warnings over the start screen.
   * @param {string} message
   * @param {boolean} offersRetry
   */
  showWarning(message, offersRetry) {
    if (this.#notice.textContent?.includes(message)) return;
    this.#notify(
      'warning',
      `${this.#notice.firstChild?.textContent ?? ''}\n${message}`.trim(),
      offersRetry || this.#notice.contains(this.#remedy),
    );
  }

  /**
   * @param {string} message
   * @param {boolean} offersRetry
   * @param {boolean} offersGame Only the recording is at fault, so the game can be played without it.
   * @param {ReturnType<typeof import('./source.js').placeOf>} place
   */
  showError(message, offersRetry, offersGame, place) {
    this.#notify('error', message, offersRetry, offersGame);
    if (!place?.attribute?.startsWith('data-')) return;
    const text = /** @type {Text} */ (this.#notice.firstChild);
    // The message is whole without its link.
    import('./mend.js')
      .then(({ linkToManual }) => linkToManual(text, place, this.parts.frame.lang === 'ja'))
      .catch(() => {});
  }

  clearNotice() {
    this.#notify('', '');
  }

  /**
   * @param {'progress' | 'warning' | 'error' | ''} kind
   * @param {string} message
   */
  #notify(kind, message, offersRetry = false, offersGame = false) {
    const { say } = this.parts;
    const isError = kind === 'error';
    this.#notice.dataset.kind = kind;
    this.#notice.setAttribute('role', isError ? 'alert' : 'none');
    this.parts.stage.inert = isError;
    this.#notice.textContent = message;
    this.#offersGame = offersGame;
    this.#remedy.textContent = offersGame ? say('Play the game', 'ゲームで遊ぶ') : say('Retry', '再試行');
    if (offersRetry || offersGame) this.#notice.append(this.#remedy);
    // A long message scrolls, and must do so by keyboard too.
    if (isError || (kind === 'warning' && this.#notice.scrollHeight > this.#notice.clientHeight))
      this.#notice.tabIndex = 0;
    else this.#notice.removeAttribute('tabindex');
    const fallback = isError ? [...this.parts.host.childNodes].filter(isFallback) : [];
    this.#fallback.assign(.../** @type {Element[]} */ (fallback));
  }
}
