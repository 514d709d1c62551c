// The pictures that CSS shows: asking for them early, and finding out which didn't load.

import { unescaped } from './files.js';
import { emptyRoles, hasArt } from './needs.js';
import { importScript } from './scripts.js';
import { inTime } from './timeout.js';
import { refusal } from './refusal.js';

/**
 * Has a game's first pictures fetched beside its wasm, as the backgrounds of unseen boxes (6-preload.css).
 * @param {Element} parent
 * @param {import('./source.js').Source} source
 * @param {AbortSignal} signal Takes the boxes away.
 */
export function preloadPictures(parent, source, signal) {
  const { scene } = source;
  for (const role of scene === 'custom' ? emptyRoles(source) : ['']) {
    const box = parent.appendChild(document.createElement('div'));
    box.dataset.preload = scene;
    if (role) box.style.setProperty('--picture-of-role', `var(--${CSS.escape(role)})`);
    signal.addEventListener('abort', () => box.remove());
  }
}

/** @type {typeof import('./art.js') | undefined} */
let art;

/**
 * Fetches the script for pixel art and frames, if a game needs it and it has yet to come.
 * @param {import('./source.js').Source} source
 */
export const loadArt = (source) =>
  !art && hasArt(source)
    ? importScript('art', () => import('./art.js')).then((script) => void (art = script))
    : undefined;

/** @param {import('./source.js').Source} source */
export const withArt = (source) => art?.withArt(source) ?? source;

/** @type {Set<string>} */
const failed = new Set();

/**
 * Reports each picture that `frame` shows but the browser can't load or read. CSS says nothing of
 * those, so each is asked for again as an image.
 * @param {Element} frame
 * @param {(missing: import('./refusal.js').Refusal) => void} onMissing
 * @param {() => void} onRecovered A picture that had failed has come, and CSS has yet to ask again.
 */
export function checkPictures(frame, onMissing, onRecovered) {
  // One sprite of each kind is enough, of what may be thousands.
  const kinds = new Map(
    [...frame.querySelectorAll('[part]')].map((box) => [`${box.part}${box.getAttribute('data-look')}`, box]),
  );
  const images = [...kinds.values()].map((box) =>
    ['', '::before', '::after'].map((pseudo) => getComputedStyle(box, pseudo).backgroundImage),
  );
  // An address with an escape in it is passed over, as is a `data:` one.
  for (const url of new Set(images.join().match(/(?<=url\(")(http|file)[^"\\]+(?=")/g))) {
    const loading = new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src: url }));
    inTime(
      loading.then(() => failed.delete(url) && onRecovered()),
      url,
    ).catch(() => {
      failed.add(url);
      onMissing(
        refusal(
          `Could not load the picture ${unescaped(url)}. Check the address, the page's Content-Security-Policy, and that the file was uploaded.`,
          `画像 ${unescaped(url)} を読み込めません。アドレス、ページの Content-Security-Policy、アップロード済みかを確認してください。`,
          { mayPass: true },
        ),
      );
    });
  }
}
