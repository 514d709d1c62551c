// Writes the HTML that an author pastes into a post.

import { ATTRIBUTES } from '../../element/attributes.js';
import { siteText } from '../common/site-files.js';
import { changed } from '../document/edits.js';
import { addressOf } from '../document/files.js';
import { gridsOf, legendOf } from '../document/grid.js';
import { writeRows } from '../document/grid-reader.js';
import { escaped, isGame, outline, quoted, textAt } from '../document/outline.js';
import { readdressed, referencesIn } from '../document/references.js';
import { MODULE_SCRIPT, enginePaths } from './engine.js';
import { asHosted, engineScript, withPicturesInside } from './pages.js';
import { preloadsFor } from './preloads.js';
import { movedTo } from './prepare.js';
import { scoped } from './scope-css.js';

/** @typedef {import('./prepare.js').Work} Work */

/** Servers and blog tools refuse or cut longer addresses. */
const LONGEST_ADDRESS = 2000;

/**
 * A name that only this content has, by FNV-1a.
 * @param {Iterable<Uint8Array>} contents
 */
function nameFor(contents) {
  let hash = 0x811c9dc5;
  for (const bytes of contents) for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return `taco-${(hash >>> 0).toString(36)}`;
}

/**
 * HTML that shares a post: one block, with styles of its own, no blank line to end it, and no bracket in an attribute.
 * @param {string} html
 * @param {string} lang
 */
function asBlock(html, lang) {
  const scope = nameFor([new TextEncoder().encode(html)]);
  const { tags, comments } = outline(html);
  const styles = tags.filter(({ name }) => name === 'style').map(({ content }) => content);
  const css = scoped(
    styles.map((range) => textAt(html, range)),
    scope,
  );
  // WordPress takes the > of `score > 9` for the end of the tag.
  const values = tags.flatMap(({ attributes }) =>
    [...attributes].flatMap(([name, { inside }]) => {
      const text = inside && textAt(html, inside).replaceAll('<', '&lt;').replaceAll('>', '&gt;');
      return text ? [{ ...inside, insert: name === 'style' ? css.inline(text) : text }] : [];
    }),
  );
  // Taking a comment out of a sheet may join a < to what follows.
  const sheets = styles.map((range, index) => ({ ...range, insert: css.sheets[index].replaceAll('<', '\\3c ') }));
  // WordPress takes some comments for its own.
  const emptied = comments.map((range) => ({ ...range, insert: '<!---->' }));
  const block = outline(changed(html, [...values, ...sheets, ...emptied]).trim());
  // A blank line in a grid means something, so there its line break is written as a reference.
  const grids = block.tags.filter(({ name }) => name === 'pre');
  const joined = block.html.replace(/\n(?=[ \t]*\n)/g, (_, at) =>
    grids.some(({ content }) => content.from <= at && at < content.to) ? '&#10;' : '',
  );
  return `<div class="${scope}" lang="${lang}">\n${joined}\n</div>`;
}

/**
 * Two games in a post may each have a map.tmx, so each game's levels go in a folder of their own.
 * @param {Work} work
 */
function withOwnLevels(work) {
  const paths = new TextEncoder().encode([...work.levels.keys()].join());
  return movedTo(work, work.levels.size ? `${nameFor([paths, ...work.levels.values()])}/` : '');
}

/**
 * A tag with everything inside. The script is first: where an earlier tag has defined the element, this
 * game starts as soon as it is parsed, and its files must be there by then.
 * @param {Work} work
 */
export async function asWholeTag(work) {
  work = withOwnLevels(work);
  return `<script>${await engineScript(work)}</script>\n${asBlock(withPicturesInside(work), work.lang)}`;
}

/**
 * A short tag. Its script lists the engine's files that stand beside it, for when an earlier tag has defined the element.
 * @param {Work} work
 * @param {string} folder Where the zip's files are.
 */
export async function asTag(work, folder) {
  folder = folder.replace(/["'(),<>\s]/g, (mark) =>
    /\s/.test(mark) ? encodeURIComponent(mark) : `%${mark.charCodeAt(0).toString(16)}`,
  );
  folder = folder.replace(/(^|\/)index\.html$/, '$1.').replace(/\/\.$|\/?$/, '/');
  const { outline, pictures, levels, lang } = await asHosted(work);
  const html = readdressed(outline, ({ path, address }) =>
    pictures.has(path) || levels.has(path) ? folder + address : undefined,
  );
  const files = (await enginePaths(outline)).others.join(' ');
  const at = escaped(folder);
  const addresses = [...levels.keys()].map((path) => at + addressOf(path));
  // The post's own files come first. On the script's line, Markdown takes the links for HTML too.
  const links = preloadsFor(outline.html, at, addresses, ' fetchpriority="low"').join('');
  return `<script type="module" src=${quoted(folder + MODULE_SCRIPT)} data-files="${files}"></script>${links}\n${asBlock(html, lang)}`;
}

/**
 * The address at which this site's embed.html plays the game, if it can: it takes attributes and grids, but no HTML.
 * @param {Work} work
 */
export function embedAddress({ outline, lang }) {
  const { tags, game } = outline;
  if (!game || referencesIn(outline).length || tags.filter(isGame).length > 1) return;
  if (tags.some((tag) => tag !== game && (tag.name !== 'pre' || tag.attributes.size))) return;
  if ([...game.attributes.keys()].some((name) => !Object.hasOwn(ATTRIBUTES, name))) return;
  const parameters = new URLSearchParams([...game.attributes].map(([name, { value }]) => [name, value]));
  if (!parameters.has('lang')) parameters.set('lang', lang);
  if (!parameters.has('level'))
    gridsOf(outline).forEach(({ rows }) => parameters.append('level', writeRows(rows, legendOf(outline)).join('\n')));
  const address = new URL(`embed.html?${parameters}`, location.href).href;
  return address.length <= LONGEST_ADDRESS ? address : undefined;
}

/**
 * @param {Work} work
 * @param {string} address
 * @param {{ width: number, height: number }} size
 */
export const asIframe = ({ title }, address, { width, height }) =>
  `<iframe src=${quoted(address)} width="${width}" height="${height}" title=${quoted(title)} style="max-width: 100%; border: 0; color-scheme: light" allow="fullscreen" loading="lazy"></iframe>`;

/**
 * CodePen's panes, which make the same page as the one file: the game fills whatever frame shows the Pen.
 * @param {Work} work
 */
export async function asPanes(work) {
  work = withOwnLevels(work);
  const [css, script] = await Promise.all([siteText('workshop/page.css'), siteText('workshop/page.js')]);
  return {
    html: `<style>${css.trim()}</style>\n<main lang="${work.lang}">\n${withPicturesInside(work)}\n</main>`,
    js: `${await engineScript(work)}\n${script}`,
  };
}
