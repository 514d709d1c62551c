// Finds and fetches files.

import { assets } from 'taco:build';
import { decode } from './decode.js';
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
 * The address that an author's `src` stands for. One that makes no sense is left for the fetch to refuse.
 * @param {string} src
 */
export function resolve(src) {
  // A % that begins no escape is only a letter.
  const path = src.replace(/(%[\da-f]{2})+/gi, (escapes) => new URLSearchParams(`=${escapes}`).get('') ?? '');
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
  return carried(path) ?? assets[path] ?? url;
}

/**
 * @param {string} address
 * @param {Load} load
 */
export async function fetchBytes(address, { signal, onProgress }) {
  const url = locate(address);
  const pieces = [];
  let size = 0;
  let status;
  try {
    const response = await fetch(url, { signal });
    status = response.ok ? 0 : response.status;
    const reader = status ? undefined : response.body?.getReader();
    for (let piece; size <= MOST_BYTES && (piece = (await reader?.read())?.value); size += piece.length) {
      pieces.push(piece);
      onProgress(piece.length);
    }
    if (size > MOST_BYTES) reader?.cancel();
  } catch {
    throw url.startsWith('file:')
      ? refusal(
          `A page opened from disk can't load ${url}. Serve the folder, or put the level in a <pre>.`,
          `ディスクから開いたページは ${url} を読めません。サーバーで配信するか、レベルを <pre> に書いてください。`,
        )
      : refusal(
          `Could not load ${url}. Check the connection, the page's Content-Security-Policy, and that another site's file allows CORS.`,
          `${url} を読み込めません。接続、ページの Content-Security-Policy、別サイトなら CORS の許可を確認してください。`,
          { mayPass: true },
        );
  }
  if (status) {
    throw refusal(
      `Could not load ${url} (HTTP ${status}). Check the address, and that the file was uploaded.`,
      `${url} を読み込めません（HTTP ${status}）。アドレスと、アップロード済みかを確認してください。`,
      { mayPass: true },
    );
  }
  if (size > MOST_BYTES) {
    throw refusal(
      `${url} is over the limit of 32 MB. Make it smaller, or save it with compression.`,
      `${url} は上限の 32 MB を超えています。小さくするか、圧縮して保存してください。`,
    );
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/**
 * The text of a level, a map or a tileset.
 * @param {string} url
 * @param {Load} load
 */
export async function fetchText(url, load) {
  const text = decode(await fetchBytes(url, load));
  if (/^\s*(<[?!][^>]*>\s*)*<(!doctype html|html|head|body|h1|title|meta)\b/i.test(text.slice(0, 2000))) {
    throw refusal(`${url} is an HTML page, not a level. Check the address.`, `${url} はレベルではなく HTML のページです。アドレスを確認してください。`);
  }
  return text;
}
