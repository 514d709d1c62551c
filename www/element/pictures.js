// CSS says nothing of a picture that doesn't load, so each is asked for again as an image.

import { refusal } from './refusal.js';

/**
 * Reports each picture that `frame` shows but the browser can't load or read.
 * @param {Element} frame
 * @param {(missing: import('./refusal.js').Refusal) => void} onMissing
 */
export function checkPictures(frame, onMissing) {
  // One sprite of each kind is enough, of what may be thousands.
  const kinds = new Map([...frame.querySelectorAll('[part]')].map((box) => [`${box.part}${box.getAttribute('data-look')}`, box]));
  const images = [...kinds.values()].map((box) => ['', '::before', '::after'].map((pseudo) => getComputedStyle(box, pseudo).backgroundImage));
  // An address with an escape in it is passed over, as is a `data:` one.
  for (const url of new Set(images.join().match(/(?<=url\(")(http|file)[^"\\]+(?=")/g))) {
    const onerror = () =>
      onMissing(
        refusal(
          `Could not load the picture ${url}. Check the address, the page's Content-Security-Policy, and that the file was uploaded.`,
          `画像 ${url} を読み込めません。アドレス、ページの Content-Security-Policy、アップロード済みかを確認してください。`,
        ),
      );
    Object.assign(new Image(), { onerror, src: url });
  }
}
