// Pixel art, and pictures that are strips of frames. It is a script of its own, taco-art.js.

import { asCanvas, asStrip, asSvg } from './art/draw.js';
import { plain, readPalette } from './art/palette.js';
import { countFrames, readArt } from './art/read.js';
import { keepCrisp, repeatedAlong, sizeOf } from './art/size.js';
import { refusal } from './refusal.js';
import { textOf } from './source.js';

/** @typedef {import('./source.js').Source} Source */
/** @typedef {import('./source.js').Child} Child */
/** @typedef {{ art?: import('./art/read.js').Art, image?: Element, frames: number }} Picture */

/**
 * The source as the game is to see it. Each such picture is a new element that stands nowhere in the
 * page, and every body shows a copy of it. So the author's text stays as it was typed, and it is no
 * <pre> to a theme. Throws the first mistake.
 * @param {Source} source
 * @returns {Source}
 */
export function withArt(source) {
  const firsts = firstOfEachRole(source);
  const children = source.children.map((child) => {
    const first = firsts.get(roleOf(child)) ?? child;
    const size = sizeOf([first.element, child.element], source);
    const own = pictureOf(child, firsts, source);
    const { art: drawn, image, frames } = own ?? borrowedArt(child, firsts, source) ?? {};
    const art = drawn && repeatedAlong(drawn, size);
    const inside = art ? asSvg(art) : image && frames && asStrip(image, frames);
    if (!inside) return child;
    const element = standIn(child.element);
    if (!own) element.classList.add(...first.element.classList);
    element.append(inside);
    if (inside instanceof HTMLImageElement) keepCrisp(inside, size, child.element.closest('taco-game'));
    const strip = { image: art ? asCanvas(art) : inside, frames, isPixelArt: Boolean(art) };
    return {
      ...child,
      element,
      strip,
      wrapped: true,
      text: '',
      content: /** @type {const} */ ('other'),
      isText: false,
    };
  });
  return { ...source, children };
}

/**
 * Every mistake in the pictures. It draws nothing.
 * @param {Source} source
 * @returns {import('./refusal.js').Refusal[]}
 */
export function mistakesInArt(source) {
  const firsts = firstOfEachRole(source);
  return source.children.flatMap((child) => {
    try {
      pictureOf(child, firsts, source);
      return [];
    } catch (mistake) {
      return [/** @type {import('./refusal.js').Refusal} */ (mistake)];
    }
  });
}

/** @param {Child} child */
const roleOf = ({ element }) =>
  plain(element.getAttribute('data-role') ?? '')
    .trim()
    .toLowerCase();

/** @param {Source} source */
const firstOfEachRole = ({ children }) => new Map(children.toReversed().map((child) => [roleOf(child), child]));

/**
 * As with any attribute, a later child of a role adds to what the first says.
 * @param {Child} child
 * @param {Map<string, Child>} firsts
 * @param {Source} source
 * @returns {Picture | undefined}
 */
function pictureOf(child, firsts, { scene }) {
  if (!roleOf(child)) return;
  const { element } = child;
  const first = firsts.get(roleOf(child)) ?? child;
  /** @param {string} name */
  const valuesOf = (name) => [...new Set([first, child])].flatMap((it) => it.element.getAttribute(name) ?? []);
  const [palettes, frames] = [valuesOf('data-pixels'), countFrames(valuesOf('data-frames').at(-1))];
  const isEmpty = child.content === 'empty';
  const hasPalette = element.hasAttribute('data-pixels');
  const isArt = palettes.length && (hasPalette || (child.tag === 'pre' && !isEmpty));
  try {
    if (isArt && !isOff(palettes.at(-1))) {
      const palette = new Map(palettes.flatMap((value) => (isOff(value) ? [] : [...readPalette(value)])));
      // With only a palette, it is the first one's art in other colours.
      const drawn = isEmpty ? first : child;
      return { art: readArt(drawn.rows ?? textOf(drawn.element), palette, frames), frames };
    }
    if (frames === 1 || isEmpty || scene !== 'custom') return;
    const images = element.matches('img, svg') ? [element] : element.querySelectorAll('img, svg:not(svg *)');
    if (images.length === 1 && (images[0].matches('svg') || !child.text)) return { image: images[0], frames };
    if (!element.firstElementChild && element.hasAttribute('data-frames'))
      throw refusal(
        'Only pixel art and images have frames. Give it data-pixels, or make it an <img>.',
        'コマに分けられるのは、ドット絵と画像だけです。data-pixels を付けるか、<img> にしてください。',
        { attribute: 'data-frames' },
      );
  } catch (cause) {
    throw blame(/** @type {import('./refusal.js').Refusal} */ (cause), child);
  }
}

/**
 * An empty child shows the first one's picture. Where that repeats, one of another size needs its own.
 * @param {Child} child
 * @param {Map<string, Child>} firsts
 * @param {Source} source
 */
function borrowedArt(child, firsts, source) {
  const first = firsts.get(roleOf(child)) ?? child;
  if (child.content !== 'empty' || !child.element.matches(':is([data-w], [data-h]):not([data-pixels])')) return;
  const picture = pictureOf(first, firsts, source);
  const art = picture?.art;
  const sizes = [first, child].map(({ element }) => sizeOf([first.element, element], source));
  return art && sizes.some((size) => repeatedAlong(art, size) !== art) ? picture : undefined;
}

const isOff = (value = '') => /^\s*(none|false)\s*$/i.test(value);

/**
 * Puts the mistake's place in front of it.
 * @param {import('./refusal.js').Refusal} mistake
 * @param {Child} child
 */
function blame(mistake, { element, tag }) {
  if (!mistake.isRefusal) return mistake;
  const { line, column, attribute } = mistake;
  const name = `<${tag} data-role="${element.getAttribute('data-role')}">`;
  const [en, ja] = line
    ? [`, line ${line}, column ${column}`, ` の ${line} 行 ${column} 文字目`]
    : attribute
      ? [`, ${attribute}`, ` の ${attribute}`]
      : ['', ''];
  return { ...mistake, element, en: `${name}${en}: ${mistake.en}`, ja: `${name}${ja}: ${mistake.ja}` };
}

/**
 * An empty element that the page's CSS takes for the author's, by all but its tag.
 * @param {Element} original
 */
function standIn(original) {
  const span = document.createElement('span');
  for (const { name, value } of original.attributes)
    if (/^(data-[\w-]+|aria-\w+|id|class|title|lang|hidden)$/.test(name)) span.setAttribute(name, value);
  span.style.cssText = /** @type {HTMLElement} */ (original).style.cssText;
  return span;
}
