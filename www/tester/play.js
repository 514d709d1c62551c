// Has the play-tester's wasm module play one game. It needs no DOM, so it runs in a worker and in Node.

import { imageSize } from 'image-size';
import glue from 'taco:build/tester-glue';
import { decode } from '../element/decode.js';
import { filesIn, looksLikeMap, srcOf } from '../element/map-names.js';
import { notAnImage, sizeOfDrawing } from '../element/map-pictures.js';
import { refusal } from '../element/refusal.js';
import { openMaps } from '../element/tiled.js';
import { mistakesInCards } from '../element/words.js';

/** @typedef {import('../element/refusal.js').Refusal} Refusal */
/** @typedef {import('../element/source.js').Source} Source */
/** @typedef {(url: string) => Promise<Uint8Array<ArrayBuffer>>} FetchBytes Rejects with a refusal. */
/** @typedef {{ ticks: number, level: number, levels: number, isWon: boolean }} Progress */
/** @typedef {[x: number, y: number, w: number, h: number]} Box */

/**
 * What src/web/trial.rs makes of the Rust `Report`, which explains each field.
 * @typedef {object} Report
 * @property {'won' | 'not-won' | 'impossible' | 'endless'} verdict
 * @property {string} recording
 * @property {number} level
 * @property {number} levels
 * @property {number} score
 * @property {number} seconds
 * @property {number} [moves]
 * @property {boolean} isFewest
 * @property {{ kind: string, note: Refusal, recording?: string }[]} findings
 * @property {Coverage[]} coverage
 */

/**
 * @typedef {object} Coverage
 * @property {number} width
 * @property {number} height
 * @property {number} square
 * @property {[column: number, row: number][]} visited
 * @property {[role: string, at: Box][]} things
 * @property {Box[]} unreached
 */

/** @typedef {{ report: Report, warnings: Refusal[], faultOfReplay?: Refusal }} Outcome */

/** The search ends this much sooner, to leave time for tidying its recordings. */
const TIDYING_MS = 600;

/**
 * Rejects with a refusal if the game has a mistake.
 * @param {object} job
 * @param {WebAssembly.Module} job.module
 * @param {Source} job.source
 * @param {string} job.base The address of the game's page.
 * @param {FetchBytes} job.bytes
 * @param {number} job.seconds
 * @param {(progress: Progress) => void} [job.onProgress] Told hundreds of times a second.
 * @returns {Promise<Outcome>}
 */
export async function play({ module, source, base, bytes, seconds, onProgress }) {
  const end = performance.now() + Math.max(seconds * 500, seconds * 1000 - TIDYING_MS);
  const { engine, MapReader, Tester } = /** @type {any} */ (glue().start(module));
  /** @type {import('../element/engines.js').SceneInfo[]} */
  const scenes = engine.scenes();
  const scene = scenes.find(({ name }) => name === source.scene);
  if (!scene) throw unknownScene(source.scene, scenes);
  const level = await readLevel(srcOf(scene, source), source.walls, base, bytes, MapReader);
  const tester = new Tester({ ...source, ...level });
  return {
    warnings: [...tester.warnings(), ...mistakesInCards(source.attributes, (text) => tester.number(text))],
    faultOfReplay: source.replay ? tester.fault_of_replay(source.replay) : undefined,
    report: tester.check((/** @type {Progress} */ progress) => {
      onProgress?.(progress);
      return performance.now() < end;
    }),
  };
}

/**
 * @param {string} name
 * @param {{ name: string }[]} scenes
 */
function unknownScene(name, scenes) {
  const names = scenes.map((scene) => scene.name).join(', ');
  return refusal(
    `The play-tester has no scene "${name}". It can play these: ${names}.`,
    `プレイテストできるシーンに「${name}」はありません。使えるのは ${names} です。`,
    { attribute: 'scene' },
  );
}

/**
 * What a level's file adds to the source.
 * @param {string} src
 * @param {string} walls
 * @param {string} base
 * @param {FetchBytes} bytes
 * @param {unknown} MapReader
 */
async function readLevel(src, walls, base, bytes, MapReader) {
  if (!src) return {};
  const text = async (/** @type {string} */ url) => decode(await bytes(url));
  const urls = filesIn(src).map((file) => new URL(file, base).href);
  const texts = await Promise.all(urls.map(text));
  if (!looksLikeMap(texts[0] ?? '')) return { grids: [texts[0] ?? ''], gridFile: src };
  const files = { bytes, text, locate: String, picture: measure };
  const read = openMaps(texts, urls, files, new AbortController().signal);
  return { grids: [], maps: await read(/** @type {any} */ ({ MapReader, async loadExtras() {} }), walls) };
}

/**
 * A map's picture is never shown here, but its size decides which tiles there are.
 * @type {typeof import('../element/map-pictures.js').loadPicture}
 */
async function measure({ url, declared }, files) {
  const bytes = await files.bytes(url);
  const { width, height, type } = await Promise.resolve(bytes)
    .then(imageSize)
    .catch(() => Promise.reject(notAnImage(url)));
  const isDrawing = type === 'svg';
  const size = isDrawing ? await sizeOfDrawing([width, height], declared, async () => decode(bytes)) : [width, height];
  return { source: /** @type {any} */ (undefined), size, address: url, isDrawing };
}
