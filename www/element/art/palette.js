// Reads data-pixels: a colour for each character.

import { distance } from '../distance.js';
import { refusal } from '../refusal.js';

/** CSS's names for colours. They are listed so that a slip gets a suggestion, with or without a browser. */
const NAMES =
  `aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown burlywood
  cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue darkcyan darkgoldenrod
  darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon
  darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue dimgray
  dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green
  greenyellow grey honeydew hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon
  lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon
  lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen
  magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue
  mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy
  oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip
  peachpuff peru pink plum powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown
  seagreen seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal
  thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen transparent`.split(/\s+/);

/** One character, as its author sees it. */
export const CHARACTER = /\P{M}[\p{M}\p{EMod}]*/gu;
/** A character and then its colour, or else whatever stands there. A name may be in two words. */
const ITEM =
  /[\s,;、]*(?:(?<character>[^\s,、][\p{M}\p{EMod}]*)(?:\s*[:=]\s*|\s+|(?=#))(?<colour>[a-z-]+\((?:[^()]|\([^()]*\))*\)|[a-z]+(?: [a-z]{3,})+|[^\s,;、]+)|(?<stray>[^\s,;、]+))/dgiuy;

/** @typedef {Map<string, string>} Palette */

/**
 * A full-width character is the same as the plain one.
 * @param {string} character
 */
export const plain = (character) => character.normalize('NFKC').replace(/\p{DI}/gu, '');

/**
 * Throws a refusal that says where in the value the mistake is.
 * @param {string} value
 * @returns {Palette}
 */
export function readPalette(value) {
  /** @type {Palette} */
  const palette = new Map();
  // One for one, so that places in it are places in the value. Frameworks write an empty attribute as "true".
  const text = value.replace(/[！-～]/g, plain).replace(/^true$/, '');
  for (const { groups = {}, indices } of text.matchAll(ITEM)) {
    /** @type {(group: string, en: string, ja: string) => unknown} */
    const mistake = (group, en, ja) => {
      const [start, end] = indices?.groups?.[group] ?? [];
      return refusal(en, ja, { attribute: 'data-pixels', start, end });
    };
    if (groups.stray)
      throw mistake(
        'stray',
        `"${groups.stray}" is not a character and its colour. Write one character, a space and a colour, as in "r crimson, k #222".`,
        `「${groups.stray}」は文字と色の組になっていません。「r crimson, k #222」のように、1 文字、空白、色の順に書いてください。`,
      );
    const [character, colour] = [plain(groups.character), colourOf(groups.colour)];
    if (palette.has(character))
      throw mistake(
        'character',
        `"${character}" has two colours. Remove one, or use another character.`,
        `「${character}」に色が 2 つあります。片方を消すか、別の文字を使ってください。`,
      );
    if (!colour) {
      const [written, meant] = [groups.colour, meantBy(groups.colour.toLowerCase())];
      throw mistake(
        'colour',
        `"${written}" is not a colour. ${meant ? `Did you mean "${meant}"?` : 'Write a name such as crimson, or a code such as #dc143c.'}`,
        `「${written}」という色はありません。${meant ? `「${meant}」ではありませんか？` : 'crimson のような英語の名前か、#dc143c のようなコードを書いてください。'}`,
      );
    }
    palette.set(character, colour);
  }
  return palette;
}

/**
 * The colour as CSS takes it. One that depends on the page is none, since a canvas can't paint it.
 * @param {string} written
 */
function colourOf(written) {
  const name = written.replaceAll(' ', '').replace(/^none$/i, 'transparent');
  if (NAMES.includes(name.toLowerCase()) || isCode(name)) return name;
  const isFunction = /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?)\((?!.*(var\(|currentcolor))/is.test(written);
  return isFunction && (globalThis.CSS?.supports?.('color', written) ?? true) ? written : undefined;
}

/** @param {string} text */
const isCode = (text) => /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text);

/** @param {string} written */
function meantBy(written) {
  if (isCode(`#${written}`)) return `#${written}`;
  const within = (/** @type {number} */ slips) => NAMES.find((name) => distance(written, name, slips) <= slips);
  return within(1) ?? (written.length > 5 ? within(2) : undefined);
}
