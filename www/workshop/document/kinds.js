// The kinds of thing in a game, each with its picture. A child is its own picture; a built-in role takes one by CSS.

import { say } from '../common/dom.js';
import { changed, rewrite, setStyle, styleOf } from './edits.js';
import { addressOf, decoded, tidyPath } from './files.js';
import { escaped, folded, outline as outlineOf, partsWith, sceneOf, textAt, unescaped, valueOf } from './outline.js';
import { colourOf, paintedProperties } from './styles.js';
import { SCENES } from './scenes.js';

/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {import('./outline.js').Tag} Tag */
/** @typedef {{ text?: string, path?: string, colour?: string }} Picture An emoji or a file, over a colour. */

/**
 * @typedef {object} Kind
 * @property {string} id
 * @property {string} label
 * @property {Picture} picture
 * @property {string[]} chars What stands for it in a grid.
 * @property {boolean} isSingle Whether a level has just one.
 * @property {Tag} [tag]
 * @property {(picture: Picture) => import('./edits.js').Change[]} withPicture With neither text nor a path, it gets the built-in one.
 */

/** An empty element with one of these names has that role's picture. */
const BUILT_IN_ROLES = [...SCENES.values()].flatMap(({ roles }) => roles).filter(({ name }) => name !== 'npc');

/**
 * @param {Outline} outline
 * @returns {Kind[]}
 */
export function kindsOf(outline) {
  const { html, game } = outline;
  if (!game) return [];
  const roles = SCENES.get(sceneOf(game))?.roles ?? [];
  /** @type {Map<string, Tag[]>} */
  const byRole = new Map();
  for (const tag of partsWith(outline, 'data-role')) {
    const role = folded(valueOf(tag, 'data-role'));
    if (!byRole.has(role)) byRole.set(role, []);
    byRole.get(role)?.push(tag);
  }
  const children = [...byRole].flatMap(([name, tags], index) => {
    const role = roles.find((role) => role.name === name);
    const builtIn = role ?? BUILT_IN_ROLES.find((role) => role.name === name);
    const usual = builtIn ? usualPicture(builtIn) : { colour: `hsl(${index * 137 + 200} 55% 56%)` };
    return byPicture(html, tags, !role).map((alike, variant) => {
      const [tag] = alike;
      const [picture, colour, isHidden] = [pictureOf(html, tag), colourOf(outline, tag), tag.attributes.has('hidden')];
      const suffix = variant ? ` ${variant + 1}` : '';
      const label = (role ? say(...role.label) : valueOf(tag, 'data-role')) + suffix;
      // In a game of one's own, later children that are empty follow the first by themselves.
      const drawn = role ? alike : alike.filter((other) => other === tag || pictureOf(html, other));
      return {
        id: name + suffix,
        label: isHidden ? say(`${label} (unseen)`, `${label}（透明）`) : label,
        picture: isHidden ? { colour: '#8883' } : (picture ?? (colour ? { colour } : usual)),
        chars: alike.map((tag) => valueOf(tag, 'data-char')).filter(Boolean),
        isSingle: tags[0].attributes.has('data-steer'),
        tag,
        withPicture: (/** @type {Picture} */ chosen) => drawn.map((tag) => withPicture(outline, tag, chosen)),
      };
    });
  });
  const styled = roles
    .filter(({ name }) => !byRole.has(name))
    .map((role) => ({
      ...styledKind(outline, `--taco-${role.name}-image`, say(...role.label), usualPicture(role)),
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

/**
 * @param {string} html
 * @param {Tag} tag
 * @returns {Picture | undefined}
 */
function pictureOf(html, tag) {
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
    const key = JSON.stringify(pictureOf(html, tag) ?? (emptyFollows ? pictureOf(html, tags[0]) : undefined));
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(tag);
  }
  return [...groups.values()];
}

/**
 * @param {Outline} outline
 * @param {Tag} tag
 * @param {Picture} picture
 */
function withPicture(outline, tag, { text = '', path }) {
  const name = path ? 'img' : /^(img|svg|video|canvas)$/.test(tag.name) ? 'span' : tag.name;
  const change = rewrite(
    outline.html,
    tag,
    name,
    path ? ` src="${addressOf(path)}" alt="">` : `>${escaped(text)}</${name}>`,
  );
  // A kind that CSS alone has drawn would show from behind its new picture. Without one, it is drawn again.
  const isDrawnByCss = !pictureOf(outline.html, tag);
  let insert = change.insert ?? '';
  for (const property of paintedProperties(outline, tag)) {
    const [written] = outlineOf(insert).tags;
    const [has, wants] = [styleOf(written, property), text || path ? 'none' : ''];
    if (wants ? isDrawnByCss && !has : has === 'none')
      insert = changed(insert, setStyle(insert, written, property, wants));
  }
  return { ...change, insert };
}

/**
 * @param {Outline} outline
 * @param {string} property
 * @param {string} label
 * @param {Picture} usual
 * @param {string} [layout] What follows the picture in the property's value.
 * @returns {Kind}
 */
export function styledKind({ html, game }, property, label, usual, layout = '') {
  const address = /url\(\s*(["']?)(.*?)\1\s*\)/.exec(styleOf(game, property))?.[2] ?? '';
  const text = /%3E([^>]*?)%3C\/text/.exec(address)?.[1].replace(/.*%3E/, '');
  return {
    id: property,
    label,
    picture: text ? { text: unescaped(decoded(text)) } : address ? { path: pathOf(address) } : usual,
    chars: [],
    isSingle: false,
    withPicture({ text, path }) {
      const address = path ? addressOf(path) : text && emojiAddress(text);
      return game ? setStyle(html, game, property, address ? `url(${address})${layout}` : '') : [];
    },
  };
}

/**
 * An emoji as a CSS image.
 * @param {string} text
 */
function emojiAddress(text) {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><text x='5' y='8' font-size='8' text-anchor='middle'>${escaped(text)}</text></svg>`;
  return `data:image/svg+xml,${addressOf(svg)}`;
}
