// The words and buttons around a game: its captions, cards and status bar, and what a screen reader
// is told of them.

import { button, make, part, setAttribute, setLabel } from './dom.js';
import { CARDS, copyWords, fillBlanks, fillText, showSign, widthOf } from './words.js';

/**
 * One piece of a scene's words.
 * @typedef {object} Field
 * @property {string} text
 * @property {number} [child] The author's element whose content is shown in place of `text`.
 * @property {import('./words.js').Blanks} [blanks] The numbers for that content.
 * @property {boolean} [isMarked]
 * @property {import('./effects/meters.js').Meter} [meter]
 */

/**
 * What src/web/hud.rs says of the game. The words of the cards are empty while it plays.
 * @typedef {object} View
 * @property {string} title
 * @property {'waiting' | 'playing' | 'paused' | 'won' | 'lost'} phase
 * @property {boolean} isMoving
 * @property {number} score
 * @property {boolean} showsScore
 * @property {Field[]} status
 * @property {Field[]} captions
 * @property {Field[]} help
 * @property {Field[]} verdict
 * @property {Field[]} summary
 * @property {{ label: string, isOn: boolean, inInspector: boolean }} [toggle] The scene's own switch.
 * @property {{ name: string, label: Field[] }[]} buttons Those that a touch screen should show.
 * @property {import('./prompts.js').PushButton[]} pushButtons
 * @property {import('./prompts.js').Page} [dialogue]
 * @property {import('./words.js').Sign[]} signs
 * @property {boolean} wantsPainter
 * @property {import('./replay.js').Status} [replay]
 */

/** A screen reader is told of new captions at most once in this time. */
const QUIET_MS = 1200;
/** How long a message of the element's own stays on the stage. */
const MESSAGE_MS = 6000;
/** A status longer than this, in em, needs the room of some of a narrow bar's buttons. */
const CROWDED_EM = 11;
/** The things that scenes call by name. */
const NAMED_ROLES = ['player', 'enemy', 'pearl', 'flake'];

/** @param {string | undefined} phase */
export const isOver = (phase) => phase === 'won' || phase === 'lost';

/** @param {Field[]} fields */
const joined = (fields) => fields.map(({ text }) => text).join(' ');

/** @param {number} score */
const figure = (score) => score.toLocaleString('en', { maximumFractionDigits: 2 });

export class Hud {
  isInspecting = false;
  /** The author has made the game their own, with words or pictures. */
  isReskinned = false;
  #parts;
  #redraw;
  #captions = part('caption');
  #heading = make('span');
  #text = make('span');
  #status = part('status');
  /** The longest that the status has been, in em. */
  #statusLength = 0;
  #announcer = make('div', { class: 'announcer', role: 'status', 'aria-live': 'polite', 'aria-atomic': 'false' });
  #announcedAt = -Infinity;
  #quietTimer = 0;
  #isNamed = false;
  #buttons;
  /** @type {import('./source.js').Source | undefined} */
  #source;
  /** @type {Record<string, string>} The author's attributes, such as `heading`. */
  #authors = {};
  /** @type {Field[]} */
  #messages = [];
  /** @type {number | undefined} The best score of the games before this one. */
  #best;
  /** @type {number | undefined} The score of this game, once it is over. */
  #result;
  /** @type {WeakMap<Element, Field>} What each field's element shows. */
  #shown = new WeakMap();

  /**
   * @param {import('./frame.js').Parts} parts
   * @param {import('./session.js').Call} call
   * @param {import('./controls.js').Controls} controls
   */
  constructor(parts, call, controls) {
    const { host, stage, card, bar } = parts;
    this.#parts = parts;
    this.#redraw = () => call((game) => game.refresh());
    this.#buttons = {
      prompt: button('play', () =>
        call((game) => controls.hasJustEnded || (game.is_replaying() ? game.take_over() : game.play_on())),
      ),
      pause: button('pause', () => call((game) => (controls.isPlaying ? game.pause() : game.play_on()))),
      toggle: button('switch', () => call((game) => game.flip_switch())),
      restart: button('restart', () => call((game) => game.play_again())),
      inspect: button('inspect', () => {
        this.isInspecting = !this.isInspecting;
        call((game) => game.set_inspecting(this.isInspecting));
      }),
      fullScreen: button('full-screen', () =>
        host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen(),
      ),
    };
    const { prompt, pause, ...others } = this.#buttons;
    const tools = make('div', { class: 'tools' });
    tools.append(...Object.values(others));
    card.id = 'card';
    card.append(this.#heading, this.#text, prompt);
    bar.append(pause, this.#status, tools, this.#announcer);
    stage.append(this.#captions);
    stage.setAttribute('role', 'application');
    stage.setAttribute('aria-describedby', 'card');
  }

  /**
   * Follows what the author wrote.
   * @param {import('./source.js').Source} source
   * @param {boolean} hasRestarted
   */
  prepare(source, hasRestarted) {
    // With a new recording it restarts too, but is the same game.
    if (hasRestarted && source.replay === this.#source?.replay) this.#best = this.#result = undefined;
    // Until the attribute changes, the reader's choice stands.
    if (source.inspect !== this.#source?.inspect) this.isInspecting = source.inspect;
    this.#source = source;
    this.#authors = Object.fromEntries(source.attributes.map(({ name, value }) => [name, value.trim()]));
    this.#shown = new WeakMap();
    this.#isNamed = false;
    this.#statusLength = -1;
    this.#parts.card.classList.toggle('authors', Boolean(this.#authors.heading || this.#authors.help));
    // Before styles are worked out, or the browser would fetch the usual pictures and not the scene's.
    setAttribute(this.#parts.frame, 'data-scene', source.scene);
    const style = getComputedStyle(this.#parts.stage);
    this.isReskinned =
      CARDS.some((name) => this.#authors[name]) ||
      NAMED_ROLES.some((role) => style.getPropertyValue(`--taco-${role}-image`));
  }

  /**
   * Shows a message for a while, among the captions.
   * @param {string} text
   */
  tell(text) {
    const messages = (this.#messages = [{ text }]);
    this.#announcedAt = -Infinity;
    this.#redraw();
    setTimeout(() => (messages.pop(), this.#redraw()), MESSAGE_MS);
  }

  /**
   * @param {View} view
   * @param {import('./words.js').NumberFor} numberFor What braces in the author's attributes stand for.
   */
  show(view, numberFor) {
    const authors = (/** @type {string} */ name) => fillText(this.#authors[name] ?? '', numberFor);
    const { frame, stage, panel } = this.#parts;
    const { phase } = view;
    setAttribute(frame, 'data-phase', phase);
    setAttribute(frame, 'data-moving', view.isMoving ? 'yes' : 'no');
    frame.toggleAttribute('data-replaying', Boolean(view.replay));
    panel.toggleAttribute('hidden', !this.isInspecting);
    // A screen reader would read a name out each time that its numbers changed.
    if (phase !== 'playing' || !this.#isNamed) setAttribute(stage, 'aria-label', authors('heading') || view.title);
    this.#isNamed = true;
    view.signs.forEach(showSign);

    const captions = [...view.captions, ...this.#messages];
    this.#keepBest(view);
    const [heading, text, prompt] = this.#cardOf(view, authors);
    this.showFields(this.#status, view.status);
    this.#fitStatus(view.status);
    this.showFields(this.#captions, captions);
    this.#showField(this.#heading, { text: heading });
    this.showFields(this.#text, text);
    this.#announce(isOver(phase) ? [{ text: heading }, ...text, ...captions] : captions, isOver(phase));
    this.#showButtons(view, prompt);
  }

  /**
   * @param {View} view
   * @param {string} action The card's.
   */
  #showButtons({ phase, toggle: own }, action) {
    const { host, stage, say } = this.#parts;
    const { prompt, pause, toggle, restart, inspect, fullScreen } = this.#buttons;
    const focused = host.shadowRoot?.activeElement;
    setLabel(prompt, action);
    // Before a game and after it, the card alone offers to play.
    setLabel(pause, phase === 'playing' ? say('Pause', '一時停止') : phase === 'paused' ? say('Play', 'プレイ') : '');
    setLabel(toggle, own && !own.inInspector ? own.label : '', own?.isOn);
    setLabel(restart, say('Restart', 'やり直す'));
    setLabel(inspect, say('Inspector', 'インスペクター'), this.isInspecting);
    // An iPhone has none, nor has an iframe that doesn't allow it.
    setLabel(fullScreen, document.fullscreenEnabled ? say('Full screen', '全画面') : '', host.matches(':fullscreen'));
    // A button that goes would take the focus out of the game.
    if (focused?.matches('[part=button]:empty')) stage.focus({ preventScroll: true });
  }

  /**
   * Tells the stylesheet how much there is to fit in the bar. The words never grow back, or they would flicker.
   * @param {Field[]} status
   */
  #fitStatus(status) {
    const length = Math.ceil(widthOf(joined(status)));
    if (length <= this.#statusLength) return;
    this.#statusLength = length;
    this.#parts.bar.style.setProperty('--status-length', `${length + status.length}`);
    this.#parts.bar.classList.toggle('crowded', length > CROWDED_EM);
  }

  /** @param {View} view */
  #keepBest({ phase, score, replay }) {
    const result = isOver(phase) && !replay ? score : undefined;
    if (result === undefined && this.#result !== undefined)
      this.#best = Math.max(this.#best ?? -Infinity, this.#result);
    this.#result = result;
  }

  /**
   * @param {View} view
   * @param {(name: string) => string} authors The author's words in an attribute.
   * @returns {[heading: string, text: Field[], prompt: string]}
   */
  #cardOf(view, authors) {
    const { say } = this.#parts;
    const { phase, verdict } = view;
    if (phase === 'playing') return ['', [], ''];
    const help = [{ text: authors('help') || joined(view.help) }];
    if (phase === 'waiting') return [authors('heading') || view.title, help, say('Play', 'スタート')];
    if (phase === 'paused') return [say('Paused', '一時停止中'), help, say('Resume', 'つづける')];
    return [
      authors(`${phase}-text`) || joined(verdict.filter(({ child }) => child === undefined)),
      [...verdict.filter(({ child }) => child !== undefined), ...this.#figuresOf(view).map((text) => ({ text }))],
      say('Play again', 'もう一度'),
    ];
  }

  /**
   * The end card's figures. A line may break between two, but not within one.
   * @param {View} view
   */
  #figuresOf({ summary, score, showsScore, replay }) {
    const [{ say }, best] = [this.#parts, this.#best];
    const figures = summary.map(({ text }) => text);
    if (!showsScore) return figures;
    if (!figures.length) figures.push(say('Score ', 'スコア ') + figure(score));
    if (replay || best === undefined || (!best && !score)) return figures;
    if (score <= best) return [...figures, say(`(best ${figure(best)})`, `（最高 ${figure(best)}）`)];
    const last = figures.pop() + say(',', '');
    return [...figures, last, say('a new best!', '新記録！')];
  }

  /**
   * A screen reader reads what is added, so each field is added once, and removed when it goes.
   * @param {Field[]} fields
   * @param {boolean} isUrgent
   */
  #announce(fields, isUrgent) {
    const news = [...fields];
    for (const said of [...this.#announcer.children]) {
      const place = news.findIndex((field) => this.#shows(said, field));
      if (place < 0) said.remove();
      else news.splice(place, 1);
    }
    clearTimeout(this.#quietTimer);
    if (!news.length) return;
    const wait = isUrgent ? 0 : this.#announcedAt + QUIET_MS - performance.now();
    if (wait > 0) return void (this.#quietTimer = window.setTimeout(this.#redraw, wait));
    this.#announcedAt = performance.now();
    this.#announcer.append(...news.map((field) => this.#showField(make('span'), field)));
  }

  /**
   * Keeps a span in `parent` for each field.
   * @param {Element} parent
   * @param {Field[]} fields
   */
  showFields(parent, fields) {
    fields.forEach((field, place) =>
      this.#showField(parent.children[place] ?? parent.appendChild(make('span')), field),
    );
    while (parent.children.length > fields.length) parent.lastElementChild?.remove();
  }

  /**
   * @param {Element} span
   * @param {Field} field
   */
  #showField(span, field) {
    if (!this.#shows(span, field)) {
      this.#shown.set(span, field);
      const original = this.#source?.children[field.child ?? -1]?.element;
      // The space keeps fields apart when they are copied or read aloud.
      span.replaceChildren(...(original ? [copyWords(original), ' '] : [`${field.text} `]));
      span.classList.toggle('marked', Boolean(field.isMarked));
    }
    if (span.firstChild) fillBlanks(span.firstChild, field.blanks);
    return span;
  }

  /**
   * The author's words are the same field, whatever their numbers are.
   * @param {Element} span
   * @param {Field} field
   */
  #shows(span, { text, child, isMarked }) {
    const shown = this.#shown.get(span);
    return (
      shown && shown.child === child && shown.isMarked === isMarked && (child !== undefined || shown.text === text)
    );
  }
}
