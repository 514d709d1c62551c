// The parts of a game that few readers use. Each is a script of its own, fetched when it is wanted.

import { firstWidgets, hasPrompts } from './needs.js';
import { importScript } from './scripts.js';

const SCRIPTS = {
  gamepad: () => import('./gamepad.js'),
  effects: () => import('./effects.js'),
  inspector: () => import('./inspector.js'),
  keep: () => import('./keep.js'),
  pad: () => import('./pad.js'),
  paint: () => import('./paint.js'),
  prompts: () => import('./prompts.js'),
  replay: () => import('./replay.js'),
};

/** @typedef {keyof SCRIPTS} Name */
/** @typedef {{ show(view: import('./hud.js').View, isWanted: boolean): void }} Widget */

/** @type {Map<Name, new (context: import('./session.js').Context) => Widget>} */
const classes = new Map();

/** @param {Name} name */
async function load(name) {
  classes.set(name, (await importScript(name, /** @type {() => Promise<any>} */ (SCRIPTS[name]))).default);
}

/**
 * Fetches those that a game will show from its start. One that fails is tried again when it is wanted.
 * @param {import('./source.js').Source} source
 */
export const preloadWidgets = (source) =>
  Promise.allSettled(
    Object.entries(firstWidgets(source)).map(([name, isShown]) => isShown && load(/** @type {Name} */ (name))),
  );

/**
 * A game can't be read, or played, without its dialogue and buttons. This finds its pages: at once if
 * their script has come, and otherwise by the time that the promise resolves.
 * @param {import('./source.js').Source} source
 */
export function preparePrompts(source) {
  const addPages = () => void (/** @type {any} */ (classes.get('prompts')).addPages(source));
  if (hasPrompts(source)) return classes.has('prompts') ? addPages() : load('prompts').then(addPages);
}

export class Widgets {
  #context;
  #lease;
  #onMissing;
  /** @type {Map<Name, Widget>} */
  #made = new Map();
  /** @type {Set<Name>} */
  #requested = new Set();

  /**
   * @param {import('./session.js').Context} context
   * @param {import('./engines.js').Lease} lease
   * @param {(name: Name, missing: import('./refusal.js').Refusal) => void} onMissing
   */
  constructor(context, lease, onMissing) {
    this.#context = context;
    this.#lease = lease;
    this.#onMissing = onMissing;
  }

  /** Lets a script that failed to come be asked for again. */
  retry() {
    this.#requested.clear();
  }

  /**
   * @param {Name} name
   * @param {import('./hud.js').View} view
   * @param {boolean} isWanted
   */
  show(name, view, isWanted) {
    this.get(name, isWanted)?.show(view, isWanted);
  }

  /**
   * The widget, if it has ever been wanted and its script has come. The game is refreshed when that comes.
   * @param {Name} name
   * @param {boolean} isWanted
   * @returns {any}
   */
  get(name, isWanted) {
    const { call, signal } = this.#context;
    const lacksExtras = (name === 'inspector' || name === 'replay') && !this.#lease.hasExtras();
    const Widget = lacksExtras ? undefined : classes.get(name);
    if (signal.aborted) return;
    if (isWanted && Widget && !this.#made.has(name)) this.#made.set(name, new Widget(this.#context));
    if (!isWanted) this.#requested.delete(name);
    if (!isWanted || Widget || this.#requested.has(name)) return this.#made.get(name);
    this.#requested.add(name);
    Promise.all([load(name), lacksExtras && this.#lease.loadExtras()]).then(
      () => call((game) => game.refresh()),
      (missing) => signal.aborted || this.#onMissing(name, missing),
    );
  }
}
