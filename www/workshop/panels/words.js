// The Words tab: the text on the cards, labels, captions, buttons and dialogue, and the scene's options.

import { ATTRIBUTES, isOn } from '../../element/attributes.js';
import { byId, controlIn, h, render, say, showValue } from '../common/dom.js';
import { setAttribute } from '../document/edits.js';
import { escaped, partsOf, sceneOf, textAt, unescaped, valueOf } from '../document/outline.js';
import { SCENES } from '../document/scenes.js';

/** @type {Record<string, import('../common/dom.js').Words>} */
const LABELS = {
  heading: ['Title', 'タイトル'],
  help: ['How to play', '遊び方'],
  'won-text': ['After a win', '勝ったとき'],
  'lost-text': ['After a loss', '負けたとき'],
  width: ['Width', '幅'],
  height: ['Height', '高さ'],
  speed: ['Speed', '速さ'],
  count: ['How many', '数'],
  seed: ['Seed', 'シード'],
  walls: ['Wall layers', '壁のレイヤー'],
  effects: ['Effects: bursts, floating scores and shakes', 'エフェクト（火花、浮かぶスコア、揺れ）'],
  sound: ['Start with the sound on', '音ありで始める'],
  inspect: ['Start with the inspector open', 'インスペクターを開いて始める'],
};
const CARDS = ['heading', 'help', 'won-text', 'lost-text'];

export class WordsPanel {
  #model;

  /** @param {import('../document/model.js').Model} model */
  constructor(model) {
    this.#model = model;
  }

  /** Counters, captions, buttons, and the pages and choices of dialogue, each with where its words are. */
  get #texts() {
    const { outline } = this.#model;
    const parts = partsOf(outline);
    const rules = parts.filter(({ attributes }) => attributes.has('data-when'));
    return parts.flatMap((tag) => {
      const { name, attributes, content, children } = tag;
      const rule = rules.find(({ from, to }) => from < tag.from && tag.from < to);
      const isButton = name === 'button' && (rule || attributes.has('data-then') || attributes.has('data-else'));
      const label =
        valueOf(tag, 'data-counter') ||
        valueOf(tag, 'data-when') ||
        (isButton
          ? `<button> ${valueOf(tag, 'data-then')}`
          : rule && name === 'p' && `<p> ${valueOf(rule, 'data-when')}`);
      // Choices follow the words of their page, and have fields of their own.
      const choice = children[0]?.name === 'button' ? children[0] : undefined;
      const written = textAt(outline.html, { from: content.from, to: choice?.from ?? content.to });
      const range = {
        from: content.from,
        to: content.from + (choice ? written.replace(/\n\s*$/, '') : written).length,
      };
      // A field holds plain text, so markup and comments are left to the editor.
      return label && !tag.isVoid && !attributes.has('hidden') && !/<[a-z!]/i.test(written) ? { label, range } : [];
    });
  }

  show() {
    const { html, game } = this.#model.outline;
    const options = [
      ...(SCENES.get(sceneOf(game))?.options ?? ['width', 'height', 'seed']),
      'speed',
      ...(valueOf(game, 'src') ? ['walls'] : []),
      ...Object.keys(LABELS).filter(
        (name) => ATTRIBUTES[name] === 'flag' && (name !== 'effects' || sceneOf(game) === 'custom'),
      ),
    ];
    this.#showAttributes(byId('card-words'), game ? CARDS : []);
    this.#showAttributes(byId('options'), game ? options : []);

    const [box, texts] = [byId('captions'), this.#texts];
    const labels = texts.map(({ label }) => label);
    byId('captions-group').hidden = !texts.length;
    render(box, labels, () =>
      labels.map((label, index) => {
        const input = h('input', {
          name: `text-${index}`,
          oninput: ({ target }) =>
            this.#model.edit([{ ...this.#texts[index].range, insert: escaped(target.value) }], { typing: true }),
        });
        return h('label', {}, h('code', {}, label), input);
      }),
    );
    texts.forEach(({ range }, index) =>
      showValue(controlIn(box, `text-${index}`), unescaped(textAt(html, range)).replace(/\s*\n\s*/g, ' ')),
    );
  }

  /**
   * @param {HTMLElement} box
   * @param {string[]} names
   */
  #showAttributes(box, names) {
    render(box, names, () => names.map((name) => this.#field(name)));
    const { game } = this.#model.outline;
    for (const name of names) {
      const field = controlIn(box, name);
      if (field?.type === 'checkbox') field.checked = isOn(game?.attributes.get(name)?.value ?? null);
      else showValue(field, valueOf(game, name).replace(/\s*\n\s*/g, ' '));
    }
  }

  /** @param {string} name */
  #field(name) {
    const isFlag = ATTRIBUTES[name] === 'flag';
    const oninput = () => {
      const { html, game } = this.#model.outline;
      if (game)
        this.#model.edit(setAttribute(html, game, name, isFlag ? input.checked : input.value), { typing: !isFlag });
    };
    const isNumber = ATTRIBUTES[name] === 'number';
    const input = h('input', { name, type: isFlag && 'checkbox', inputmode: isNumber && 'decimal', oninput });
    return isFlag
      ? h('label', { class: 'tick' }, input, say(...LABELS[name]))
      : h('label', {}, say(...LABELS[name]), input);
  }
}
