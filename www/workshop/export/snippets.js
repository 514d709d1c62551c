// Writes the HTML that an author pastes into a post.

import { ATTRIBUTES } from '../../element/attributes.js';
import { changed } from '../document/edits.js';
import { referencesIn } from '../document/files.js';
import { gridsOf } from '../document/grid.js';
import { isGame, outline, quoted, textAt } from '../document/outline.js';
import { engineScript, withFilesIn, withPicturesInside } from './pages.js';
import { MODULE_SCRIPT } from '../common/site-files.js';

/** @typedef {import('./pages.js').Work} Work */

/** Servers and blog tools refuse or cut longer addresses. */
const LONGEST_ADDRESS = 2000;

/**
 * HTML that blog tools leave alone: one block, with no blank line to end it, and no bracket in an attribute.
 * @param {string} html
 */
function asBlock(html) {
  const { tags } = outline(html);
  // A blank line between a grid's rows is an empty row.
  const rows = tags
    .filter((tag) => tag.name === 'pre')
    .map(({ content }) => ({
      ...content,
      insert: textAt(html, content).replace(
        /(?<=^([ \t]*)[^\s-][^\n,[]*\n)(?:[ \t]*\n)+(?=[ \t]*(?!---)\S)/gm,
        (blanks, indent) => blanks.replace(/[ \t]*\n/g, `${indent}.\n`),
      ),
    }));
  // WordPress takes the > of `score > 9` for the end of the tag.
  const values = tags.flatMap(({ attributes }) => [...attributes.values()].flatMap(({ inside }) => inside ?? []));
  const brackets = values
    .filter((value) => !rows.some(({ from, to }) => from <= value.from && value.to <= to))
    .map((value) => ({ ...value, insert: textAt(html, value).replaceAll('<', '&lt;').replaceAll('>', '&gt;') }));
  return `<div>\n${changed(html, [...rows, ...brackets])
    .trim()
    .replace(/\n\s*\n/g, '\n')}\n</div>`;
}

/**
 * A tag with everything inside. The script is first: where an earlier tag has defined the element, this
 * game starts as soon as it is parsed, and its files must be there by then.
 * @param {Work} work
 */
export const asWholeTag = async (work) =>
  `<script>${await engineScript(work)}</script>\n${asBlock(withPicturesInside(work))}`;

/**
 * @param {Work} work
 * @param {string} folder Where the zip's files are.
 */
export function asTag(work, folder) {
  folder = folder.replace(/["'()<>\s]/g, (mark) =>
    /\s/.test(mark) ? encodeURIComponent(mark) : `%${mark.charCodeAt(0).toString(16)}`,
  );
  folder = folder.replace(/(^|\/)index\.html$/, '$1.').replace(/\/\.$|\/?$/, '/');
  return `${asBlock(withFilesIn(work, folder))}\n\n<script type="module" src=${quoted(folder + MODULE_SCRIPT)}></script>`;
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
    gridsOf(outline).forEach(({ rows }) => parameters.append('level', rows.map((row) => row.join('')).join('\n')));
  const address = new URL(`embed.html?${parameters}`, location.href).href;
  return address.length <= LONGEST_ADDRESS ? address : undefined;
}

/**
 * @param {Work} work
 * @param {string} address
 * @param {{ width: number, height: number }} size
 */
export const asIframe = ({ title }, address, { width, height }) =>
  `<iframe src=${quoted(address)} width="${width}" height="${height}" title=${quoted(title)} style="max-width: 100%; border: 0; color-scheme: light" loading="lazy"></iframe>`;

/**
 * CodePen's panes. The author's CSS stays with the HTML, where it works as well.
 * @param {Work} work
 */
export const asPanes = async (work) => ({ html: withPicturesInside(work), js: await engineScript(work) });
