// The kinds of thing in a game, each with its picture. A child is its own picture; a built-in role takes one by CSS.

import { language, say } from '../common/dom.js';
import { artIn, releaseKin, withArt, withoutArt } from './art.js';
import { changed, rewrite, setStyle, styleOf } from './edits.js';
import { addressOf, decoded, tidyPath } from './files.js';
import {
  escaped,
  outline as outlineOf,
  partsWith,
  quoted,
  roleOf,
  sceneOf,
  textAt,
  unescaped,
  valueOf,
} from './outline.js';
import { colourOf, paintedProperties } from './styles.js';
import { SCENES } from './scenes.js';

/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {import('./outline.js').Tag} Tag */
/** @typedef {{ text?: string, path?: string, art?: import('./art.js').WrittenArt, colour?: string }} Picture An emoji, a file or pixel art, over a colour. */
/** @typedef {Picture & { drawing?: import('./art.js').Drawing }} NewPicture */

/**
 * @typedef {object} Kind
 * @property {string} id
 * @property {string} label
 * @property {Picture} picture
 * @property {string[]} chars What stands for it in a grid.
 * @property {boolean} isSingle Whether a level has just one.
 * @property {Tag} [tag]
 * @property {Tag[]} [drawn] The children that have its picture written in them.
 * @property {boolean} [canBeArt]
 * @property {(picture: Picture) => import('./edits.js').Change[]} withPicture With neither text nor a path, it gets the built-in one.
 */

const BACKGROUND = '--taco-background';

/** An empty element with one of these names has that role's picture. */
const BUILT_IN_ROLES = [...SCENES.values()].flatMap(({ roles }) => roles).filter(({ name }) => name !== 'npc');

/** @type {WeakMap<Outline, Record<string, Kind[]>>} By language. */
const found = new WeakMap();

/** @param {Outline} outline */
export function kindsOf(outline) {
  const known = found.get(outline) ?? {};
  found.set(outline, known);
  return (known[language()] ??= findKinds(outline));
}

/**
 * @param {Outline} outline
 * @returns {Kind[]}
 */
function findKinds(outline) {
  const { html, game } = outline;
  if (!game) return [];
  const roles = SCENES.get(sceneOf(game))?.roles ?? [];
  /** @type {Map<string, Tag[]>} */
  const byRole = new Map();
  for (const tag of partsWith(outline, 'data-role')) {
    const role = roleOf(tag);
    if (!byRole.has(role)) byRole.set(role, []);
    byRole.get(role)?.push(tag);
  }
  const children = [...byRole].flatMap(([name, tags], index) => {
    const role = roles.find((role) => role.name === name);
    const builtIn = role ?? BUILT_IN_ROLES.find((role) => role.name === name);
    const usual = builtIn ? usualPicture(builtIn) : { colour: `hsl(${index * 137 + 200} 55% 56%)` };
    return byPicture(html, tags, !role).map((alike, variant) => {
      const [tag] = alike;
      const [picture, colour, isHidden] = [
        pictureOf(html, tag, tags[0]),
        colourOf(outline, tag),
        tag.attributes.has('hidden'),
      ];
      const suffix = variant ? ` ${variant + 1}` : '';
      const label = (role ? say(...role.label) : valueOf(tag, 'data-role')) + suffix;
      // In a game of one's own, later children that are empty follow the first by themselves.
      const drawn = role ? alike : alike.filter((other) => other === tag || pictureOf(html, other, tags[0]));
      return {
        id: name + suffix,
        label: isHidden ? say(`${label} (unseen)`, `${label}（透明）`) : label,
        picture: isHidden ? { colour: '#8883' } : (picture ?? (colour ? { colour } : usual)),
        chars: alike.map((tag) => valueOf(tag, 'data-char').trim()).filter(Boolean),
        isSingle: tags[0].attributes.has('data-steer'),
        tag,
        drawn,
        canBeArt: !hasNumbers(html, tag),
        withPicture: (/** @type {Picture} */ chosen) => withPictures(outline, drawn, chosen),
      };
    });
  });
  const styled = roles
    .filter(({ name }) => !byRole.has(name))
    .map((role) => ({
      label: say(...role.label),
      picture: pictureIn(styleOf(game, `--taco-${role.name}-image`)) ?? usualPicture(role),
      withPicture: (/** @type {Picture} */ chosen) => setStyle(html, game, `--taco-${role.name}-image`, asCss(chosen)),
      id: role.name,
      chars: role.char ? [role.char] : [],
      isSingle: role.name === 'player',
    }));
  return [...children, ...styled];
}

/** @param {import('./scenes.js').Role} role */
const usualPicture = ({ art, text, colour }) => ({ path: art && `art/${art}.svg`, text, colour });

/** @param {string} address */
const pathOf = (address) => tidyPath(decoded(address.trim())).path;

/** @type {(html: string, tag: Tag) => boolean} */
const hasNumbers = (html, tag) =>
  tag.name !== 'svg' && !tag.attributes.has('data-pixels') && /\{[^{}]+\}/.test(textAt(html, tag.content));

/**
 * @param {string} html
 * @param {Tag} tag
 * @param {Tag} first Of its role.
 * @returns {Picture | undefined}
 */
function pictureOf(html, tag, first = tag) {
  const art = artIn(html, tag, first);
  if (art) return { art };
  const behind = hasNumbers(html, tag) && pictureIn(styleOf(tag, 'background'));
  if (behind) return behind;
  const image = [tag, ...tag.children].find(({ name }) => name === 'img');
  if (image) return { path: pathOf(valueOf(image, 'src')) };
  const text = unescaped(textAt(html, tag.content).replace(/<[^>]*>/g, '')).trim();
  return text ? { text } : undefined;
}

/**
 * The children of one role, in groups that look alike, as a car and a lorry don't.
 * @param {string} html
 * @param {Tag[]} tags
 * @param {boolean} emptyFollows Whether an empty one has the first one's picture.
 */
function byPicture(html, tags, emptyFollows) {
  /** @type {Map<string | undefined, Tag[]>} */
  const groups = new Map();
  for (const tag of tags) {
    const key = JSON.stringify(pictureOf(html, tag, tags[0]) ?? (emptyFollows ? pictureOf(html, tags[0]) : undefined));
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(tag);
  }
  return [...groups.values()];
}

/**
 * Gives some children of one role a picture.
 * @param {Outline} outline
 * @param {Tag[]} tags
 * @param {NewPicture} picture
 */
export const withPictures = (outline, tags, picture) =>
  tags.flatMap((tag) =>
    // What is done for the role's other children must leave these alone.
    withPicture(outline, tag, picture).filter(
      ({ from }) => !tags.some((other) => other !== tag && other.from <= from && from < other.to),
    ),
  );

/**
 * @param {Outline} outline
 * @param {Tag} tag
 * @param {NewPicture} picture
 * @returns {import('./edits.js').Change[]}
 */
function withPicture(outline, tag, { text = '', path, drawing }) {
  if (drawing) {
    const changes = withArt(outline, tag, drawing);
    return changes.map((change) => (change.from === tag.from ? unpainted(outline, tag, change, true) : change));
  }
  // Words with numbers in them are part of the play, so they stay, and the picture goes behind them.
  if (hasNumbers(outline.html, tag)) {
    const image = asCss({ text, path });
    return setStyle(outline.html, tag, 'background', image && `${image} center / contain no-repeat`);
  }
  const name = path ? 'img' : tag.isVoid || /^(svg|video|canvas|picture|pre)$/.test(tag.name) ? 'span' : tag.name;
  const change = rewrite(
    outline.html,
    withoutArt(tag),
    name,
    path ? ` src="${addressOf(path)}" alt=${quoted(valueOf(tag, 'alt'))}>` : `>${escaped(text)}</${name}>`,
  );
  return [unpainted(outline, tag, change, Boolean(text || path)), ...releaseKin(outline, tag)];
}

/**
 * A kind that CSS alone has drawn would show from behind its new picture. Without one, it is drawn again.
 * @param {Outline} outline
 * @param {Tag} tag
 * @param {import('./edits.js').Change} change It writes the whole element.
 * @param {boolean} hasPicture
 */
function unpainted(outline, tag, change, hasPicture) {
  const isDrawnByCss = !pictureOf(outline.html, tag);
  let insert = change.insert ?? '';
  for (const property of paintedProperties(outline, tag)) {
    const [written] = outlineOf(insert).tags;
    const [has, wants] = [styleOf(written, property), hasPicture ? 'none' : ''];
    if (wants ? isDrawnByCss && !has : has === 'none')
      insert = changed(insert, setStyle(insert, written, property, wants));
  }
  return { ...change, insert };
}

/**
 * @param {string} css A value, which may have a `url()`.
 * @returns {Picture | undefined}
 */
function pictureIn(css) {
  const address = /url\(\s*(["']?)(.*?)\1\s*\)/.exec(css)?.[2];
  const text = /%3E([^>]*?)%3C\/text/.exec(address ?? '')?.[1].replace(/.*%3E/, '');
  return text ? { text: unescaped(decoded(text)) } : address ? { path: pathOf(address) } : undefined;
}

/** @param {Picture} picture */
const asCss = ({ text, path }) => (path || text ? `url(${path ? addressOf(path) : emojiAddress(text ?? '')})` : '');

/**
 * The background that the game's `style` gives: a picture over a colour or a gradient.
 * @param {Tag | undefined} game
 */
export function backgroundOf(game) {
  const value = styleOf(game, BACKGROUND);
  if (!pictureIn(value)) return { image: '', colour: value };
  const [, image, last = ''] = /^(.*?)[\s,]*((?<=[\s,)])(?:#?\w+|[\w-]+\([^()]*\)))?$/s.exec(value) ?? [];
  return CSS.supports('color', last) ? { image, colour: last } : { image: value, colour: '' };
}

/**
 * Changes the picture or the colour, and keeps the other.
 * @param {string} html
 * @param {Tag} game
 * @param {Partial<ReturnType<typeof backgroundOf>>} change
 */
export function withBackground(html, game, change) {
  const { image, colour } = { ...backgroundOf(game), ...change };
  const value = [image, colour].filter(Boolean).join(CSS.supports('color', colour) ? ' ' : ', ');
  return setStyle(html, game, BACKGROUND, value);
}

/**
 * @param {Outline} outline
 * @param {Picture} usual
 * @returns {Kind}
 */
export const backdropOf = ({ html, game }, usual) => ({
  id: BACKGROUND,
  label: say('Backdrop', '背景の絵'),
  picture: pictureIn(backgroundOf(game).image) ?? usual,
  chars: [],
  isSingle: false,
  withPicture: (picture) =>
    game ? withBackground(html, game, { image: asCss(picture) && `${asCss(picture)} center / cover` }) : [],
});

/**
 * An emoji as a CSS image.
 * @param {string} text
 */
function emojiAddress(text) {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><text x='5' y='8' font-size='8' text-anchor='middle'>${escaped(text)}</text></svg>`;
  return `data:image/svg+xml,${addressOf(svg)}`;
}
