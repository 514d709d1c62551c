// The games to start from: the example games, which the build gathers, and the built-in scenes.

import { Refusal } from '../common/dom.js';
import { changed, setAttribute } from '../document/edits.js';
import { addressOf, nameOf, tidyPath, unpackFiles } from '../document/files.js';
import { readdressed, referencesIn, usedBy } from '../document/references.js';
import { asPre } from '../document/grid.js';
import { outline, valueOf } from '../document/outline.js';
import { fromPage } from './page-format.js';
import { SCENES } from '../document/scenes.js';
import { siteText } from '../common/site-files.js';

/** @typedef {import('../document/files.js').Game} Game */

/** What a newcomer sees, as the shortest whole game. */
const FIRST = 'catcher';
/** The name of the game that has nothing in it yet but a grid and the score. */
const EMPTY = 'empty';
/** @param {string} lang */
const emptyGame = (lang) => `<taco-game scene="custom" width="480" height="320" effects>
  ${asPre(Array(10).fill('.'.repeat(15)))}
  <span data-counter="score">${lang === 'ja' ? 'スコア' : 'Score'}</span>
</taco-game>`;

export class Starters {
  #pages;

  /** @param {{ pages: Record<string, string>, files: Record<string, string> }} gathered */
  constructor({ pages, files }) {
    this.#pages = new Map(Object.entries(pages));
    /** The project's pictures and maps, by their paths on the site. */
    this.stock = unpackFiles(files);
  }

  static load = async () => new Starters(JSON.parse(await siteText('workshop/starters.json')));

  get examples() {
    return [...this.#pages.keys()].sort((a, b) => Number(b === FIRST) - Number(a === FIRST));
  }

  /**
   * An example's name for people. Its heading says what to do instead.
   * @param {string} name
   * @param {string} lang
   */
  title = (name, lang) =>
    valueOf(
      outline(this.#pages.get(name) ?? '').tags.find((tag) => tag.name === 'title'),
      `data-${lang}`,
    );

  /** @param {string} lang */
  first = (lang) => this.game(this.examples[0] ?? 'maze', lang);

  /**
   * @param {string} name An example's or a scene's.
   * @param {string} lang
   * @returns {Game}
   */
  game(name, lang) {
    const [page, scene] = [this.#pages.get(name), SCENES.get(name)];
    if (name === EMPTY) return { html: emptyGame(lang), files: new Map() };
    if (page) return this.#example(page, lang);
    if (!scene)
      throw new Refusal(
        `There is no game called “${name}” to start from. Choose one under Games.`,
        `「${name}」という見本はありません。「ゲーム一覧」から選んでください。`,
      );
    const level = scene.level ? `\n  ${asPre(scene.level)}\n` : '';
    return { html: `<taco-game scene="${name}">${level}</taco-game>`, files: new Map() };
  }

  /**
   * @param {string} page
   * @param {string} lang
   */
  #example(page, lang) {
    const whole = outline(fromPage(page, lang).html);
    // Its language was there to choose it by. From now on it is the page's.
    const example = outline(changed(whole.html, whole.game ? setAttribute(whole.html, whole.game, 'lang', '') : []));
    const files = usedBy(referencesIn(example), this.stock).levels;
    for (const { address } of referencesIn(example)) {
      const bytes = this.stock.get(tidyPath(`games/${address}`).path);
      if (bytes && !address.startsWith('../art/')) files.set(nameOf(address), bytes);
    }
    return {
      html: readdressed(example, ({ path }) => addressOf(files.has(nameOf(path)) ? nameOf(path) : path)),
      files,
    };
  }
}
