// The Code tab's buttons, which write a working line, since brackets and quotes are slow to type on a phone.

import { byId, say } from '../common/dom.js';
import { addChild } from '../document/edits.js';
import { folded, partsWith, roleOf, sceneOf, valueOf } from '../document/outline.js';
import { openGuide } from './guide.js';

/** A new kind's width and height, in px. */
const SIZE = 28;

export class CodePanel {
  #model;

  /**
   * @param {import('../document/model.js').Model} model
   * @param {() => import('../preview/sandbox.js').FirstState | undefined} start How the game began when it last played.
   */
  constructor(model, start) {
    this.#model = model;
    byId('open-guide').addEventListener('click', openGuide);
    /** @type {(id: string, action: () => void) => void} */
    const on = (id, action) => byId(id).addEventListener('click', action);
    on('add-kind', () => {
      const { x, y } = this.#withinReach(start());
      const place = `data-x="${x}" data-y="${y}" data-w="${SIZE}" data-h="${SIZE}"`;
      this.#add('data-role', this.#freeName('star'), (name) => `<span data-role="${name}" ${place}>⭐</span>`);
    });
    on('add-counter', () =>
      this.#add(
        'data-counter',
        this.#freeName('coins'),
        (name) => `<span data-counter="${name}" data-start="0">${say('Coins', 'コイン')}</span>`,
      ),
    );
    on('add-rule', () => {
      const [player, prize] = [roleOf(this.#player), roleOf(this.#unusedKind)];
      const [when, then] =
        prize && player !== prize
          ? [player ? `${player} hits ${prize}` : `tap ${prize}`, `remove ${prize}, score + 1, sound coin`]
          : ['every 1s', 'score + 1'];
      this.#add('data-when', when, () => `<span data-when="${when}" data-then="${then}"></span>`);
    });
    on('add-button', () => {
      const label = say('Score {score + 1}', 'スコアを {score + 1} に');
      this.#add('', 'score + 1', (then) => `<button data-then="${then}">${label}</button>`);
    });
    on('add-dialogue', () => {
      const lines = say(
        '<p>Hello!</p>|<p>Would you like a point?</p>|<button data-then="score + 1">Yes</button>|<button>No</button>',
        '<p>こんにちは！</p>|<p>1 点、いりますか？</p>|<button data-then="score + 1">はい</button>|<button>いいえ</button>',
      ).replace(/^|\|/g, '\n    ');
      this.#add('data-when', 'start', (when) => `<div data-when="${when}" data-then="say">${lines}\n  </div>`);
    });
  }

  get #player() {
    const kinds = partsWith(this.#model.outline, 'data-role');
    return (
      kinds.find(({ attributes }) => attributes.has('data-steer') || attributes.has('data-jump')) ??
      kinds.find((tag) => roleOf(tag) === 'player')
    );
  }

  /** The last kind, if it is a thing that stands somewhere and does nothing yet, as + Kind leaves it. */
  get #unusedKind() {
    const { outline } = this.#model;
    const last = partsWith(outline, 'data-role').at(-1);
    const words = partsWith(outline, 'data-when').flatMap((tag) => folded(valueOf(tag, 'data-when')).split(/\s+/));
    const isPlain = last && [...last.attributes.keys()].every((name) => !/^data-(?!role|char|[xywh]$)/.test(name));
    return isPlain && !words.includes(roleOf(last)) ? last : undefined;
  }

  /**
   * A place close to the player, in a way that it can go, with nothing solid between.
   * @param {import('../preview/sandbox.js').FirstState | undefined} start
   */
  #withinReach(start) {
    const body = start?.sprites.find(({ role }) => role === roleOf(this.#player));
    if (!start || !body) return { x: 64, y: 64 };
    const solids = ['data-solid', 'data-blocks'].flatMap((name) => partsWith(this.#model.outline, name)).map(roleOf);
    const obstacles = start.sprites.filter((other) => other !== body && solids.includes(other.role));
    const steer = this.#player?.attributes.get('data-steer')?.value;
    const [across, along] = [
      [
        [1, 0],
        [-1, 0],
      ],
      [
        [0, -1],
        [0, 1],
      ],
    ];
    const ways = steer === undefined || steer === 'y' ? along : steer === 'x' ? across : [...across, ...along];
    const places = [24, 4].flatMap((gap) =>
      ways.map(([dx, dy]) => ({
        x: Math.round(body.x + (body.w - SIZE) / 2 + dx * ((body.w + SIZE) / 2 + gap)),
        y: Math.round(body.y + (body.h - SIZE) / 2 + dy * ((body.h + SIZE) / 2 + gap)),
      })),
    );
    /** @param {{ x: number, y: number }} place */
    const isReachable = ({ x, y }) => {
      const [xs, ys] = [
        [x + SIZE / 2, body.x + body.w / 2],
        [y + SIZE / 2, body.y + body.h / 2],
      ];
      const isInTheWay = (/** @type {typeof body} */ { x, y, w, h }) =>
        x < Math.max(...xs) && x + w > Math.min(...xs) && y < Math.max(...ys) && y + h > Math.min(...ys);
      return xs[0] > 0 && xs[0] < start.width && ys[0] > 0 && ys[0] < start.height && !obstacles.some(isInTheWay);
    };
    return places.find(isReachable) ?? places[0];
  }

  show() {
    byId('additions').hidden = sceneOf(this.#model.outline.game) !== 'custom';
  }

  /** @param {string} attribute */
  #names(attribute) {
    return [...new Set(partsWith(this.#model.outline, attribute).map((tag) => folded(valueOf(tag, attribute))))];
  }

  /** @param {string} wanted */
  #freeName(wanted) {
    const taken = [...this.#names('data-role'), ...this.#names('data-counter')];
    let name = wanted;
    for (let number = 2; taken.includes(name); number++) name = `${wanted}${number}`;
    return name;
  }

  /**
   * Adds a line after the last of its sort, and selects the part to change first.
   * @param {string} attribute What its sort has. With none, it comes last.
   * @param {string} value
   * @param {(value: string) => string} write
   */
  #add(attribute, value, write) {
    const { outline, view } = this.#model;
    if (!outline.game) return;
    const change = addChild(outline.html, outline.game, write(value), partsWith(outline, attribute).at(-1));
    this.#model.edit([change]);
    const anchor = change.from + (change.insert ?? '').indexOf(`"${value}"`) + 1;
    view.dispatch({ selection: { anchor, head: anchor + value.length }, scrollIntoView: true });
    view.focus();
  }
}
