// Builds the gallery, and a page for each of its games. A game is written once, in English, in
// www/games/NAME.html. Its Japanese words are in www/games/ja.json.

import { cp, mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** @typedef {{ en: string, ja: string }} Translated */
/** @typedef {{ name: string, title: Translated, about: Translated, css: string, tag: Translated }} Example */

/** The words on a game's cards and on its keys. */
const LABELS = /(?<=(?:heading|help|won-text|lost-text|data-label)=")[^"]+/g;
/** Each run of text between two tags, without the space around it. A grid, pixel art or a tune is no text. */
const TEXTS = /(?<=(?<!<(?:pre|span data-tune)[^<>]*)>\s*)[^<\s](?:[^<]*[^<\s])?/g;

/** @type {(text: string) => boolean} An emoji or a number in braces is the same in every language. */
const hasWords = (text) => /[a-z]/i.test(text.replace(/{.*?}/g, ''));

/** @param {string} out */
export async function buildGallery(out) {
  const examples = await readExamples();
  const lines = (/** @type {Example} */ { tag }) => tag.en.split('\n').length;
  examples.sort((a, b) => lines(a) - lines(b) || a.name.localeCompare(b.name, 'en'));
  const contents = examples.map(({ name, title }) => `<li><a class="button" href="#${name}">${both(title)}</a></li>`);
  const parts = { contents: contents.join('\n'), games: examples.map(section).join('\n') };
  await writeFile(join(out, 'gallery.html'), await fill('www/gallery.html', parts));
  await cp('www/gallery', join(out, 'gallery'), { recursive: true });
  // In a file, since a strict Content-Security-Policy allows no <style>.
  await writeFile(join(out, 'gallery/games.css'), examples.map(({ css }) => css).join(''));

  await mkdir(join(out, 'games'), { recursive: true });
  for (const [name, page] of Object.entries(await gamePages())) await writeFile(join(out, `games/${name}.html`), page);
  for (const name of await mapFiles()) await cp(`www/games/${name}`, join(out, 'games', name));
}

/** The names of the games' maps, and of the pictures that those use. */
export const mapFiles = async () => (await readdir('www/games')).sort().filter((name) => /\.(tmx|svg)$/.test(name));

/**
 * Each game's own page, by its name.
 * @returns {Promise<Record<string, string>>}
 */
export async function gamePages() {
  const pages = (await readExamples()).map(async ({ name, title, about, css, tag }) => {
    const parts = { name, ...title, title: both(title), about: both(about), games: `${tag.en}\n\n${tag.ja}` };
    return [name, await fill('www/game.html', { ...parts, style: `<style>${css}</style>` })];
  });
  return Object.fromEntries(await Promise.all(pages));
}

/**
 * A template, with each {{name}} replaced by that part.
 * @param {string} path
 * @param {Record<string, string>} parts
 */
export const fill = async (path, parts) =>
  (await readFile(path, 'utf8')).replace(/{{(\w+)}}/g, (_, name) => parts[name]);

async function readExamples() {
  const japanese = JSON.parse(await readFile('www/games/ja.json', 'utf8'));
  const names = (await readdir('www/games')).sort().flatMap((file) => /(.*)\.html$/.exec(file)?.[1] ?? []);
  return Promise.all(names.map((name) => readExample(name, japanese)));
}

/**
 * @param {string} name
 * @param {Record<string, string>} japanese
 * @returns {Promise<Example>}
 */
async function readExample(name, japanese) {
  const path = `www/games/${name}.html`;
  const html = await readFile(path, 'utf8');
  /** @param {string} tag */
  function find(tag) {
    const found = new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 's').exec(html);
    if (!found) throw new Error(`${path} has no <${tag}>, which the gallery needs.`);
    return { outer: found[0], inner: found[1] };
  }
  /** @param {string} words */
  function translate(words) {
    if (!hasWords(words)) return words;
    if (!japanese[words]) throw new Error(`${path} says "${words}". Add its Japanese to www/games/ja.json.`);
    return japanese[words];
  }
  const translated = (/** @type {string} */ en) => ({ en, ja: translate(en) });
  const gameIn = (/** @type {string} */ lang) => find('taco-game').outer.replace('"custom"', `$& lang="${lang}"`);
  return {
    name,
    title: translated(find('h1').inner),
    about: translated(find('p').inner),
    css: find('style').inner,
    tag: { en: gameIn('en'), ja: gameIn('ja').replace(LABELS, translate).replace(TEXTS, translate) },
  };
}

/** @param {Translated} words */
const both = ({ en, ja }) => `<span lang="en">${en}</span><span lang="ja">${ja}</span>`;

/** @type {(page: string, fragment: string, words: Translated) => string} It keeps the language, even in a new tab. */
const link = (page, fragment, { en, ja }) =>
  both({
    en: `<a class="button" href="${page}?lang=en${fragment}">${en}</a>`,
    ja: `<a class="button" href="${page}?lang=ja${fragment}">${ja}</a>`,
  });

/** @param {Example} example */
function section({ name, title, about, css, tag: own }) {
  // The gallery is one folder above the games' maps.
  const [en, ja] = [own.en, own.ja].map((html) => html.replace(/<taco-game[^>]* src="/, '$&games/'));
  const tag = { en, ja };
  return `<section class="example" id="${name}">
<h2 id="${name}-title"><a href="#${name}">${both(title)}</a></h2>
<p class="about">${both(about)}</p>
<div class="play" data-page="games/${name}.html"><div lang="en">${tag.en}</div><div lang="ja">${tag.ja}</div></div>
<div class="source">
<div class="listing" tabindex="0" role="group" aria-labelledby="${name}-title source-label">
<div lang="en">${listing(tag.en, css)}</div><div lang="ja">${listing(tag.ja, css)}</div>
</div>
<p class="tools">
<button class="primary" data-copy>${both({ en: 'Copy', ja: 'コピー' })}</button>
${link('workshop.html', `#start=${name}`, { en: 'Open in the workshop', ja: '工房で開く' })}
${link(`games/${name}.html`, '', { en: 'Play on its own page', ja: '専用ページで遊ぶ' })}
<span role="status"></span>
</p>
</div>
</section>`;
}

/**
 * All that a page needs for one game. gallery.js makes the addresses of the script and of a map absolute.
 * @param {string} tag
 * @param {string} css
 */
function listing(tag, css) {
  const lines = `${tag}\n\n<style>${css}</style>\n`.split('\n').map(highlighted);
  lines[0] = lines[0].replace(' src="<b>', ' src="<b data-address>');
  lines.push('&lt;script defer src="<b data-address>taco-game.standalone.js</b>"&gt;&lt;/script&gt;');
  return `<pre translate="no"><code>${lines.map((line) => `<span>${line}\n</span>`).join('')}</code></pre>`;
}

/**
 * Marks what the author chose: the attributes' values, and the text of the elements.
 * @param {string} line
 */
export const highlighted = (line) =>
  line
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/(?<=">|\w>)[^"]+(?=&lt;\/)/, '<i>$&</i>')
    .replace(/(data-(?:role|counter|when|if|then))="([^"]*)"|="([^"]*)"/g, (_, name, meaning, value) =>
      name ? `${name}="<strong>${meaning}</strong>"` : `="<b>${value}</b>"`,
    );
