// What `src` says of Tiled maps before any file has come.

/** @param {string} src */
export const namesMaps = (src) => /\.(tm[xj]|json|js|xml)\b/i.test(src);

/** A comma or a space parts two maps only after the end of a name, which may hold either itself. */
const BETWEEN_MAPS = /(?<=\.(?:tm[xj]|json|js|xml)(?:[?#][^\s,]*)?)[\s,、，]+/i;

/** @param {string} src */
export const filesIn = (src) => src.split(BETWEEN_MAPS).filter(Boolean);
