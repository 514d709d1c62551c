// What a game asks of the reader in real HTML: dialogue, and the author's buttons. It is a script of
// its own, taco-prompts.js.

import css from './prompts.css';
import { Buttons } from './prompts/buttons.js';
import { Dialogue } from './prompts/dialogue.js';
import { addPages } from './prompts/pages.js';

/**
 * The `Passage`, `PushButton` and `Dialogue` of src/scene/panel.rs, as src/web/hud.rs gives them.
 * @typedef {{ child: number, blanks: import('./words.js').Blanks }} Passage
 * @typedef {Passage & { isEnabled: boolean, place: (number | undefined)[] }} PushButton
 * @typedef {Passage & { page: number, turn: number, choices: PushButton[] }} Page
 */

export default class Prompts {
  static addPages = addPages;
  #buttons;
  #dialogue;

  /** @param {import('./session.js').Context} context */
  constructor(context) {
    context.parts.addStyles(css);
    this.#buttons = new Buttons(context);
    this.#dialogue = new Dialogue(context);
    context.controls.intercept = (source, button) => {
      // Either player's gamepad will do.
      const name = button.replace(/(.)2$/, '$1');
      return source.startsWith('gamepad') && (this.#dialogue.takes(name) || this.#buttons.takes(name));
    };
  }

  /** @param {import('./hud.js').View} view */
  show(view) {
    this.#buttons.show(view);
    this.#dialogue.show(view);
  }
}
