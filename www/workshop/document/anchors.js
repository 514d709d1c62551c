// The places of words in the site's reference. scripts/manual.mjs names its rows by this too.

/**
 * @param {string} table As the reference's comments name it.
 * @param {string} example What the row begins with, such as `A hits B`.
 */
export function anchorOf(table, example) {
  const word = /[a-z][a-z-]+/.exec(example)?.[0];
  return word?.startsWith('data-') ? word : word && `${table}-${word}`;
}
