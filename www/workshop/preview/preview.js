// Keeps the preview in step with the model, and shows what is wrong, both under the game and in the editor.

import { byId, h, say, wordsOf } from '../common/dom.js';
import { showProblems } from '../editor/editor.js';
import { skippingLevels } from '../document/grid.js';
import { Sandbox } from './sandbox.js';
import { problemsOf } from './diagnostics.js';

/** @typedef {import('../panels/share.js').Result} Result */

/** A pause in typing, in ms. */
const PAUSE_MS = 200;
const MOST_LISTED = 3;

export class Preview {
  #model;
  #sandbox;
  #onVisit;
  #timer = 0;
  #firstLevel = 0;
  /** @type {((result: Result) => void) | undefined} Set while the preview is behind. */
  #resolve;
  /** @type {Promise<Result>} On the game as it is now. */
  result = Promise.resolve({ problems: [] });

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('../document/files.js').Files} stock
   * @param {() => void} onVisit Told before a problem's place is shown in the editor.
   */
  constructor(model, stock, onVisit) {
    this.#model = model;
    this.#onVisit = onVisit;
    this.#sandbox = new Sandbox(byId('preview'), stock, (report) => {
      // With levels left out, the elements are numbered differently.
      const problems = report.problems.map((problem) =>
        this.#firstLevel ? { ...problem, at: undefined, attribute: undefined, line: undefined } : problem,
      );
      if (!this.#resolve) this.result = Promise.resolve(this.#announce({ ...report, problems }));
    });
    model.addEventListener('change', () => this.again(PAUSE_MS));
    model.addEventListener('open', () => {
      this.#sandbox.clear();
      this.again();
    });
  }

  /** @param {number} level The one that the preview begins with, from 0. */
  set firstLevel(level) {
    if (level !== this.#firstLevel) this.again();
    this.#firstLevel = level;
  }

  /** Plays the game anew. */
  again(delay = 0) {
    if (!this.#resolve) this.result = new Promise((resolve) => (this.#resolve = resolve));
    byId('preview').setAttribute('aria-busy', 'true');
    clearTimeout(this.#timer);
    const timer = (this.#timer = window.setTimeout(async () => {
      const report = await this.#play(() => timer === this.#timer).catch((cause) => say(...wordsOf(cause)));
      if (!report || timer !== this.#timer) return;
      this.#resolve?.(typeof report === 'string' ? this.#offerRetry(report) : this.#announce(report));
      this.#resolve = undefined;
      byId('preview').setAttribute('aria-busy', 'false');
    }, delay));
  }

  /**
   * The report is always on the whole game, whichever level is shown.
   * @param {() => boolean} isCurrent
   */
  async #play(isCurrent) {
    const { outline, used } = this.#model;
    const report = await this.#sandbox.show({ outline, used }, this.#firstLevel > 0);
    if (report?.size && this.#firstLevel && isCurrent())
      await this.#sandbox.show({ outline: skippingLevels(outline, this.#firstLevel), used });
    return report;
  }

  /** @param {string} message Why the preview itself failed, which says nothing of the game. */
  #offerRetry(message) {
    byId('problems').replaceChildren(
      h(
        'p',
        {},
        h('span', {}, message),
        h('button', { type: 'button', onclick: () => this.again() }, say('Try again', '再試行')),
      ),
    );
    return { problems: [] };
  }

  /** @param {import('./sandbox.js').Report} report */
  #announce({ problems: reported, size }) {
    const { view } = this.#model;
    const problems = problemsOf(this.#model, reported);
    view.dispatch({ effects: showProblems.of(problems) });
    const items = problems.slice(0, MOST_LISTED).map(({ from, to, message, isWarning }) => {
      const { number } = view.state.doc.lineAt(from);
      const visit = () => {
        this.#onVisit();
        view.focus();
        view.dispatch({
          selection: { anchor: Math.min(from, view.state.doc.length), head: Math.min(to, view.state.doc.length) },
          scrollIntoView: true,
        });
      };
      return h(
        'p',
        { class: isWarning ? 'warning' : 'error' },
        h('span', {}, message),
        h('button', { type: 'button', onclick: visit }, say(`Go to line ${number}`, `${number} 行目へ`)),
      );
    });
    byId('problems').replaceChildren(...items);
    byId('blocked').hidden = !this.#sandbox.arePicturesBlocked;
    return { problems, size };
  }
}
