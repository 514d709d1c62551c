// Stores a game's kept counters on the device, in the format that docs/formats.md gives. It is a
// script of its own, taco-keep.js.

import { nameOf } from './keep-name.js';

const PREFIX = 'taco-game:kept:';
const VERSION = 1;
/** Changes are gathered for this long, and saved together. */
const SAVE_MS = 500;

/** @typedef {Map<string, number>} Counters */

/** @type {Set<Keeper>} No `storage` event tells a page of its own writes. */
const keepers = new Set();

/**
 * What is stored under a name. What is damaged counts as nothing. Returns nothing at all if storage
 * is denied, or the record is a later version's, which must not be overwritten.
 * @param {string} name
 * @returns {{ title?: string, rules?: number, counters: Counters } | undefined}
 */
function read(name) {
  try {
    const { version, title, rules, counters } = JSON.parse(localStorage.getItem(PREFIX + name) ?? '') ?? {};
    if (version > VERSION) return;
    const sound = Object.entries(counters ?? {}).filter(([, value]) => Number.isFinite(value));
    return { title, rules, counters: new Map(sound) };
  } catch (error) {
    return error instanceof SyntaxError ? { counters: new Map() } : undefined;
  }
}

/**
 * The names whose values differ.
 * @param {Counters} a
 * @param {Counters} b
 */
const changed = (a, b) => [...a.keys(), ...b.keys()].filter((name) => a.get(name) !== b.get(name));

export default class Keeper {
  #context;
  /** @type {import('./source.js').Source | undefined} */
  #source;
  /** @type {import('./keep-name.js').Name | undefined} */
  #name;
  /** @type {Counters} What storage held when it was last seen. */
  #stored = new Map();
  /** @type {Counters} What the reader has in the game. A recording's play never changes it. */
  #playing = new Map();
  #timer = 0;
  #hasFailed = false;

  /** @param {import('./session.js').Context} context */
  constructor(context) {
    this.#context = context;
    const { signal } = context;
    const sync = () => this.#sync();
    for (const type of ['pagehide', 'pageshow', 'visibilitychange']) addEventListener(type, sync, { signal });
    // A hidden tab catches up when it is shown.
    addEventListener('storage', () => document.hidden || sync(), { signal });
    keepers.add(this);
    signal.addEventListener('abort', () => (keepers.delete(this), sync()));
  }

  show() {
    const { source, call } = this.#context;
    if (source !== this.#source) {
      this.#source = source;
      this.#follow();
    }
    if (!this.#name) return;
    this.#playing = new Map(call((game) => game.kept()) ?? this.#playing);
    if (changed(this.#playing, this.#stored).length) this.#timer ||= window.setTimeout(() => this.#sync(), SAVE_MS);
  }

  /** Takes up another record if the element has become another game. */
  #follow() {
    const name = nameOf(this.#context.parts.host, read, this.#name);
    const isSame = name?.key === this.#name?.key;
    if (!isSame) this.#sync();
    this.#name = name;
    if (isSame) return;
    this.#stored = (name && read(name.key)?.counters) ?? new Map();
    this.#adopt(new Map(this.#stored));
  }

  /** Takes what has been stored from elsewhere, which is newer, and then saves what the reader has changed here. */
  #sync() {
    const { parts, hud, signal } = this.#context;
    clearTimeout(this.#timer);
    this.#timer = 0;
    const record = this.#name && read(this.#name.key);
    if (!record) return;
    const [merged, news] = [new Map(this.#playing), changed(record.counters, this.#stored)];
    for (const name of news) {
      const value = record.counters.get(name);
      if (value === undefined) merged.delete(name);
      else merged.set(name, value);
    }
    this.#stored = record.counters;
    const hadBegun = parts.frame.dataset.phase !== 'waiting';
    if (news.length && this.#adopt(merged) && hadBegun && !signal.aborted)
      hud.tell(
        parts.say('You played on elsewhere. It goes on from there.', '別の画面で進んだところから、つづけます。'),
      );
    if (changed(merged, this.#stored).length) this.#write(merged);
  }

  /**
   * Returns whether the game had to restart.
   * @param {Counters} counters
   */
  #adopt(counters) {
    this.#playing = counters;
    return this.#context.call((game) => game.set_kept([...counters.keys()], [...counters.values()]));
  }

  /** @param {Counters} counters */
  #write(counters) {
    const { parts, hud, signal } = this.#context;
    const { key, marks } = /** @type {import('./keep-name.js').Name} */ (this.#name);
    try {
      localStorage.setItem(
        PREFIX + key,
        JSON.stringify({ version: VERSION, ...marks, counters: Object.fromEntries(counters) }),
      );
    } catch {
      if (this.#hasFailed || signal.aborted) return;
      this.#hasFailed = true;
      return hud.tell(parts.say("Your progress can't be saved here.", 'この端末には進みぐあいを保存できません。'));
    }
    this.#stored = counters;
    for (const other of keepers) if (other !== this && other.#name?.key === key) other.#sync();
  }
}
