// The element's box: what shows before wasm has loaded, and when it can't.

import { styles } from 'taco:build';
import { numberIn } from './attributes.js';
import { locate } from './files.js';
import { COPY, isFallback } from './source.js';

/**
 * The boxes that a game fills.
 * @typedef {Record<'host' | 'frame' | 'stage' | 'bar' | 'panel', HTMLElement>} Parts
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
 * @param {string} name
 * @param {string} [tag]
 */
function part(name, tag = 'div') {
  const element = document.createElement(tag);
  element.className = name;
  element.setAttribute('part', name);
  return element;
}

/**
 * The size that the stage is likely to have, from the numbers that the scene itself goes by. A
 * grid is only measured here, by its lines: reading it is for Rust.
 * @param {import('./engines.js').SceneInfo | undefined} scene
 * @param {import('./source.js').Source} source
 */
function likelySize(scene, { attributes, grids }) {
  const given = (/** @type {string} */ wanted) =>
    numberIn(attributes.find(({ name }) => name === wanted)?.value ?? null);
  const levels = grids.map((grid) => grid.split('\n').map((row) => row.replace(/[,[\]\t]/g, '').trim().length));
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
  #retry = part('button', 'button');
  #fallback = document.createElement('slot');
  /** Holds this element's size, which in its `style` attribute would be the author's to overwrite. */
  #size = new CSSStyleSheet();

  /**
   * @param {HTMLElement} host
   * @param {() => void} onRetry
   */
  constructor(host, onRetry) {
    const [frame, stage, bar, panel] = ['frame', 'stage', 'bar', 'panel'].map((name) => part(name));
    this.parts = { host, frame, stage, bar, panel };
    this.#root = host.attachShadow({ mode: 'open', delegatesFocus: true, slotAssignment: 'manual' });
    this.#root.adoptedStyleSheets = [stylesheet(styles)];
    this.#root.append(frame, Object.assign(document.createElement('canvas'), { className: 'strut' }), this.#fallback);
    frame.append(stage, bar, panel, this.#notice);
    // Tab can reach it before it has loaded, which scrolls it near enough to load.
    stage.tabIndex = 0;
    panel.hidden = true;
    this.#retry.onclick = () => {
      stage.inert = false;
      stage.focus({ preventScroll: true });
      onRetry();
    };
  }

  /** Takes away all that a game has made. */
  empty() {
    const { host, frame, stage, bar, panel } = this.parts;
    // The boxes stay, so that a change of scene doesn't lose the reader's focus.
    for (const box of [stage, bar, panel]) box.replaceChildren();
    for (const copy of host.querySelectorAll(`:scope > [${COPY}]`)) copy.remove();
    frame.removeAttribute('data-phase');
    frame.removeAttribute('data-scene');
    this.clearNotice();
  }

  /**
   * Takes the scene's styles and the page's language.
   * @param {import('./engines.js').SceneInfo | undefined} scene
   * @param {import('./source.js').Source} source
   * @param {boolean} reserves Whether to make room for a game that is to come, so that the page won't shift.
   */
  prepare(scene, source, reserves) {
    this.#root.adoptedStyleSheets = [stylesheet(styles), stylesheet(scene?.style ?? ''), this.#size];
    this.parts.frame.lang = source.japanese ? 'ja' : 'en';
    const [heading, help] = ['heading', 'help'].map(
      (wanted) => source.attributes.find(({ name }) => name === wanted)?.value.trim() ?? '',
    );
    const { dataset } = this.parts.bar;
    if (heading || help) Object.assign(dataset, { heading, help });
    else delete dataset.help;
    if (!reserves) return;
    this.parts.panel.hidden = !source.inspect;
    this.fit(likelySize(scene, source));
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
      if (!signal.aborted) this.#notify('progress', this.#either('Loading…', '読み込み中…') + size);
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
    this.#notify(
      'warning',
      `${this.#notice.firstChild?.textContent ?? ''}\n${message}`.trim(),
      offersRetry || this.#notice.contains(this.#retry),
    );
  }

  /**
   * @param {string} message
   * @param {boolean} offersRetry
   */
  showError(message, offersRetry) {
    this.#notify('error', message, offersRetry);
  }

  clearNotice() {
    this.#notify('', '');
  }

  /** @type {(en: string, ja: string) => string} */
  #either = (en, ja) => (this.parts.frame.lang === 'ja' ? ja : en);

  /**
   * @param {'progress' | 'warning' | 'error' | ''} kind
   * @param {string} message
   */
  #notify(kind, message, offersRetry = false) {
    const isError = kind === 'error';
    this.#notice.dataset.kind = kind;
    this.#notice.setAttribute('role', isError ? 'alert' : 'none');
    this.parts.stage.inert = isError;
    this.#notice.textContent = message;
    this.#retry.textContent = this.#either('Retry', '再試行');
    if (offersRetry) this.#notice.append(this.#retry);
    // A long message scrolls, and must do so by keyboard too.
    if (isError || (kind === 'warning' && this.#notice.scrollHeight > this.#notice.clientHeight))
      this.#notice.tabIndex = 0;
    else this.#notice.removeAttribute('tabindex');
    const fallback = isError ? [...this.parts.host.childNodes].filter(isFallback) : [];
    this.#fallback.assign(.../** @type {Element[]} */ (fallback));
  }
}
