// Keeps one element's game in step with its attributes and children.

import { scenes } from './engines.js';
import { fetchBytes } from './files.js';
import { Frame, reloadPictures } from './frame.js';
import { loadGame } from './load.js';
import { needsExtras, needsOf } from './needs.js';
import { checkPictures, loadArt, preloadPictures, withArt } from './pictures.js';
import { explain } from './refusal.js';
import { Reviewer } from './review.js';
import { importScript } from './scripts.js';
import { Session } from './session.js';
import { isJapanese, placeOf, sceneOf } from './source.js';
import { preloadWidgets, preparePrompts } from './widgets.js';
import { mistakesInCards } from './words.js';

/** @typedef {import('./refusal.js').Refusal} Refusal */

export class Controller {
  #host;
  #frame;
  #reviewer;
  /** @type {import('./source.js').Source | undefined} What the page said when it was last read. */
  #source;
  /** @type {Refusal[]} What was found amiss in the markup then. */
  #doubts = [];
  /** @type {{ session: Session, lease: import('./engines.js').Lease, needs: string, level: object } | undefined} */
  #game;
  /** Nothing is loaded until the element nears the viewport, or a script asks. */
  #wanted = false;
  #stale = true;
  #failed = false;
  /** Aborted when what it was fetching, or warning of, is out of date. */
  #load = new AbortController();
  #ready = deferred();
  /** @type {((game: any) => void)[]} Commands that wait for the load. */
  #queue = [];
  /** @type {Set<string>} The warnings that this game has given. */
  #warned = new Set();

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#frame = new Frame(host, () => this.#tryAgain());
    this.#reviewer = new Reviewer(host);
  }

  /** Changes made together are applied together, so that a half-made one is never refused. */
  changed() {
    this.#stale = true;
    if (this.#ready.settled) this.#ready = deferred();
    queueMicrotask(() => this.#update());
  }

  retry() {
    if (this.#failed) this.#tryAgain();
  }

  #tryAgain() {
    this.#reviewer.retry();
    this.changed();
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

  /**
   * What `question` says of the game, if it has loaded.
   * @template T
   * @param {(game: any) => T} question
   */
  ask(question) {
    this.#update();
    return this.#game?.session.call(question);
  }

  /**
   * Runs `action` on the game: now, or once it has loaded.
   * @param {(game: any) => void} action
   * @param {boolean} loads Whether it is a reason to load.
   */
  command(action, loads = true) {
    if (loads) this.want();
    this.#update();
    if (this.#ready.settled) this.#game?.session.call(action);
    else if (this.#wanted) this.#queue.push(action);
  }

  /** @param {import('./check.js').CheckOptions} [options] */
  async check(options) {
    const [{ check }] = await Promise.all([importScript('check', () => import('./check.js')), this.ready()]);
    const source = /** @type {import('./source.js').Source} */ (this.#source);
    const bytes = (/** @type {string} */ url) => fetchBytes(url, { onProgress() {} });
    return check(this.#host, source, bytes, options);
  }

  /** Taking the element out of the page ends its focus without an event. */
  detached() {
    this.#game?.session.blur();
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
    this.#game?.session.close();
    [this.#game, this.#queue] = [undefined, []];
    this.#warned.clear();
    this.#frame.empty();
  }

  /** It awaits only what must be fetched, so most changes take effect before it returns. */
  async #update() {
    if (!this.#stale) return;
    this.#stale = this.#failed = false;
    const scene = scenes.get(sceneOf(this.#host));
    const { source, warnings, refusal, pending } = this.#reviewer.review(scene);
    [this.#source, this.#doubts] = [source, warnings];
    const needs = scene && needsOf(scene, source);
    // While the tag is being looked into, a game that is running goes on.
    if (this.#game && !pending && this.#game.needs !== JSON.stringify(needs)) this.#stop();
    this.#frame.prepare(scene, source, !this.#game);
    this.#load.abort();
    const { signal } = (this.#load = new AbortController());
    const isCurrent = () => !signal.aborted && !this.#stale;
    if (pending) {
      if (!this.#game && this.#wanted) this.#frame.showProgress(signal);
      return pending.then(() => isCurrent() && this.changed());
    }
    if (!this.#wanted) return;

    try {
      if (refusal) throw refusal;
      if (this.#game) {
        const { session, lease, level } = this.#game;
        if (needsExtras(source) && !lease.hasExtras())
          return await lease.loadExtras().then(() => isCurrent() && this.changed());
        const loading = preparePrompts(source) ?? loadArt(source);
        if (loading) return await loading.then(() => isCurrent() && this.changed());
        return this.#opened(session.change({ ...withArt(source), ...level }), signal);
      }
      const onProgress = this.#frame.showProgress(signal);
      if (!scene || !needs) {
        const { findGuest } = await importScript('guests', () => import('./guests.js'));
        return await findGuest(source.scene, scenes).then(() => isCurrent() && this.changed());
      }
      // A map names its own pictures.
      if (!needs.readsMaps) preloadPictures(this.#frame.parts.frame, source, signal);
      const prepared = Promise.all([preparePrompts(source), loadArt(source)]).then(() => withArt(source));
      const [{ lease, level }] = await Promise.all([
        loadGame(scene, needs, scenesFrom(this.#host), { signal, onProgress }, source),
        preloadWidgets(source),
        prepared.catch(() => {}),
      ]);
      const drawn = await prepared.catch((missing) => {
        lease.release(false);
        throw missing;
      });
      if (!isCurrent()) return lease.release(false);
      /** @type {import('./engines.js').SceneInfo[]} */
      const siblings = lease.engine.scenes();
      siblings.forEach(({ name, style }) => Object.assign(scenes.get(name) ?? {}, { style }));
      this.#frame.prepare(scene, source, false);
      const onWarning = (/** @type {Refusal} */ warning) => this.#warn(warning, 'taco-warning', this.#load.signal);
      const session = new Session(
        lease,
        this.#frame.parts,
        { ...drawn, ...level },
        { onEvent: this.#fire, onWarning, onFailure: this.#fail },
      );
      this.#game = { session, lease, needs: JSON.stringify(needs), level };
      this.#opened(true, signal);
    } catch (cause) {
      if (isCurrent()) this.#fail(cause);
    }
  }

  /**
   * @param {boolean | undefined} hasStarted Whether a game has started or restarted.
   * @param {AbortSignal} signal
   */
  #opened(hasStarted, signal) {
    const session = this.#game?.session;
    const attributes = this.#source?.attributes ?? [];
    /** @param {any} game */
    const warningsOf = (game) => game.warnings().concat(mistakesInCards(attributes, (source) => game.number(source)));
    const [size, warnings] = session?.call((game) => [game.size(), warningsOf(game)]) ?? [];
    if (!session || signal.aborted) return;
    this.#frame.fit(size);
    this.#frame.clearNotice();
    this.#ready.resolve();
    const queue = this.#queue.splice(0);
    if (hasStarted) this.#fire('taco-ready', {});
    for (const warning of [...this.#doubts, ...warnings]) this.#warn(warning, 'taco-warning', signal);
    // It makes the browser lay the sprites out, which for thousands takes as long again as making them did.
    setTimeout(
      () =>
        signal.aborted ||
        checkPictures(this.#frame.parts.frame, (missing) => this.#warn(missing, 'taco-error', signal), reloadPictures),
    );
    queue.forEach((action) => session.call(action));
  }

  /**
   * Tells the author of a mistake that the game plays on with. The event is fired once for each.
   * @param {Refusal} warning
   * @param {string} event
   * @param {AbortSignal} signal
   */
  #warn(warning, event, signal) {
    if (signal.aborted) return;
    const detail = this.detailOf(warning);
    this.#frame.showWarning(detail.message, Boolean(warning.mayPass));
    if (this.#warned.has(warning.en)) return;
    this.#warned.add(warning.en);
    this.#fire(event, detail);
  }

  /** @param {unknown} cause */
  #fail = (cause) => {
    const refusal = explain(cause);
    // What a blog tool did to the level is the likely cause of what the scene says of it.
    const all = [refusal, ...(refusal.mayPass ? [] : this.#doubts)];
    const detail = this.detailOf({
      ...refusal,
      en: all.map(({ en }) => en).join('\n'),
      ja: all.map(({ ja }) => ja).join('\n'),
    });
    this.#stop();
    this.#failed = true;
    if (this.#ready.settled) this.#ready = deferred();
    this.#ready.reject(new Error(detail.message));
    this.#frame.showError(
      detail.message,
      all.some(({ mayPass }) => mayPass),
      refusal.attribute === 'replay' && this.#host.hasAttribute('replay'),
      detail.place,
    );
    if (!scenes.has(sceneOf(this.#host))) {
      const { signal } = (this.#load = new AbortController());
      addEventListener('taco-game-guest', () => this.retry(), { signal });
    }
    this.#fire('taco-error', detail);
  };

  /** @param {Refusal} refusal */
  detailOf(refusal) {
    const place = this.#source && placeOf(refusal, this.#source, this.#host);
    const detail = { message: isJapanese(this.#host) ? refusal.ja : refusal.en };
    // Not enumerable, since it holds an element, and pages post or store the detail.
    return /** @type {typeof detail & { place: typeof place }} */ (
      Object.defineProperty(detail, 'place', { value: place })
    );
  }

  /** @type {(name: string, detail: unknown) => void} */
  #fire = (name, detail) => {
    this.#host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };
}

/**
 * The scenes of this game and of those after it in the page.
 * @param {Element} host
 */
function scenesFrom(host) {
  const games = [...document.querySelectorAll('taco-game')];
  return games.includes(host) ? games.slice(games.indexOf(host)).map(sceneOf) : [];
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
