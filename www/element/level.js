// Gathers what the author wrote, for Rust to judge.

import { openFiles } from './files.js';

/**
 * @typedef {object} Level
 * @property {HTMLElement} host
 * @property {boolean} japanese
 * @property {string[]} grids
 * @property {{ element: Element, content: 'empty' | 'emoji' | 'other' }[]} sprites
 * @property {Uint8Array} [plan]
 * @property {{ free(): void }} [scenery]
 */

/** @typedef {Partial<Pick<Level, 'grids' | 'plan' | 'scenery'>>} LevelFile */

/**
 * @param {HTMLElement} host
 * @returns {Level}
 */
export function readLevel(host) {
  const children = [...host.children];
  return {
    host,
    japanese: isJapanese(host),
    grids: children.filter(isGrid).map(textOf),
    sprites: children.filter(isSprite).map((element) => ({ element, content: contentOf(element) })),
  };
}

/** @param {Element} host */
export const sceneOf = (host) => host.getAttribute('scene')?.normalize('NFKC').trim().toLowerCase() || 'box';

/** @param {Node} node */
export function isFallback(node) {
  return node instanceof Text || (node instanceof Element && !isSprite(node) && !isGrid(node));
}

/** @param {Element} element */
const isSprite = (element) => element.hasAttribute('data-role');

/** @param {Element} element */
const isGrid = (element) => element.localName === 'pre' && !isSprite(element);

/**
 * @param {Element} element
 * @returns {boolean}
 */
export function isJapanese(element) {
  const lang = element.closest('[lang]')?.getAttribute('lang');
  const outer = /** @type {ShadowRoot} */ (element.getRootNode()).host;
  return typeof lang === 'string' ? /^\s*ja\b/i.test(lang) : outer instanceof Element && isJapanese(outer);
}

/**
 * The text as it looks, where editors have ended lines with <br> or wrapped each in a block.
 * @param {Element} pre
 */
function textOf(pre) {
  let text = '';
  let lineEnded = false;
  /** @param {Node} node */
  const read = (node) => {
    const block = /^(DIV|P|LI)$/.test(node.nodeName);
    const endLine = () => {
      if (block && !text.endsWith('\n') && text) text += '\n';
      lineEnded ||= block;
    };
    endLine();
    if (node.nodeName === 'BR') {
      text += '\n';
      lineEnded = true;
    } else if (node instanceof Text) {
      text += lineEnded ? node.data.replace(/^\r?\n/, '') : node.data;
      lineEnded = false;
    }
    node.childNodes.forEach(read);
    endLine();
  };
  read(pre);
  return text;
}

/** @param {Element} element */
function contentOf(element) {
  const text = element.textContent?.trim() ?? '';
  if (element.firstElementChild || /^(img|svg|video|canvas|input|iframe|object)$/.test(element.localName)) return 'other';
  return !text ? 'empty' : /^(\p{Emoji}|\p{EComp}){1,8}$|^.$/u.test(text) && !/\d\d/.test(text) ? 'emoji' : 'other';
}

/**
 * Loads a text grid or a Tiled map. The map reader is downloaded only for a map.
 * @param {object} request
 * @param {any} request.host
 * @param {string} request.src
 * @param {string} request.walls
 * @param {(start: string) => boolean} request.isMap
 * @param {AbortSignal} request.signal
 * @param {(bytes: number) => void} request.onProgress
 * @returns {Promise<LevelFile>}
 */
export async function loadLevelFile({ host, src, walls, isMap, signal, onProgress }) {
  const files = openFiles(signal, onProgress, host[Symbol.for('taco.given')]);
  let url = src;
  try {
    url = new URL(src, document.baseURI).href;
  } catch {
    // The fetch will refuse it, with a message.
  }
  const text = await files.text(url);
  signal.throwIfAborted();
  if (!isMap(text.trimStart().slice(0, 8))) return { grids: [text] };
  const { loadMap } = await import('./tiled.js').catch(() => {
    throw [
      'Could not load taco-tiled.js. Upload it beside taco-game.js.',
      'taco-tiled.js を読み込めません。taco-game.js と同じ場所にアップロードしてください。',
    ];
  });
  return { grids: [], ...(await loadMap({ text, url, walls, files, signal })) };
}
