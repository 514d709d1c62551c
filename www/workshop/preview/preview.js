// Keeps the preview in step with the model, and shows what is wrong, both under the game and in the editor.

import { byId, h, say, wordsOf } from '../common/dom.js';
import { showProblems } from '../editor/editor.js';
import { skippingLevels } from '../document/grid.js';
import { anchorAt } from '../document/places.js';
import { Sandbox } from './sandbox.js';
import { problemsOf } from './diagnostics.js';

/** @typedef {Pick<import('./sandbox.js').Report, 'size'> & { problems: import('./diagnostics.js').Problem[] }} Result */

/** A pause in typing, in ms. */
const PAUSE_MS = 200;
const MOST_ERRORS = 3;

export class Preview {
  #model;
  #sandbox;
  #onVisit;
  #timer = 0;
  #firstLevel = 0;
  #replay = '';
  /** @type {((result: Result) => void) | undefined} Set while the preview is behind. */
  #resolve;
  /** @type {Promise<Result>} On the game as it is now. */
  result = Promise.resolve({ problems: [] });
  /** @type {import('./sandbox.js').FirstState | undefined} How the game began when it last played. */
  start;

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
    // A small screen has no room for them beside the game until they are asked for.
    byId('warnings').toggleAttribute('open', matchMedia('(width >= 900px) and (height >= 560px)').matches);
    model.addEventListener('change', () => this.again(PAUSE_MS));
    model.addEventListener('open', () => {
      this.start = undefined;
      this.#sandbox.clear();
      this.again();
    });
  }

  /** @param {number} level The one that the preview begins with, from 0. */
  set firstLevel(level) {
    if (level !== this.#firstLevel) this.again();
    this.#firstLevel = level;
  }

  /** Whether the game stands at its start, so that its bodies can be moved. */
  get isStill() {
    return this.#sandbox.isStill;
  }

  set isStill(isStill) {
    if (isStill !== this.isStill) this.again();
    this.#sandbox.isStill = isStill;
  }

  /** @param {string} recording A run for the preview to show, in place of the author's own play. */
  set replay(recording) {
    if (recording !== this.#replay) this.again();
    this.#replay = recording;
  }

  /** @param {import('../document/outline.js').Range} range */
  wayTo({ from }) {
    const { number } = this.#model.view.state.doc.lineAt(from);
    return say(`Go to line ${number}`, `${number} 行目へ`);
  }

  /** @param {import('../document/outline.js').Range} range It is selected in the editor. */
  visit({ from, to }) {
    const { view } = this.#model;
    const [anchor, head] = [from, to].map((at) => Math.min(at, view.state.doc.length));
    this.#onVisit();
    view.focus();
    view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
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
    if (this.#replay) return this.#sandbox.show({ outline, used, replay: this.#replay });
    const report = await this.#sandbox.show({ outline, used }, this.#firstLevel > 0);
    if (report?.size && this.#firstLevel && isCurrent())
      await this.#sandbox.show({ outline: skippingLevels(outline, this.#firstLevel), used });
    return report;
  }

  /** @param {string} message Why the preview itself failed, which says nothing of the game. */
  #offerRetry(message) {
    byId('errors').replaceChildren(
      h(
        'p',
        {},
        h('span', {}, message),
        h('button', { type: 'button', onclick: () => this.again() }, say('Try again', '再試行')),
      ),
    );
    return { problems: [] };
  }

  /** @param {import('../document/outline.js').Range} range */
  #linkToWord(range) {
    const anchor = anchorAt(this.#model.outline, range);
    const href = `manual/reference${say('', '.ja')}.html#${anchor}`;
    return anchor && h('a', { href, target: '_blank' }, say('Help', '解説'));
  }

  /** @param {import('./sandbox.js').Report} report */
  #announce({ problems: reported, size, start }) {
    const { view } = this.#model;
    const problems = problemsOf(this.#model, reported);
    view.dispatch({ effects: showProblems.of(problems) });
    /** @param {import('./diagnostics.js').Problem} problem */
    const item = (problem) =>
      h(
        'p',
        { class: problem.isWarning ? 'warning' : 'error' },
        h('span', {}, problem.message),
        this.#linkToWord(problem),
        h('button', { type: 'button', onclick: () => this.visit(problem) }, this.wayTo(problem)),
      );
    const [errors, warnings] = [false, true].map((sort) => problems.filter(({ isWarning }) => isWarning === sort));
    byId('errors').replaceChildren(...errors.slice(0, MOST_ERRORS).map(item));
    byId('warnings').hidden = !warnings.length;
    byId('warning-count').textContent = warnings.length
      ? say(`Warnings: ${warnings.length}`, `注意: ${warnings.length} 件`)
      : '';
    byId('warning-list').replaceChildren(...warnings.map(item));
    byId('blocked').hidden = !this.#sandbox.arePicturesBlocked;
    this.start = start ?? this.start;
    return { problems, size };
  }
}
