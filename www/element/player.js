// Keeps one element's game in step with its attributes and children.

import { engines } from 'taco:assets';
import { compile } from './files.js';
import { Frame } from './frame.js';
import { isJapanese, loadLevelFile, readLevel, sceneOf } from './level.js';
import { checkPictures } from './pictures.js';
import { Session } from './session.js';

export class Player {
  #host;
  #frame;
  /** @type {Session | undefined} */
  #session;
  /** @type {string | undefined} The wasm module that holds the scene. */
  #engine;
  /** Nothing is loaded until the element nears the viewport, or a script asks. */
  #wanted = false;
  #stale = true;
  #load = new AbortController();
  /** @type {(import('./level.js').LevelFile & { key: string }) | undefined} */
  #file;
  /** @type {boolean | undefined} */
  #inspect;
  #ready = deferred();
  /** @type {((game: any) => void)[]} Commands that wait for the load. */
  #queue = [];

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#frame = new Frame(host);
  }

  /** Changes made together are applied together, so that a half-made one is never refused. */
  changed() {
    this.#stale = true;
    if (this.#ready.settled) this.#ready = deferred();
    queueMicrotask(() => this.#update());
  }

  want() {
    this.#stale ||= !this.#wanted;
    this.#wanted = true;
    this.#update();
  }

  ready() {
    this.want();
    return this.#ready.promise;
  }

  state() {
    this.#update();
    /** @type {object[]} */
    const sprites = [];
    /** @type {(role: string, x: number, y: number, w: number, h: number) => void} */
    const add = (role, x, y, w, h) => void sprites.push({ role, x, y, w, h });
    const unloaded = { scene: sceneOf(this.#host), tick: 0, phase: 'waiting', score: 0, hit: false, width: 0, height: 0 };
    return { ...(this.#session?.call((game) => game.state(add)) ?? unloaded), sprites };
  }

  /**
   * Runs `action` on the game: now, or once it has loaded.
   * @param {(game: any) => void} action
   * @param {boolean} loads Whether it is a reason to load.
   */
  command(action, loads = true) {
    if (loads) this.want();
    this.#update();
    if (this.#ready.settled) this.#session?.call(action);
    else if (this.#wanted) this.#queue.push(action);
  }

  detached() {
    this.#session?.call((game) => game.detached());
  }

  /** Frees everything. The element starts afresh if it is put back. */
  release() {
    this.#stop();
    this.#wanted = false;
    this.#ready.reject(new Error('The <taco-game> was removed before it had loaded.'));
    this.#ready = deferred();
  }

  #stop() {
    this.#load.abort();
    this.#session?.close();
    this.#file?.scenery?.free();
    this.#session = this.#file = this.#inspect = undefined;
    this.#queue = [];
    this.#frame.empty();
  }

  /** It awaits only what must be fetched, so most changes take effect before it returns. */
  async #update() {
    if (!this.#stale) return;
    this.#stale = false;
    const host = this.#host;
    const level = readLevel(host);
    const inspect = !/^(false|0)$/.test(host.getAttribute('inspect')?.trim().toLowerCase() ?? '0');
    this.#frame.element.lang = level.japanese ? 'ja' : 'en';
    const scene = sceneOf(host);
    // Any module can say that a scene is unknown.
    const engine = Object.hasOwn(engines, scene) ? engines[scene] : (this.#engine ?? Object.values(engines)[0]);
    if (this.#session && engine !== this.#engine) this.#stop();
    this.#engine = engine;
    if (!this.#session) this.#frame.reserve(level.grids, inspect);
    if (!this.#wanted) return;

    this.#load.abort();
    const { signal } = (this.#load = new AbortController());
    let loaded = 0;
    const onProgress = (bytes = 0) => {
      loaded += bytes;
      const size = loaded ? ` ${Math.ceil(loaded / 1000)} KB` : '';
      if (!signal.aborted) this.#frame.notify('progress', (level.japanese ? '読み込み中…' : 'Loading…') + size);
    };
    try {
      if (!this.#session) {
        onProgress();
        const [module] = await Promise.all([compile(engine, onProgress), parsed(host)]);
        if (signal.aborted || this.#stale) return;
        this.#frame.dress(module);
        this.#session = new Session(module, (name, detail) => this.#fire(name, detail), (cause) => this.#fail(cause));
      }
      const session = this.#session;
      const src = session.engine.level_file(level);
      const walls = host.getAttribute('walls')?.trim() ?? '';
      const key = src && JSON.stringify([src.trim(), walls, scene]);
      const previous = this.#file;
      if (src && key !== previous?.key) {
        session.call((game) => game.pause());
        onProgress();
        const isMap = (/** @type {string} */ start) => session.engine.is_map(level, start);
        const file = await loadLevelFile({ host, src, walls, isMap, signal, onProgress });
        if (signal.aborted || this.#stale) return file.scenery?.free();
        this.#file = { ...file, key };
      } else if (!src) {
        this.#file = undefined;
      }
      const started = this.#open(session, { ...level, ...this.#file });
      if (previous !== this.#file) previous?.scenery?.free();
      if (inspect !== this.#inspect) session.call((game) => game.inspect(inspect));
      this.#inspect = inspect;
      this.#frame.fit(session.call((game) => game.size()) ?? []);
      if (signal.aborted) return;
      this.#frame.clearNotice();
      checkPictures(this.#frame.element, (words) => signal.aborted || this.#report('warning', words[Number(level.japanese)]));
      this.#ready.resolve();
      const queue = this.#queue.splice(0);
      if (started) this.#fire('taco-ready', {});
      queue.forEach((action) => session.call(action));
    } catch (cause) {
      if (!signal.aborted && !this.#stale) this.#fail(cause);
    }
  }

  /**
   * @param {Session} session
   * @param {import('./level.js').Level} level
   */
  #open(session, level) {
    try {
      return session.open(this.#frame.element, level);
    } catch (cause) {
      // Say which file the line and column are in.
      const inFile = Array.isArray(cause) && this.#file?.grids?.length && /^(Line|Level|The level)/.test(cause[0]);
      throw inFile ? cause.map((words) => `${this.#host.getAttribute('src')}: ${words}`) : cause;
    }
  }

  /** @param {unknown} cause A refusal as [english, japanese], or else a crash. */
  #fail(cause) {
    const words = Array.isArray(cause)
      ? cause
      : [
          `The game stopped on an internal error (${cause}). Reload the page, and report it if it happens again.`,
          `内部エラーでゲームが止まりました（${cause}）。ページを再読み込みし、続くようなら報告してください。`,
        ];
    const message = words[Number(isJapanese(this.#host))];
    this.#stop();
    if (this.#ready.settled) this.#ready = deferred();
    this.#ready.reject(new Error(message));
    this.#report('error', message);
  }

  /**
   * @param {'error' | 'warning'} kind After a warning the game plays on.
   * @param {string} message
   */
  #report(kind, message) {
    this.#frame.notify(kind, message);
    this.#fire('taco-error', { message });
  }

  /**
   * @param {string} name
   * @param {unknown} detail
   */
  #fire(name, detail) {
    this.#host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

/**
 * Resolves once the parser has given `host` all its children.
 * @param {Element} host
 */
function parsed(host) {
  if (document.readyState !== 'loading' || host.nextSibling || !host.isConnected) return;
  return new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
}

function deferred() {
  /** @type {{ settled: boolean, promise: Promise<void>, resolve(): void, reject(error: Error): void }} */
  const self = /** @type {any} */ ({ settled: false });
  self.promise = new Promise((resolve, reject) => {
    self.resolve = () => ((self.settled = true), resolve());
    self.reject = (error) => ((self.settled = true), reject(error));
  });
  // The error is shown in the box, so a page that never reads `ready` has nothing unhandled.
  self.promise.catch(() => {});
  return self;
}
