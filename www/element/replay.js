// The controls of a recording on show, and the end card's buttons. Loaded when either is needed.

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
 */

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 */
function make(tag, attributes) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const button = (name = '') => make('button', { type: 'button', part: 'button', class: name });

/** @param {number} ticks */
function clockTime(ticks) {
  const tenths = Math.floor((ticks * 10) / TICKS_A_SECOND);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/**
 * Writes only what has changed, since this is done at every frame.
 * @param {Element} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export class ReplayControls {
  #parts;
  #call;
  #fire;
  #timeline = make('div', { class: 'timeline', part: 'timeline', role: 'group' });
  #toggle = button('toggle');
  #slider = make('input', { type: 'range', min: '0' });
  #time = make('span', { class: 'time', 'aria-hidden': 'true' });
  /** Hands the game to the reader, and after that, shows the author's recording again. */
  #swap = button('swap');
  #extras = make('div', { class: 'extras' });
  #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #isWellInView = false;
  /** @type {Status | undefined} */
  #status;
  /** The language that the end card's buttons are in. */
  #extrasLang = '';

  /**
   * @param {import('./frame.js').Parts} parts
   * @param {<T>(action: (game: any) => T) => T | undefined} call Runs `action` on the game, and then `show`.
   * @param {(name: string, detail: unknown) => void} fire
   * @param {AbortSignal} signal Aborted when the game is gone.
   */
  constructor(parts, call, fire, signal) {
    this.#parts = parts;
    this.#call = call;
    this.#fire = fire;
    this.#timeline.append(this.#toggle, this.#slider, this.#time, this.#swap);
    this.#toggle.onclick = () => this.#playOrPause();
    this.#swap.onclick = () => (this.#status ? this.#takeOver() : this.#watch(this.#authorsRecording));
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
    return this.#parts.host.getAttribute('replay')?.trim() ?? '';
  }

  /** @param {keyof WORDS} name */
  #say(name) {
    return WORDS[name][Number(this.#parts.frame.lang === 'ja')];
  }

  /**
   * Follows the game.
   * @param {Status | undefined} status
   */
  show(status) {
    const { frame, stage } = this.#parts;
    const isOver = frame.dataset.phase === 'won' || frame.dataset.phase === 'lost';
    if (Boolean(status) !== Boolean(this.#status)) this.#describeStage(Boolean(status));
    this.#status = status;
    this.#adoptStyles();
    if (status || this.#authorsRecording) {
      this.#showTimeline(isOver);
      if (!this.#timeline.parentNode) stage.after(this.#timeline);
    } else {
      this.#dismiss(this.#timeline);
    }
    if (!isOver || (status && this.#authorsRecording)) this.#dismiss(this.#extras);
    else if (!this.#extras.parentNode || this.#extrasLang !== frame.lang) this.#showExtras();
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

  /** The frame replaces its sheets whenever an attribute changes. */
  #adoptStyles() {
    const root = /** @type {ShadowRoot} */ (this.#parts.frame.getRootNode());
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(css);
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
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
    this.#timeline.setAttribute('aria-label', this.#say('replay'));
    this.#toggle.hidden = this.#slider.hidden = this.#time.hidden = !status;
    write(this.#swap, this.#say(!status ? 'watch' : isOver ? 'tryIt' : 'takeOver'));
    if (!status) return;
    const { tick, ticks, plays, isSeeking } = status;
    write(this.#toggle, (this.#toggle.title = this.#say(plays ? 'pause' : 'play')));
    this.#toggle.classList.toggle('plays', plays);
    this.#timeline.setAttribute('aria-busy', String(isSeeking));
    Object.assign(this.#slider, { max: ticks, value: tick });
    this.#slider.setAttribute('aria-label', this.#say('position'));
    // A screen reader would read out every change.
    this.#slider.setAttribute(
      'aria-valuetext',
      plays ? this.#say('replay') : `${clockTime(tick)}, ${this.#say('tick')} ${tick}`,
    );
    write(this.#time, `${clockTime(tick)} / ${clockTime(ticks)}`);
  }

  #showExtras() {
    const { frame } = this.#parts;
    const [watch, copy] = [button(), button()];
    this.#extrasLang = frame.lang;
    this.#extras.replaceChildren(watch, copy);
    frame.querySelector('.card')?.append(this.#extras);

    const recording = /** @type {string} */ (this.#call((game) => game.recording()));
    const detail = { recording, link: '' };
    this.#fire('taco-link', detail);
    write(watch, this.#say('watch'));
    write(copy, this.#say(detail.link ? 'copyLink' : 'copy'));
    copy.setAttribute('aria-live', 'polite');
    watch.onclick = () => this.#watch(recording);
    copy.onclick = () => this.#copy(String(detail.link || recording), copy);
  }

  /**
   * @param {string} text
   * @param {HTMLElement} copy The button.
   */
  async #copy(text, copy) {
    try {
      await navigator.clipboard.writeText(text);
      write(copy, this.#say('copied'));
    } catch {
      // Most iframes have no right to the clipboard.
      const field = make('input', {
        readonly: '',
        value: text,
        'aria-label': this.#say('copyThis'),
        title: this.#say('copyThis'),
      });
      field.onfocus = field.onclick = () => field.select();
      copy.replaceWith(field);
      field.focus({ preventScroll: true });
    }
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
   * While a recording is on show, the game's own buttons and its stage work on that.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const action = target.dataset.tacoDoes;
    if (!this.#status) return;
    if (action === 'tick') return this.#seek(this.#status.tick + 1);
    // The recording is of a game with the switch as it was.
    if (action === 'switch') this.#takeOver();
    if (action) this.#call((game) => game.click(event));
    else if (target.matches('.card > span:last-of-type')) this.#takeOver();
    else if (event.composedPath().includes(this.#parts.stage) && !target.closest('a[href],button,input'))
      this.#playOrPause();
  }
}
