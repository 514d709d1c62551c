// Fetches and decodes files. A refusal is thrown as [english, japanese].

import assets from 'taco:assets';

const BUILT_IN = 'builtin:/';
const MOST_BYTES = 32 << 20;

/**
 * The real address of a file. The game's own have `builtin:/` addresses, since a bundler may move them.
 * @param {string} url
 */
export function locate(url) {
  return (url.startsWith(BUILT_IN) && assets[url.slice(BUILT_IN.length)]) || url;
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @param {(bytes: number) => void} [onProgress] Told of each piece that arrives.
 */
async function fetchBytes(url, signal, onProgress) {
  const pieces = [];
  let size = 0;
  let status;
  try {
    const response = await fetch(url, { signal });
    status = response.ok ? 0 : response.status;
    const reader = status ? undefined : response.body?.getReader();
    for (let piece; size <= MOST_BYTES && (piece = (await reader?.read())?.value); size += piece.length) {
      pieces.push(piece);
      onProgress?.(piece.length);
    }
    if (size > MOST_BYTES) reader?.cancel();
  } catch {
    throw url.startsWith('file:')
      ? [
          `A page opened from disk can't load ${url}. Serve the folder, or put the level in a <pre>.`,
          `ディスクから開いたページは ${url} を読めません。サーバーで配信するか、レベルを <pre> に書いてください。`,
        ]
      : [
          `Could not load ${url}. Check the connection, the page's Content-Security-Policy, and that another site's file allows CORS.`,
          `${url} を読み込めません。接続、ページの Content-Security-Policy、別サイトなら CORS の許可を確認してください。`,
        ];
  }
  if (status) {
    throw [
      `Could not load ${url} (HTTP ${status}). Check the address, and that the file was uploaded.`,
      `${url} を読み込めません（HTTP ${status}）。アドレスと、アップロード済みかを確認してください。`,
    ];
  }
  if (size > MOST_BYTES) {
    throw [
      `${url} is over the limit of 32 MB. Make it smaller, or save it with compression.`,
      `${url} は上限の 32 MB を超えています。小さくするか、圧縮して保存してください。`,
    ];
  }
  const bytes = new Uint8Array(size);
  pieces.reduce((offset, piece) => (bytes.set(piece, offset), offset + piece.length), 0);
  return bytes;
}

/**
 * Text from a file as any editor may have saved it.
 * @param {Uint8Array} bytes
 */
export function decode(bytes) {
  const [first, second] = bytes;
  const head = new TextDecoder().decode(bytes.subarray(0, 200));
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(head)?.[1];
  const wide = first === 0xff || second === 0 ? 'utf-16le' : (first === 0xfe || first === 0) && 'utf-16be';
  for (const encoding of [wide, 'utf-8', /^utf/i.test(declared ?? '') ? '' : declared, 'shift_jis']) {
    try {
      if (encoding) return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // Not this encoding.
    }
  }
  return new TextDecoder('windows-1252').decode(bytes);
}

/** @type {Record<string, Promise<WebAssembly.Module>>} */
const modules = {};

/**
 * Compiles one of the game's wasm files, once for the page.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 */
export function compile(name, onProgress) {
  const url = assets[name];
  return (modules[name] ??= (async () => {
    // From bytes, not a stream, so that the host's MIME type doesn't matter.
    const bytes = await fetchBytes(url, undefined, onProgress);
    try {
      return await WebAssembly.compile(bytes);
    } catch {
      try {
        new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
      } catch {
        throw [
          "WebAssembly is blocked here. Add 'wasm-unsafe-eval' to script-src in the page's Content-Security-Policy, or turn WebAssembly on in the browser.",
          "WebAssembly がブロックされています。Content-Security-Policy の script-src に 'wasm-unsafe-eval' を加えるか、ブラウザで有効にしてください。",
        ];
      }
      throw [
        `${url} is not WebAssembly that this browser can run. Upload the file again, unchanged, or update the browser.`,
        `${url} はこのブラウザで動く WebAssembly ではありません。ファイルをそのままアップロードし直すか、ブラウザを更新してください。`,
      ];
    }
  })().catch((failure) => {
    delete modules[name];
    throw failure;
  }));
}

/**
 * The files of one load.
 * @typedef {object} Files
 * @property {(url: string) => Promise<string>} text
 * @property {typeof locate} locate
 * @property {(name: string) => Promise<WebAssembly.Module>} compile
 * @property {Given} [given]
 */

/**
 * Files in memory, in place of the network: how the site's workshop plays dropped files. Not public.
 * @typedef {object} Given
 * @property {(url: string) => Promise<Uint8Array>} bytes
 * @property {(url: string) => Promise<{ picture: ImageBitmap | HTMLImageElement, src: string }>} image
 */

/**
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onProgress
 * @param {Given} [given]
 * @returns {Files}
 */
export function openFiles(signal, onProgress, given) {
  return {
    given,
    locate,
    compile: (name) => compile(name, onProgress),
    async text(url) {
      const text = decode(await (given?.bytes ?? fetchBytes)(locate(url), signal, onProgress));
      if (/^\s*(<[?!][^>]*>\s*)*<(!doctype html|html|head|body|h1|title|meta)\b/i.test(text.slice(0, 2000))) {
        throw [
          `${url} is an HTML page, not a level. Check the address.`,
          `${url} はレベルではなく HTML のページです。アドレスを確認してください。`,
        ];
      }
      return text;
    },
  };
}
