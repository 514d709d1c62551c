// Writes the HTML that embeds a game.

/**
 * @typedef {object} Design
 * @property {Record<string, string>} attributes
 * @property {string} level A text grid, or nothing.
 */

/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (character) => ENTITIES[character]);

/**
 * @param {string} home The folder that holds the game's files.
 * @param {string} name
 */
const inFolder = (home, name) => (home && !home.endsWith('/') ? `${home}/` : home) + name;

/**
 * @param {Design} design
 * @param {string} home
 */
export function asTag({ attributes, level }, home) {
  const written = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`));
  const children = level && `\n<pre>\n${escaped(level)}\n</pre>\n`;
  const script = `<script type="module" src="${escaped(inFolder(home, 'taco-game.js'))}"></script>`;
  return `${script}\n<taco-game${written.join('')}>${children}</taco-game>`;
}

/**
 * @param {Design} design
 * @param {string} home
 * @param {{ width: number, height: number }} size
 */
export function asIframe({ attributes, level }, home, { width, height }) {
  const parameters = new URLSearchParams(level ? { ...attributes, level } : attributes);
  const src = escaped(`${inFolder(home, 'embed.html')}?${parameters}`);
  const title = escaped(`taco-game: ${attributes.scene}`);
  return `<iframe src="${src}"\n  width="${width}" height="${height}" title="${title}"\n  style="max-width: 100%; border: 0" loading="lazy"></iframe>`;
}
