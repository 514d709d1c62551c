// The controls of a recording on show, and the buttons that watch and share a run. It is a script of
// its own, taco-replay.js.

import { button, isWithin, make, setAttribute, setLabel, setText } from './dom.js';
import css from './replay.css';

const TICKS_A_SECOND = 60;
/** The ticks that each key moves the slider by. With Shift, an arrow moves it by one. */
const KEY_TICKS = { ArrowLeft: -30, ArrowDown: -30, ArrowRight: 30, ArrowUp: 30, PageDown: -300, PageUp: 300 };

/** Each in English and Japanese. */
const WORDS = {
  replay: ['Replay', 'リプレイ'],
  play: ['Play the replay', 'リプレイを再生'],
  pause: ['Pause the replay', 'リプレイを一時停止'],
  position: ['Position in the replay', 'リプレイの再生位置'],
  tick: ['tick', 'ティック'],
  takeOver: ['Take over', 'ここから遊ぶ'],
  tryIt: ['Your turn', '自分で遊ぶ'],
  watch: ['Watch replay', 'リプレイ'],
  watchYours: ['Watch your run', '自分のリプレイ'],
  copy: ['Copy recording', '記録をコピー'],
  copyLink: ['Copy link', 'リンクをコピー'],
  copied: ['Copied', 'コピーしました'],
  copyThis: ['Copy this', 'これをコピーしてください'],
};

/**
 * @typedef {object} Status What src/web/replay.rs says of the recording on show.
 * @property {number} tick
 * @property {number} ticks
 * @property {boolean} plays
 * @property {boolean} isSeeking
 * @property {boolean} isUntouched
 * @property {import('./refusal.js').Refusal} [warning] How the game differs from the one that was recorded.
 */

/** @param {number} ticks */
function clockTime(ticks) {
  const tenths = Math.floor((ticks * 10) / TICKS_A_SECOND);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/**
 * Whether the clipboard took it. Most iframes have no right to that.
 * @param {string} text
 */
async function copied(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export default class ReplayControls {
  #context;
  #parts;
  #call;
  #timeline = make('div', { class: 'timeline', part: 'timeline', role: 'group' });
  #toggle = button('toggle', () => this.#playOrPause());
  #slider = make('input', { type: 'range', min: '0' });
  #time = make('span', { class: 'time', 'aria-hidden': 'true' });
  /** Hands the game to the reader, and after that, shows the author's recording again. */
  #swap = button('swap', () => (this.#status ? this.#takeOver() : this.#watch(this.#authorsRecording)));
  #warning = make('div', { class: 'differs', role: 'status' });
  /** The end card's buttons. */
  #extras = make('div', { class: 'extras' });
  /** The bar's button, for a game that is paused. */
  #link = button('link', () => this.#copyAtPause());
  #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #isWellInView = false;
  /** @type {Status | undefined} */
  #status;
  /** The language that the end card's buttons are in. */
  #extrasLang = '';

  /** @param {import('./session.js').Context} context */
  constructor(context) {
    const { parts, call, signal } = context;
    this.#context = context;
    this.#parts = parts;
    this.#call = call;
    parts.addStyles(css);
    this.#timeline.append(this.#toggle, this.#slider, this.#time, this.#swap, this.#warning);
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    this.#slider.onkeydown = (event) => this.#onSliderKey(event);
    parts.frame.addEventListener('click', (event) => this.#onClick(event), { signal });
    this.#reducedMotion.addEventListener(
      'change',
      ({ matches }) => matches && this.#status && call((game) => game.pause()),
      { signal },
    );

    // With only its edge in view, a short figure would be over before the reader had seen it.
    const observer = new IntersectionObserver((entries) => this.#onScroll(entries[entries.length - 1]), {
      threshold: [0.1, 0.2, 0.3, 0.4, 0.5],
    });
    observer.observe(parts.stage);
    signal.addEventListener(
      'abort',
      () => (observer.disconnect(), this.#timeline.remove(), this.#describeStage(false)),
    );
  }

  get #authorsRecording() {
    return this.#context.source.replay;
  }

  /** @param {keyof WORDS} name */
  #say(name) {
    return WORDS[name][Number(this.#parts.frame.lang === 'ja')];
  }

  /**
   * @param {import('./hud.js').View} view
   * @param {boolean} isWanted At a pause, this says that the page has links.
   */
  show({ phase, replay: status }, isWanted) {
    const { frame, buttons, bar } = this.#parts;
    const isOver = phase === 'won' || phase === 'lost';
    if (Boolean(status) !== Boolean(this.#status)) this.#describeStage(Boolean(status));
    this.#status = status;
    if (status || this.#authorsRecording) {
      this.#showTimeline(isOver);
      if (!this.#timeline.parentNode) buttons.before(this.#timeline);
    } else {
      this.#dismiss(this.#timeline);
    }
    if (!isOver || (status && this.#authorsRecording)) this.#dismiss(this.#extras);
    else if (!this.#extras.parentNode || this.#extrasLang !== frame.lang) this.#showExtras();
    setLabel(this.#link, this.#say('copyLink'));
    if (phase !== 'paused' || status || !isWanted) this.#dismiss(this.#link);
    else if (!this.#link.parentNode) bar.querySelector('.tools')?.prepend(this.#link);
    this.#startIfDue();
  }

  /**
   * The focus stays in the game.
   * @param {HTMLElement} controls
   */
  #dismiss(controls) {
    if (!controls.parentNode) return;
    if (controls.matches(':focus-within')) this.#parts.stage.focus({ preventScroll: true });
    controls.remove();
  }

  /** @param {boolean} isPicture */
  #describeStage(isPicture) {
    const { stage } = this.#parts;
    stage.tabIndex = isPicture ? -1 : 0;
    stage.setAttribute('role', isPicture ? 'img' : 'application');
  }

  /** @param {boolean} isOver */
  #showTimeline(isOver) {
    const status = this.#status;
    setAttribute(this.#timeline, 'aria-label', this.#say('replay'));
    this.#toggle.hidden = this.#slider.hidden = this.#time.hidden = !status;
    setText(this.#swap, this.#say(!status ? 'watch' : isOver ? 'tryIt' : 'takeOver'));
    setText(this.#warning, status?.warning ? this.#parts.say(status.warning.en, status.warning.ja) : '');
    if (!status) return;
    const { tick, ticks, plays, isSeeking } = status;
    setLabel(this.#toggle, this.#say(plays ? 'pause' : 'play'));
    this.#toggle.classList.toggle('plays', plays);
    setAttribute(this.#timeline, 'aria-busy', String(isSeeking));
    Object.assign(this.#slider, { max: ticks, value: tick });
    setAttribute(this.#slider, 'aria-label', this.#say('position'));
    // A screen reader would read out every change.
    setAttribute(
      this.#slider,
      'aria-valuetext',
      plays ? this.#say('replay') : `${clockTime(tick)}, ${this.#say('tick')} ${tick}`,
    );
    setText(this.#time, `${clockTime(tick)} / ${clockTime(ticks)}`);
  }

  #showExtras() {
    const { frame, card } = this.#parts;
    const watch = button('watch', () => this.#watch(recording));
    const copy = button('copy', async () => {
      if (await copied(link || recording)) setText(copy, this.#say('copied'));
      else this.#offerToCopy(link || recording, copy);
    });
    this.#extrasLang = frame.lang;
    this.#extras.replaceChildren(watch, copy);
    card.append(this.#extras);

    const { recording, link } = this.#context.share();
    // The timeline has a button that shows the author's.
    setText(watch, this.#say(this.#authorsRecording ? 'watchYours' : 'watch'));
    setText(copy, this.#say(link ? 'copyLink' : 'copy'));
    copy.setAttribute('aria-live', 'polite');
  }

  async #copyAtPause() {
    const { link } = this.#context.share();
    if (await copied(link)) return this.#context.hud.tell(this.#say('copied'));
    const field = this.#offerToCopy(link, this.#link);
    field.onblur = () => field.replaceWith(this.#link);
  }

  /**
   * Puts a field with `text` in it where a button was.
   * @param {string} text
   * @param {HTMLElement} copy The button.
   */
  #offerToCopy(text, copy) {
    const label = this.#say('copyThis');
    const field = make('input', { class: 'copy', readonly: '', value: text, 'aria-label': label, title: label });
    field.onfocus = field.onclick = () => field.select();
    copy.replaceWith(field);
    field.focus({ preventScroll: true });
    return field;
  }

  /** @param {IntersectionObserverEntry} entry */
  #onScroll({ intersectionRatio, intersectionRect }) {
    this.#isWellInView = intersectionRatio >= 0.4 || intersectionRect.height > innerHeight / 2;
    this.#startIfDue();
  }

  #startIfDue() {
    if (this.#status?.isUntouched && this.#isWellInView && !this.#reducedMotion.matches)
      this.#call((game) => game.play());
  }

  #playOrPause() {
    this.#call((game) => (this.#status?.plays ? game.pause() : game.play()));
  }

  /** @param {number} tick */
  #seek(tick) {
    this.#call((game) => game.seek(Math.min(Math.max(tick, 0), this.#status?.ticks ?? 0)));
  }

  /** @param {string} recording */
  #watch(recording) {
    this.#call((game) => (game.show_replay(recording), game.play()));
    this.#toggle.focus({ preventScroll: true });
  }

  #takeOver() {
    this.#call((game) => game.take_over());
    this.#parts.stage.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #onSliderKey(event) {
    const ticks = KEY_TICKS[/** @type {keyof KEY_TICKS} */ (event.key)];
    if (event.altKey || event.ctrlKey || event.metaKey || !(ticks || event.key === ' ')) return;
    if (ticks) this.#seek(this.#slider.valueAsNumber + (event.shiftKey ? Math.sign(ticks) : ticks));
    else this.#playOrPause();
    // A slide show or a book would turn its page.
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * While a recording is on show, the stage plays and pauses it.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    if (!this.#status || isWithin(event, 'a[href],button,input')) return;
    if (event.composedPath().includes(this.#parts.stage)) this.#playOrPause();
  }
}
