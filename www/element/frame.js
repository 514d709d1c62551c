// The element's box: what shows before wasm has loaded, and when it can't.

import styles from 'taco:styles';
import { locate } from './files.js';
import { isFallback } from './level.js';

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * One sheet for each text, shared by all the page's games.
 * @param {string} css
 */
function stylesheet(css) {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  // In a constructed sheet, a relative address would be taken from the page.
  if (!sheets.has(css)) sheet.replaceSync(css.replace(/url\(\.[./]*(.*?)\)/g, (_, path) => `url("${locate(`builtin:/${path}`)}")`));
  sheets.set(css, sheet);
  return sheet;
}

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

export class Frame {
  element = part('frame');
  #host;
  #panel = part('panel');
  #notice = part('notice');
  #fallback = document.createElement('slot');
  /** Holds this element's sizes, which in its `style` attribute would be the author's to overwrite. */
  #sizes = new CSSStyleSheet();

  /** @param {HTMLElement} host */
  constructor(host) {
    const root = host.attachShadow({ mode: 'open', delegatesFocus: true, slotAssignment: 'manual' });
    root.adoptedStyleSheets = [stylesheet(styles), this.#sizes];
    root.append(this.element, Object.assign(document.createElement('canvas'), { className: 'strut' }), this.#fallback);
    // Tab can reach it before it has loaded, which scrolls it near enough to load.
    this.element.append(Object.assign(part('stage'), { tabIndex: 0 }), part('bar'), this.#panel, this.#notice);
    this.#panel.hidden = true;
    this.#host = host;
    this.empty();
  }

  /** Leaves the three boxes that a game fills: the stage, the bar and the inspector's panel. */
  empty() {
    // The boxes stay, so that a change of scene doesn't lose the reader's focus.
    for (const box of this.element.children) box.replaceChildren();
    this.element.removeAttribute('data-phase');
    this.element.removeAttribute('data-scene');
    this.clearNotice();
  }

  /**
   * Guesses the game's size, so that the page doesn't shift when it loads. Each scene's stylesheet
   * turns a grid's columns and rows into a size.
   * @param {string[]} grids
   * @param {boolean} inspecting
   */
  reserve(grids, inspecting) {
    const levels = grids.map((grid) => grid.split('\n').map((row) => row.replace(/[,[\]\t]/g, '').trim().length));
    const most = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);
    const given = (/** @type {string} */ name) => parseFloat(this.#host.getAttribute(name)?.normalize('NFKC').replace(',', '') ?? '');
    this.#setSizes({
      columns: most(levels.flat()),
      rows: most(levels.map((rows) => rows.filter(Boolean).length)),
      'stage-w': given('width'),
      'stage-h': given('height'),
    });
    this.#panel.hidden = !inspecting;
  }

  /** @param {WebAssembly.Module} module It carries the styles of its scenes. */
  dress(module) {
    const css = new TextDecoder().decode(WebAssembly.Module.customSections(module, 'css')[0]);
    /** @type {ShadowRoot} */ (this.#host.shadowRoot).adoptedStyleSheets = [stylesheet(styles), stylesheet(css), this.#sizes];
  }

  /** @param {number[]} size The stage's real width and height. */
  fit([width, height]) {
    this.#setSizes({ 'stage-w': width, 'stage-h': height }, ':host(:defined)');
  }

  /**
   * @param {Record<string, number>} sizes
   * @param {string} selector A scene's stylesheet may overrule a guess, but not the real size.
   */
  #setSizes(sizes, selector = ':host') {
    const known = Object.entries(sizes).filter(([, size]) => size > 0 && size <= 20000);
    this.#sizes.replaceSync(`${selector}{${known.map(([name, size]) => `--${name}:${size}!important`).join(';')}}`);
  }

  /**
   * @param {'progress' | 'warning' | 'error' | ''} kind
   * @param {string} message
   */
  notify(kind, message) {
    this.#notice.dataset.kind = kind;
    this.#notice.setAttribute('role', kind === 'error' ? 'alert' : 'none');
    // A long message scrolls, and must do so by keyboard too.
    if (kind === 'error') this.#notice.tabIndex = 0;
    else this.#notice.removeAttribute('tabindex');
    /** @type {HTMLElement} */ (this.element.children[0]).inert = kind === 'error';
    this.#notice.textContent = message;
    const fallback = kind === 'error' ? [...this.#host.childNodes].filter(isFallback) : [];
    this.#fallback.assign(.../** @type {Element[]} */ (fallback));
  }

  clearNotice() {
    this.notify('', '');
  }
}
