// The places of words in the site's reference. scripts/manual.mjs names its rows by this too.

/**
 * @param {string} table As the reference's comments name it.
 * @param {string} example What the row begins with, such as `A hits B`.
 */
export function anchorOf(table, example) {
  const word = /[a-z][a-z-]+/.exec(example)?.[0];
  return word?.startsWith('data-') ? word : word && `${table}-${word}`;
}

/** @type {Record<string, string>} The table of each attribute's words. */
const TABLES = { 'data-when': 'triggers', 'data-then': 'actions', 'data-else': 'actions', 'data-if': 'tests' };

/**
 * The rows that a mistake may be about, the likeliest first, and then their table. Not all of them exist.
 * @param {string} attribute
 * @param {string} value The attribute's, up to the end of the mistake.
 */
export function anchorsFor(attribute, value) {
  const words = /[^,(]*$/.exec(value.toLowerCase())?.[0].split(/\s+/) ?? [];
  if (!Object.hasOwn(TABLES, attribute)) return [attribute];
  return [...words, 'table'].map((word) => `${TABLES[attribute]}-${word}`);
}
