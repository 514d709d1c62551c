// The Check button: the play-tester plays the game, and this shows what came of it.

import { WASM, WORKER } from 'taco:build/tester';
import { refusal } from '../../element/refusal.js';
import { playInWorker } from '../../tester/client.js';
import { readGames } from '../../tester/read.js';
import { USUAL_SECONDS, summaryOf } from '../../tester/summary.js';
import { byId, h, render, say, wordsOf } from '../common/dom.js';
import { siteFile } from '../common/site-files.js';
import { changed, setRun } from '../document/edits.js';
import { decoded, nameOf, tidyPath } from '../document/files.js';
import { drawCoverage } from './coverage.js';

/** @typedef {import('../../tester/play.js').Report} Report */

/**
 * @typedef {object} Check
 * @property {string} game The HTML that it is of.
 * @property {import('../document/files.js').Files} files
 * @property {number} seconds
 * @property {AbortController} stop
 * @property {Report} [report]
 * @property {import('../common/dom.js').Words} [failure]
 */

/** What "Try for longer" plays for. */
const LONGER_SECONDS = 60;
/** The author's files get addresses under this. Nothing is fetched from it. */
const FOLDER = 'file:///';

export class CheckPanel {
  #model;
  #preview;
  #thumbnails;
  #box = byId('checking');
  /** @type {Check | undefined} */
  #check;

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('../preview/preview.js').Preview} preview
   * @param {import('./thumbnails.js').Thumbnails} thumbnails
   */
  constructor(model, preview, thumbnails) {
    this.#model = model;
    this.#preview = preview;
    this.#thumbnails = thumbnails;
    byId('close-check').addEventListener('click', () => (this.close(), byId('check').focus()));
    model.addEventListener('open', () => this.#follow());
    model.addEventListener('change', () => this.#follow());
  }

  /** A finished check is kept, until the game changes. */
  close() {
    this.#check?.stop.abort();
    if (!this.#check?.report) this.#check = undefined;
    this.#box.hidden = true;
    this.#preview.replay = '';
  }

  /** The game without its figure, which changes nothing in the play. */
  get #game() {
    return changed(this.#model.html, this.#figure(''));
  }

  /** @param {string} recording Nothing removes the figure. */
  #figure(recording) {
    const { html, game } = this.#model.outline;
    return game ? setRun(html, game, recording) : [];
  }

  #follow() {
    if (this.#check?.game === this.#game && this.#check.files === this.#model.files) return this.show();
    this.close();
    this.#check = undefined;
  }

  open() {
    this.#box.hidden = false;
    if (this.#check?.failure || !this.#check) this.#run(USUAL_SECONDS);
    this.#preview.replay = this.#check?.report?.recording ?? '';
    this.show();
    byId('check-title').focus();
  }

  /** @param {number} seconds */
  async #run(seconds) {
    /** @type {Check} */
    const check = (this.#check = { game: this.#game, files: this.#model.files, seconds, stop: new AbortController() });
    const bar = /** @type {HTMLProgressElement} */ (byId('check-progress'));
    bar.removeAttribute('value');
    this.show();
    /** @type {number | undefined} */
    let start;
    const onProgress = () => (bar.value = (performance.now() - (start ??= performance.now())) / seconds / 1000);
    try {
      check.report = await this.#play({ seconds, signal: check.stop.signal, onProgress });
    } catch (/** @type {any} */ cause) {
      check.failure = cause?.isRefusal ? [cause.en, cause.ja] : wordsOf(cause);
    }
    if (check !== this.#check) return;
    this.#preview.replay = check.report?.recording ?? '';
    this.show();
  }

  /** @param {import('../../tester/client.js').CheckOptions} options */
  async #play(options) {
    this.#model.checkSound();
    const { outline, used } = this.#model;
    const [game] = readGames(outline);
    if (!game)
      throw refusal(
        'There is no game to check yet. Choose one under Games.',
        'チェックするゲームがまだありません。「ゲーム一覧」から選んでください。',
      );
    if (game.refusal) throw game.refusal;
    /** @type {import('../../tester/play.js').FetchBytes} */
    const bytes = async (url) => {
      if (url.startsWith('builtin:/')) return siteFile(url.slice('builtin:/'.length));
      const file =
        url.startsWith(FOLDER) &&
        used.levels.get(tidyPath(decoded(url.slice(FOLDER.length).replace(/[?#].*/, ''))).path);
      if (file) return file;
      if (url.startsWith('data:')) return new Uint8Array(await (await fetch(url)).arrayBuffer());
      const name = nameOf(decoded(url));
      throw refusal(
        `The level also needs ${name}. Drop it in, or choose it under Level.`,
        `このレベルには ${name} も必要です。ドロップするか、「レベル」で追加してください。`,
      );
    };
    const files = { wasm: `builtin:/${WASM}`, worker: new URL(WORKER, location.href).href };
    return (await playInWorker({ source: game.source, base: FOLDER, bytes, files }, options)).report;
  }

  show() {
    const check = this.#check;
    if (!check || this.#box.hidden) return;
    const { report, failure } = check;
    const isPlaying = !report && !failure;
    const summary = report && summaryOf(report);
    const words = summary
      ? [summary.en, summary.ja]
      : (failure ?? ['The tester is playing your game…', 'テスターがゲームをプレイしています…']);
    this.#box.dataset.verdict = report?.verdict ?? (failure ? 'failed' : 'playing');
    byId('verdict').textContent = say(...words);
    byId('check-progress').hidden = !isPlaying;
    byId('close-check').textContent = isPlaying ? say('Cancel', 'キャンセル') : say('Close', '閉じる');
    render(byId('check-details'), [this.#model.html, check.seconds, Boolean(report)], () =>
      report ? [this.#choices(report, check.seconds), ...this.#findings(report), ...this.#levels(report)] : [],
    );
  }

  /**
   * @param {Report} report
   * @param {number} seconds
   */
  #choices({ verdict, recording }, seconds) {
    const figure = this.#model.outline.game?.attributes.get('replay')?.value;
    /** @type {(name: string, label: string, onclick: () => void) => HTMLElement} */
    const button = (name, label, onclick) => h('button', { type: 'button', name, onclick }, label);
    const setFigure = (/** @type {string} */ run) => () => this.#model.edit(this.#figure(run));
    return h(
      'div',
      { class: 'chips' },
      button('watch', say('Watch it again', 'もう一度見る'), () => this.#watch(recording)),
      figure !== recording &&
        button('figure', say('Have the game play this by itself', 'この動きを自動再生にする'), setFigure(recording)),
      figure !== undefined &&
        button(
          figure === recording ? 'figure' : 'still',
          say('Stop it playing by itself', '自動再生をやめる'),
          setFigure(''),
        ),
      verdict === 'not-won' &&
        seconds < LONGER_SECONDS &&
        button(
          'longer',
          say('Try for a minute', '1 分間ためす'),
          () => (byId('check-title').focus(), this.#run(LONGER_SECONDS)),
        ),
    );
  }

  /** @param {string} recording */
  #watch(recording) {
    this.#preview.replay = recording;
    this.#preview.again();
  }

  /** @param {Report} report */
  #findings({ findings }) {
    if (!findings.length) return [];
    const [{ rangeOf }] = readGames(this.#model.outline);
    const items = findings.map(({ note, recording }) => {
      const range = rangeOf(note);
      return h(
        'li',
        {},
        h('p', {}, say(note.en, note.ja)),
        h(
          'div',
          { class: 'chips' },
          recording && h('button', { type: 'button', onclick: () => this.#watch(recording) }, say('Watch', '見る')),
          h('button', { type: 'button', onclick: () => this.#preview.visit(range) }, this.#preview.wayTo(range)),
        ),
      );
    });
    return [h('h4', {}, say('Worth a look', '気になったところ')), h('ul', { id: 'findings' }, ...items)];
  }

  /** @param {Report} report */
  #levels({ coverage }) {
    const maps = coverage.flatMap((level, index) => {
      if (!level.visited.length && !level.unreached.length) return [];
      const name = say(`Level ${index + 1}`, `レベル ${index + 1}`);
      const label = say(
        `${name}. Never reached: ${level.unreached.length}.`,
        `${name}。届かなかったもの: ${level.unreached.length} 個。`,
      );
      const canvas = h('canvas', { role: 'img', 'aria-label': label });
      drawCoverage(canvas, level, this.#model.outline, this.#thumbnails);
      return h('figure', {}, canvas, coverage.length > 1 && h('figcaption', {}, name));
    });
    if (!maps.length) return [];
    return [
      h('h4', {}, say('Where it went', 'テスターが通った場所')),
      h(
        'p',
        { class: 'hint' },
        say(
          'Green dots are where the player has been. A red ring is around what it never reached.',
          '緑の点はプレイヤーが通った場所です。赤い輪は、届かなかったものです。',
        ),
      ),
      h('div', { id: 'coverage' }, ...maps),
    ];
  }
}
