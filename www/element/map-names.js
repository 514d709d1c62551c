// Which files hold a game's levels, and whether they are Tiled maps.

/** @param {string} src */
export const namesMaps = (src) => /\.(tm[xj]|json|js|xml)\b/i.test(src);

/** A comma or a space parts two maps only after the end of a name, which may hold either itself. */
const BETWEEN_MAPS = /(?<=\.(?:tm[xj]|json|js|xml)(?:[?#][^\s,]*)?)[\s,、，]+/i;

/** @param {string} src */
export const filesIn = (src) => src.split(BETWEEN_MAPS).filter(Boolean);

/**
 * The level's file, a list of maps, or nothing if the levels are in the page.
 * @param {import('./engines.js').SceneInfo} scene
 * @param {Pick<import('./source.js').Source, 'src' | 'grids'>} source
 */
export const srcOf = (scene, { src, grids }) => (scene.levels === 'none' ? '' : src || (grids.length ? '' : scene.map));

/**
 * XML, JSON or Tiled's JavaScript export. A grid may begin with <br>.
 * @param {string} text
 */
export const looksLikeMap = (text) => /^\s*(<(?!br)|[{(/])/i.test(text);
