// Links a mistake to its word in the reference, where that stands beside the script.

import { anchorsFor } from '../anchors.js';
import { make } from '../dom.js';

/**
 * Makes a link of the attribute's name in a message.
 * @param {Text} message
 * @param {{ element: Element, attribute?: string, end?: number }} place
 * @param {boolean} isJapanese
 */
export async function linkToManual(message, { element, attribute = '', end = 0 }, isJapanese) {
  const at = message.data.indexOf(attribute);
  // A classic script has no address of its own.
  if (at < 0 || !import.meta.url) return;
  // Not `new URL`, which a bundler would take for a file to copy.
  const page = import.meta.url.replace(/[^/]*$/, `manual/reference${isJapanese ? '.ja' : ''}.html`);
  const html = await (await fetch(page)).text();
  const value = element.getAttribute(attribute)?.slice(0, end) ?? '';
  const anchor = anchorsFor(attribute, value).find((row) => html.includes(` id="${row}"`));
  if (!anchor) return;
  const [line, link] = [make('span'), make('a', { href: `${page}#${anchor}`, target: '_blank' })];
  link.textContent = attribute;
  link.style.color = 'inherit';
  line.append(message.data.slice(0, at), link, message.data.slice(at + attribute.length));
  message.replaceWith(line);
}
