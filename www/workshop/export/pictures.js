// Makes a picture that the author has chosen ready for a game.

import { decode } from '../../element/decode.js';
import { Refusal } from '../common/dom.js';
import { isPicture, readFiles, typeOf } from '../document/files.js';

/** A smaller file is left exactly as it is. */
const LIGHT_BYTES = 200_000;

/**
 * A photo from a phone would weigh twenty times the game, so it is scaled down.
 * @param {File} file
 * @param {number} longestSide
 * @returns {Promise<{ name: string, bytes: import('../document/files.js').Bytes, isScaled: boolean }>}
 */
export async function readPicture(file, longestSide) {
  const [[name, bytes]] = await readFiles([[file.name, file]]);
  const refusal = new Refusal(
    `${name} is not a picture that browsers show. Save it as PNG, JPEG, GIF, WebP or SVG.`,
    `${name} はブラウザで表示できる絵ではありません。PNG、JPEG、GIF、WebP、SVG のどれかで保存してください。`,
  );
  const type = typeOf(name);
  if (type === 'image/svg+xml' && /<svg[\s>]/.test(decode(bytes))) return { name, bytes, isScaled: false };
  const bitmap = isPicture(name) && (await createImageBitmap(file).catch(() => undefined));
  if (!bitmap) throw refusal;
  const scale = longestSide / Math.max(bitmap.width, bitmap.height);
  if (bytes.length <= LIGHT_BYTES || scale >= 1 || !/jpeg|png/.test(type)) return { name, bytes, isScaled: false };
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = Object.assign(canvas.getContext('2d') ?? {}, { imageSmoothingQuality: 'high' });
  /** @type {OffscreenCanvasRenderingContext2D} */ (context).drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return { name, bytes: new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer()), isScaled: true };
}

/**
 * A name for a new picture. One that holds other bytes is left to whatever uses it.
 * @param {string} name
 * @param {import('../document/files.js').Bytes} bytes
 * @param {import('../document/files.js').Files} files
 */
export function freeName(name, bytes, files) {
  /** @param {string} path */
  const isTaken = (path) =>
    files.has(path) &&
    !(files.get(path)?.length === bytes.length && files.get(path)?.every((byte, index) => byte === bytes[index]));
  let path = name;
  for (let number = 2; isTaken(path); number++) path = name.replace(/(?=\.\w+$)/, `-${number}`);
  return path;
}
