// The box that shows a page of dialogue, with its choices.

import { isWithin, make, part, setLabel } from '../dom.js';
import { isOver } from '../hud.js';
import { copyWords, fillBlanks } from '../words.js';
import { copyButton, focusIn, isDirection, isEnabled, meaningOf, moveFocus, updateButton } from './push.js';

/** When the box opens under busy hands, a press in this time was meant for the game. */
const SETTLE_MS = 450;
/** The share of the box that one press scrolls a long page by. */
const SCROLL_SHARE = 0.6;

/**
 * A page on show. Each has a new box, so that a screen reader reads it when it takes the focus.
 * @typedef {object} Shown
 * @property {string} name Tells it from any other.
 * @property {import('../source.js').Source} source
 * @property {HTMLElement} box
 * @property {HTMLElement} words
 * @property {HTMLElement[]} choices
 * @property {HTMLElement} next
 */

/**
 * WordPress ends each line with a <br>, and those around the choices are left over.
 * @param {Element} words
 */
function trimBreaks(words) {
  for (const br of words.querySelectorAll('br')) {
    const [before, after] = [new Range(), new Range()];
    [before, after].forEach((range) => range.selectNodeContents(words));
    before.setEndBefore(br);
    after.setStartAfter(br);
    const isBlank = (/** @type {Range} */ range) =>
      !range.toString().trim() && !range.cloneContents().querySelector('img, svg');
    if (isBlank(before) || isBlank(after)) br.remove();
  }
}

export class Dialogue {
  #context;
  /** It covers the stage, and grows if a page needs more room. */
  #cover = make('div', { class: 'talk', hidden: '' });
  #announcer = make('div', { class: 'announcer', 'aria-live': 'polite' });
  /** @type {Shown | undefined} */
  #shown;
  /** @type {HTMLElement | undefined} What had the focus before. */
  #opener;
  #pressedAt = -Infinity;
  #settles = 0;
  #hasChosen = false;

  /** @param {import('../session.js').Context} context */
  constructor(context) {
    this.#context = context;
    const { parts, signal } = context;
    const { frame, stage } = parts;
    stage.after(this.#cover, this.#announcer);
    frame.addEventListener('keydown', (event) => this.#onKey(event), { signal, capture: true });
    frame.addEventListener('pointerdown', ({ timeStamp }) => (this.#pressedAt = timeStamp), { signal });
    this.#cover.addEventListener('click', (event) => this.#onClick(event));
    // A click beside the box would give the focus to the stage, or to nothing.
    this.#cover.addEventListener('mousedown', (event) => event.target === this.#cover && event.preventDefault());
    signal.addEventListener('abort', () => (this.#close(), this.#cover.remove(), this.#announcer.remove()));
  }

  get #enabledChoices() {
    return this.#shown?.choices.filter(isEnabled) ?? [];
  }

  get #isUsable() {
    return Boolean(this.#shown) && !('replaying' in this.#context.parts.frame.dataset);
  }

  /** @param {import('../hud.js').View} view */
  show({ dialogue, phase, replay }) {
    if (!dialogue || phase === 'waiting' || isOver(phase)) return this.#close();
    const { source, parts } = this.#context;
    const old = this.#shown;
    const name = [dialogue.turn, dialogue.child, dialogue.page].join();
    const shown = (this.#shown = old?.name === name && old.source === source ? old : this.#make(dialogue, name));
    fillBlanks(shown.words, dialogue.blanks);
    dialogue.choices.forEach((choice, place) => updateButton(shown.choices[place], choice, !replay));
    const waitsForChoice = dialogue.choices.some((choice) => choice.isEnabled);
    shown.next.toggleAttribute('hidden', waitsForChoice || Boolean(replay));
    setLabel(shown.next, parts.say('Next', '次へ'));
    if (shown !== old) this.#open(shown, old, Boolean(replay));
  }

  /**
   * @param {import('../prompts.js').Page} dialogue
   * @param {string} name
   * @returns {Shown}
   */
  #make({ child, page: place, choices: states }, name) {
    const { source, call } = this.#context;
    const rule = source.children[child];
    const page = rule.children[place] ?? rule;
    const words = copyWords(page.element, page.nodes);
    trimBreaks(words);
    const choices = states.map((_, index) =>
      copyButton(page.children[index].element, 'choice', ({ detail }) => {
        // The second half of a double click was meant for the page before.
        if (!this.#settles && detail < 2) call((game) => game.choose(index));
      }),
    );
    const [box, list] = [part('dialogue'), make('div', { class: 'choices' })];
    const next = make('button', { type: 'button', class: 'next', part: 'next' });
    for (const name of new Set([...rule.element.classList, ...page.element.classList])) box.part.add(`class-${name}`);
    words.id = `page-${name}`;
    box.tabIndex = -1;
    box.setAttribute('role', 'group');
    box.setAttribute('aria-labelledby', words.id);
    list.append(...choices);
    box.append(words, list, next);
    return { name, source, box, words, choices, next };
  }

  /**
   * @param {Shown} shown
   * @param {Shown | undefined} old
   * @param {boolean} isReplay
   */
  #open({ box, words, name }, old, isReplay) {
    const { parts, controls } = this.#context;
    const focused = focusIn(parts);
    const isPlayingHere = focused === parts.stage || focused?.matches('.push, .talk *');
    if (!old) {
      this.#opener = focused?.matches('.push') ? focused : undefined;
      const isBusy = controls.held.size > 0 || performance.now() - this.#pressedAt < SETTLE_MS;
      // A story has no play to interrupt.
      if (isBusy && !('bodiless' in parts.frame.dataset)) this.#settle();
    }
    this.#cover.hidden = false;
    parts.frame.toggleAttribute('data-talking', true);
    this.#cover.append(box);
    this.#announcer.replaceChildren();
    // No choice has the focus at first, so a key that is still being pressed makes none.
    if (isPlayingHere && !isReplay) box.focus({ preventScroll: true });
    else if (old?.box.contains(focused ?? null)) parts.stage.focus({ preventScroll: true });
    else if (!isReplay && old?.name !== name) this.#announcer.append(copyWords(words));
    old?.box.remove();
    if (isPlayingHere && !isReplay) box.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  #settle() {
    clearTimeout(this.#settles);
    this.#cover.classList.add('settling');
    this.#settles = window.setTimeout(() => {
      this.#settles = 0;
      this.#cover.classList.remove('settling');
    }, SETTLE_MS);
  }

  #close() {
    const { parts } = this.#context;
    if (!this.#shown) return;
    const opener = this.#opener?.isConnected && !this.#context.controls.isOver ? this.#opener : parts.stage;
    if (this.#cover.contains(focusIn(parts) ?? null)) opener.focus({ preventScroll: true });
    this.#shown = undefined;
    this.#cover.hidden = true;
    for (const box of [this.#cover, this.#announcer]) box.replaceChildren();
    delete parts.frame.dataset.talking;
  }

  /** The game itself turns a page at `action`. */
  #turn() {
    const { controls, call } = this.#context;
    call((game) => (controls.press(game, 'dialogue', 'action'), controls.release(game, 'dialogue')));
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const shown = this.#shown;
    // A choice has led to another page by now, which the rest of a double click must not turn.
    this.#hasChosen = isWithin(event, '.push, a[href]') || (this.#hasChosen && event.detail === 2);
    if (!shown || !this.#isUsable || this.#settles || this.#hasChosen) return;
    if (!isWithin(event, '.next')) shown.box.focus({ preventScroll: true });
    const isSelecting = event.detail === 1 && getSelection()?.toString();
    if (!this.#enabledChoices.length && !isSelecting) this.#turn();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { parts, controls, call } = this.#context;
    const target = /** @type {Element} */ (event.target);
    if (!this.#isUsable || !(target === parts.stage || this.#cover.contains(target))) return;
    const name = meaningOf(event);
    if (name === 'action' && target.matches('.push, a[href]')) return;
    if (event.key === 'Escape' && controls.isPlaying) call((game) => game.pause());
    // Once it is paused, a reader who is scrolling the page goes on past it.
    else if (!name || (!controls.isPlaying && name !== 'action' && !this.#enabledChoices.length)) return;
    else if (!event.repeat) {
      controls.device = 'keyboard';
      if (!this.takes(name)) this.#turn();
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * Whether a press is for the box. If not, it is for the game, which turns the page at `action`.
   * @param {string} name
   */
  takes(name) {
    if (!this.#shown || !this.#isUsable) return false;
    const [choices, focused] = [this.#enabledChoices, focusIn(this.#context.parts)];
    const choice = choices.find((choice) => choice === focused);
    const by = name === 'up' ? -1 : name === 'down' || name === 'action' ? 1 : 0;
    // The rest of a long page comes before the next, and before its choices.
    if (!choice && this.#scroll(by)) return true;
    if (isDirection(name)) moveFocus(choices, choice, name);
    else if (name !== 'action' || !choices.length) return false;
    else (choices.length === 1 ? choices[0] : choice)?.click();
    return true;
  }

  /**
   * Returns whether there was more to see that way.
   * @param {number} by
   */
  #scroll(by) {
    const { box } = /** @type {Shown} */ (this.#shown);
    const before = box.scrollTop;
    box.scrollTop += by * box.clientHeight * SCROLL_SHARE;
    return Math.abs(box.scrollTop - before) >= 1;
  }
}
