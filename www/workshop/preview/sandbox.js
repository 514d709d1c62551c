// Shows the game in a sandboxed frame, whose origin is opaque, so that no author's HTML runs as the site.

import { Refusal, h, language, say } from '../common/dom.js';
import { siteFile } from '../common/site-files.js';
import { numbered } from '../document/edits.js';
import { addressOf, isPicture, typeOf } from '../document/files.js';
import { outline } from '../document/outline.js';
import { readdressed } from '../document/references.js';
import { CLASSIC_SCRIPT, enginePaths } from '../export/engine.js';

/** @typedef {{ files: Map<string, Blob | string>, script: string }} Start A frame's first message. A string is an address. */
/** @typedef {{ number: number, html: string, css: string[], lang: string, isCheck: boolean, isStill: boolean, replay?: string }} Version */
/** @typedef {{ x: number, y: number, scale: number }} View Where the world's corner is in the frame, and how large its px are. */

/** @typedef {{ width: number, height: number, sprites: { role: string, x: number, y: number, w: number, h: number }[] }} FirstState */

/**
 * @typedef {object} Report
 * @property {number} number The version's.
 * @property {{ message: string, isWarning: boolean, isStaleRun?: boolean, at?: number, attribute?: string, start?: number, end?: number, line?: number, column?: number }[]} problems `at` counts the author's elements.
 * @property {{ width: number, height: number }} [size] For an iframe.
 * @property {FirstState} [start]
 * @property {View} [view] Of a version that is still.
 * @property {boolean} [arePicturesBlocked]
 * @property {File[]} [dragged] Files are over the frame. It lists them once they are dropped.
 */

/** How long a frame may stay silent. */
const PATIENCE_MS = 30_000;

/** @param {string} path */
const onSite = (path) => new URL(path, location.href).href;

export class Sandbox {
  #box;
  #stock;
  #onReport;
  /** @type {{ port: MessagePort, contents: unknown[] } | undefined} */
  #frame;
  #number = 0;
  /** @type {((report: Report) => void) | undefined} */
  #answer;
  arePicturesBlocked = false;
  /** Whether the next versions show only how the game begins, with no card over it. */
  isStill = false;

  /**
   * @param {HTMLElement} box
   * @param {import('../document/files.js').Files} stock The project's own pictures.
   * @param {(report: Report) => void} onReport Told of what goes wrong later, in play.
   */
  constructor(box, stock, onReport) {
    this.#box = box;
    this.#stock = new Map([...stock].map(([path, bytes]) => [bytes, path]));
    this.#onReport = onReport;
  }

  /** The next version gets a new frame, with nothing of the last game in it. */
  clear() {
    this.#frame?.port.close();
    this.#frame = undefined;
    this.#box.replaceChildren();
  }

  /**
   * @param {Pick<import('../document/model.js').Model, 'outline' | 'used'> & { replay?: string }} game
   * @param {boolean} [isCheck] Whether only to load it, and leave the game that is on show.
   * @returns {Promise<Report | undefined>} Nothing, if a later version has overtaken it.
   */
  async show({ outline, used, replay }, isCheck = false) {
    const number = ++this.#number;
    // The site's own pictures go by address, which every policy allows.
    const load = async (/** @type {string} */ path) =>
      /** @type {const} */ ([path, isPicture(path) ? onSite(path) : await siteFile(path)]);
    const [engine] = await Promise.all([
      enginePaths(outline).then(({ others }) => Promise.all(others.map(load))),
      siteFile(CLASSIC_SCRIPT),
    ]);
    if (number !== this.#number) return;
    /** @type {(path: string, bytes: import('../document/files.js').Bytes) => [string, string | typeof bytes]} */
    const entry = (path, bytes) => {
      const own = this.#stock.get(bytes);
      return [path, own && isPicture(own) ? onSite(own) : bytes];
    };
    const pictures = [...used.pictures].map(([path, bytes]) => entry(`picture:${path}`, bytes));
    const levels = [...used.levels].map(([path, bytes]) => entry(path, bytes));
    const port = this.#portFor([...engine, ...pictures, ...levels]);
    port.postMessage({ number, isCheck, replay, isStill: this.isStill, lang: language(), ...prepared(outline, used) });
    this.#box.firstElementChild?.setAttribute('title', say('Your game', '作成中のゲーム'));
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        if (number !== this.#number) return resolve(undefined);
        this.clear();
        reject(
          new Refusal(
            `The preview did not load. Check the connection, and try again. If this site has a Content-Security-Policy, Safari may need ${origin} beside each 'self'. If it has a Cross-Origin-Embedder-Policy, it must also send Cross-Origin-Resource-Policy: cross-origin.`,
            `プレビューを読み込めません。接続を確認して、もう一度お試しください。サイトに Content-Security-Policy がある場合、Safari では各 'self' に ${origin} の追加が必要なことがあります。Cross-Origin-Embedder-Policy がある場合は、Cross-Origin-Resource-Policy: cross-origin も送ってください。`,
          ),
        );
      };
      const timer = setTimeout(giveUp, PATIENCE_MS);
      this.#answer = (report) => {
        clearTimeout(timer);
        this.#answer = this.#onReport;
        resolve(report);
      };
    });
  }

  /**
   * A frame's files are fixed, so other files get another frame.
   * @param {(readonly [string, import('../document/files.js').Bytes | string])[]} files
   */
  #portFor(files) {
    const contents = files.flat();
    const frame = this.#frame;
    if (frame?.contents.length === contents.length && frame.contents.every((item, index) => item === contents[index]))
      return frame.port;
    this.clear();
    const { port1: port, port2 } = new MessageChannel();
    port.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      this.arePicturesBlocked ||= Boolean(data.arePicturesBlocked);
      if (data.view) this.#box.dispatchEvent(new CustomEvent('view', { detail: data.view }));
      if (data.dragged) this.#box.dispatchEvent(new CustomEvent('files', { detail: data.dragged }));
      if (data.number === this.#number) this.#answer?.(data);
    };
    /** @type {Start} */
    const start = {
      files: new Map(
        files.map(([path, file]) => [path, typeof file === 'string' ? file : new Blob([file], { type: typeOf(path) })]),
      ),
      script: onSite(CLASSIC_SCRIPT),
    };
    const iframe = h('iframe', {
      sandbox: 'allow-scripts',
      allow: 'gamepad *; autoplay *',
      src: 'workshop/frame.html',
    });
    iframe.addEventListener('load', () => iframe.contentWindow?.postMessage(start, '*', [port2]), { once: true });
    this.#box.append(iframe);
    this.#frame = { port, contents };
    return port;
  }
}

/**
 * The HTML as the frame takes it: each element numbered, its files marked, and its styles apart.
 * @param {import('../document/outline.js').Outline} original
 * @param {import('../document/references.js').Used} used
 */
function prepared(original, used) {
  const html = readdressed(original, ({ path, isLevel }) => {
    if (isLevel) return addressOf(path);
    // A missing picture is pointed out in the editor. Asking the site for it would only fill the console.
    return used.pictures.has(path)
      ? `workshop-file:${encodeURIComponent(path).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`
      : '#';
  });
  return numbered(outline(html));
}
