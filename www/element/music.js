// Gets tunes and the author's audio files ready to play. It is a script of its own, taco-music.js.

import { mmlIn, readTune } from './music/mml.js';
import { render } from './music/render.js';
import { TUNES } from './music/tunes.js';
import { refusal } from './refusal.js';

export { TUNES };

/** A tune has nothing so high as to need more, and takes time and memory by the sample. */
const MOST_RATE = 48_000;

export class Library {
  #context;
  #fetchBytes;
  /** By their notes or their address, so that a change to either is heard. @type {Map<string, Promise<AudioBuffer>>} */
  #buffers = new Map();

  /**
   * @param {BaseAudioContext} context
   * @param {(src: string) => Promise<Uint8Array<ArrayBuffer>>} fetchBytes
   */
  constructor(context, fetchBytes) {
    this.#context = context;
    this.#fetchBytes = fetchBytes;
  }

  /**
   * Rejects with a refusal if a file can't be played.
   * @param {Element | string} what One of the author's elements, or the name of a built-in tune.
   * @param {boolean} loops
   */
  async buffer(what, loops) {
    if (typeof what === 'string') return Object.hasOwn(TUNES, what) ? this.#tune(TUNES[what], loops) : undefined;
    if (what.localName !== 'audio') return this.#tune(mmlIn(what), loops);
    const sources = [what, ...what.querySelectorAll('source')].flatMap((it) => it.getAttribute('src')?.trim() || []);
    return sources.length ? this.#once(sources.join(), () => this.#recording(sources)) : undefined;
  }

  forgetFailures() {
    this.#buffers.forEach((buffer, key) => buffer.catch(() => this.#buffers.delete(key)));
  }

  /** @type {(key: string, make: () => Promise<AudioBuffer>) => Promise<AudioBuffer>} */
  #once(key, make) {
    const buffer = this.#buffers.get(key) ?? make();
    this.#buffers.set(key, buffer);
    return buffer;
  }

  /** @type {(mml: string, loops: boolean) => Promise<AudioBuffer>} */
  #tune(mml, loops) {
    return this.#once(`${loops} ${mml}`, async () => {
      const rate = Math.min(MOST_RATE, this.#context.sampleRate);
      const samples = await render(readTune(mml, Infinity), rate, loops);
      const buffer = this.#context.createBuffer(1, samples.length, rate);
      buffer.copyToChannel(samples, 0);
      return buffer;
    });
  }

  /**
   * The first file that can be played, as in any <audio>.
   * @param {string[]} sources
   * @returns {Promise<AudioBuffer>}
   */
  async #recording([src, ...others]) {
    try {
      const { buffer } = await this.#fetchBytes(src);
      return await this.#context.decodeAudioData(buffer).catch(() => Promise.reject(undecodable(src)));
    } catch (cause) {
      if (others.length) return this.#recording(others);
      throw cause;
    }
  }
}

/** @param {string} src */
function undecodable(src) {
  const file = /^(data|blob):/.test(src) ? '<audio>' : src;
  return refusal(
    `${file} is not audio that this browser can play. Check the address, or save it as MP3 or WAV.`,
    `${file} は、このブラウザーで再生できる音声ではありません。アドレスを確認するか、MP3 か WAV で保存してください。`,
  );
}
