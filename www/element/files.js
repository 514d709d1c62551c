// Finds and fetches files.

import { assets } from 'taco:build';
import { decode } from './decode.js';
import { inTime, noteArrival } from './timeout.js';
import { refusal } from './refusal.js';

const BUILT_IN = 'builtin:/';
const MOST_BYTES = 32 << 20;

/**
 * What one load shares among its requests.
 * @typedef {object} Load
 * @property {AbortSignal} [signal]
 * @property {(bytes: number) => void} onProgress Told of each piece that arrives.
 */

/**
 * The address of a file that the page carries inside itself, as the workshop's pages do.
 * @param {string} path
 * @returns {string | undefined}
 */
function carried(path) {
  const files = /** @type {any} */ (globalThis)[Symbol.for('taco-game.files')] ?? {};
  return Object.hasOwn(files, path) ? files[path] : undefined;
}

/**
 * The address of one of the game's own files, if the page says where it is. The script that defined the element
 * may stand in another game's folder, so a later one lists the files beside itself in `data-files`.
 * @param {string} path
 */
export function provided(path) {
  const script = document.querySelector(`script[src*='taco-game'][data-files~="${CSS.escape(path)}"]`);
  return carried(path) ?? (script instanceof HTMLScriptElement ? new URL(path, script.src).href : undefined);
}

/**
 * An address as a person would write it. A % that begins no escape is only a letter.
 * @param {string} url
 */
export const unescaped = (url) =>
  url.replace(/(%[\da-f]{2})+/gi, (escapes) => new URLSearchParams(`=${escapes}`).get('') ?? '');

/**
 * The address that an author's `src` stands for. One that makes no sense is left for the fetch to refuse.
 * @param {string} src
 */
export function resolve(src) {
  const path = unescaped(src);
  if (carried(path)) return BUILT_IN + path.split('/').map(encodeURIComponent).join('/');
  try {
    return new URL(src, document.baseURI).href;
  } catch {
    return src;
  }
}

/**
 * The real address of a file. The game's own have `builtin:/` addresses, since a bundler may move them.
 * @param {string} url
 */
export function locate(url) {
  const path = url.startsWith(BUILT_IN) ? decodeURIComponent(url.slice(BUILT_IN.length)) : '';
  return provided(path) ?? assets[path] ?? url;
}

/** A cache may have kept the bad answer to these. @type {Set<string>} */
const failed = new Set();

/**
 * @param {string} address
 * @param {Load} load
 */
export async function fetchBytes(address, { signal, onProgress }) {
  const url = locate(address);
  // A stalled request would hold up the next one for the same file.
  const request = new AbortController();
  signal?.addEventListener('abort', () => request.abort());
  try {
    signal?.throwIfAborted();
    const bytes = await inTime(download(url, { signal: request.signal, onProgress }), unescaped(url));
    failed.delete(url);
    return bytes;
  } catch (cause) {
    if (!signal?.aborted) failed.add(url);
    request.abort();
    throw cause;
  }
}

/**
 * The answer that a preload link of the page has asked for. Asked in any other mode, WebKit fetches the file again.
 * @param {string} url
 * @param {Load['signal']} signal
 */
async function preloaded(url, signal) {
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll('[as=fetch]:not([crossorigin])'));
  if (failed.has(url) || ![...links].some(({ href }) => href === url)) return;
  const response = await fetch(url, { signal, mode: 'no-cors', credentials: 'include' }).catch(() => {});
  // It can't be read if it came from another origin.
  return response?.ok ? response : undefined;
}

/**
 * @param {string} url
 * @param {Load} load
 */
async function download(url, { signal, onProgress }) {
  const unreachable = () => Promise.reject(whyUnreachable(unescaped(url)));
  const cache = failed.has(url) ? 'reload' : 'default';
  const response = (await preloaded(url, signal)) ?? (await fetch(url, { signal, cache }).catch(unreachable));
  if (!response.ok) throw whyRefused(unescaped(url), response.status);
  const reader = response.body?.getReader();
  const pieces = [];
  for (let piece, size = 0; (piece = (await reader?.read().catch(unreachable))?.value);) {
    pieces.push(piece);
    noteArrival();
    onProgress(piece.length);
    if ((size += piece.length) > MOST_BYTES) {
      throw refusal(
        `${unescaped(url)} is over the limit of 32 MB. Make it smaller, or save it with compression.`,
        `${unescaped(url)} は上限の 32 MB を超えています。小さくするか、圧縮して保存してください。`,
      );
    }
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** @param {string} url */
function whyUnreachable(url) {
  if (url.startsWith('file:')) {
    return refusal(
      `A page opened from disk can't load ${url}. Serve the folder. A level can also go in a <pre>.`,
      `ディスクから開いたページは ${url} を読めません。サーバーで配信してください。レベルなら <pre> にも書けます。`,
    );
  }
  return refusal(
    `Could not load ${url}. Check the connection, the page's Content-Security-Policy, and that another site's file allows CORS.`,
    `${url} を読み込めません。接続、ページの Content-Security-Policy、別サイトなら CORS の許可を確認してください。`,
    { mayPass: true },
  );
}

/**
 * @param {string} url
 * @param {number} status
 */
function whyRefused(url, status) {
  let [en, ja] = [
    'Check the address, and that the file was uploaded.',
    'アドレスと、アップロード済みかを確認してください。',
  ];
  if (status >= 500 || status === 429) {
    [en, ja] = [
      'The server is busy or down. Try again in a moment.',
      'サーバーが応答できません。少し待って再試行してください。',
    ];
  } else if (url.endsWith('.wasm')) {
    [en, ja] = [
      'Reload the page, in case taco-game.js is an old copy, and check that all the files of its build were uploaded.',
      'taco-game.js が古いかもしれません。再読み込みし、同じビルドのファイルがすべてアップロード済みかを確認してください。',
    ];
  }
  return refusal(`Could not load ${url} (HTTP ${status}). ${en}`, `${url} を読み込めません（HTTP ${status}）。${ja}`, {
    mayPass: true,
  });
}

/**
 * The text of a level, a map or a tileset.
 * @param {string} url
 * @param {Load} load
 */
export async function fetchText(url, load) {
  const text = decode(await fetchBytes(url, load));
  if (/^\s*(<[?!][^>]*>\s*)*<(!doctype html|html|head|body|h1|title|meta)\b/i.test(text.slice(0, 2000))) {
    throw refusal(
      `${unescaped(url)} is an HTML page, not a level. Check the address.`,
      `${unescaped(url)} はレベルではなく HTML のページです。アドレスを確認してください。`,
    );
  }
  return text;
}
