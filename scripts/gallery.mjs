// Builds the gallery from the example games' own pages, so that each game is written in one place.

import { copyFile, mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** @typedef {{ name: string, title: string, about: string, css: string, tags: Record<string, string> }} Example */

const LANGUAGES = ['en', 'ja'];

/** @param {string} out */
export async function buildGallery(out) {
  const pages = (await readdir('www/games')).filter((file) => file.endsWith('.html'));
  const examples = await Promise.all(pages.map((file) => readExample(file.slice(0, -'.html'.length))));
  const lines = (/** @type {Example} */ { tags }) => tags.en.split('\n').length;
  examples.sort((a, b) => lines(a) - lines(b) || a.name.localeCompare(b.name, 'en'));

  const template = await readFile('www/gallery.html', 'utf8');
  const page = template
    .replace('<!-- contents -->', () =>
      examples.map(({ name, title }) => `<li><a class="button" href="#${name}">${title}</a></li>`).join('\n'),
    )
    .replace('<!-- games -->', () => examples.map(section).join('\n'));
  await mkdir(join(out, 'gallery'), { recursive: true });
  await writeFile(join(out, 'gallery.html'), page);
  // In a file, since a strict Content-Security-Policy allows no <style>.
  await writeFile(join(out, 'gallery/games.css'), examples.map(({ css }) => css).join(''));
  for (const file of await readdir('www/gallery'))
    await copyFile(join('www/gallery', file), join(out, 'gallery', file));
}

/**
 * @param {string} name
 * @returns {Promise<Example>}
 */
async function readExample(name) {
  const path = `www/games/${name}.html`;
  const html = await readFile(path, 'utf8');
  /** @type {(what: string, pattern: string) => string} */
  const find = (what, pattern) => {
    const found = new RegExp(pattern, 's').exec(html);
    if (!found) throw new Error(`${path} has no ${what}, which the gallery needs.`);
    return found[1];
  };
  const inside = (/** @type {string} */ tag) => find(`<${tag}>`, `<${tag}>(.*?)</${tag}>`);
  const tags = LANGUAGES.map((lang) => [
    lang,
    find(`<taco-game lang="${lang}">`, `(<taco-game [^>]*lang="${lang}".*?</taco-game>)`),
  ]);
  return { name, title: inside('h1'), about: inside('p'), css: inside('style'), tags: Object.fromEntries(tags) };
}

/** @type {(en: string, ja: string) => string} */
const both = (en, ja) => `<span lang="en">${en}</span><span lang="ja">${ja}</span>`;

/** @param {Example} example */
function section({ name, title, about, css, tags }) {
  const inEach = (/** @type {(tag: string) => string} */ show) =>
    LANGUAGES.map((lang) => `<div lang="${lang}">${show(tags[lang])}</div>`).join('\n');
  /** @type {(lang: string, words: string) => string} */
  const toWorkshop = (lang, words) => `<a class="button" href="workshop.html?lang=${lang}#start=${name}">${words}</a>`;
  return `<section class="example" id="${name}">
<h2 id="${name}-title"><a href="#${name}">${title}</a></h2>
<p class="about">${about}</p>
<div class="play">${inEach((tag) => tag)}</div>
<div class="source">
<div class="listing" tabindex="0" role="group" aria-labelledby="${name}-title source-label">${inEach((tag) => listing(tag, css))}</div>
<p class="tools">
<button class="primary" data-copy>${both('Copy', 'コピー')}</button>
${both(toWorkshop('en', 'Open in the workshop'), toWorkshop('ja', '工房で開く'))}
<span role="status"></span>
</p>
</div>
</section>`;
}

/**
 * All that a page needs for one game. gallery.js makes the script's address absolute.
 * @param {string} tag
 * @param {string} css
 */
function listing(tag, css) {
  const lines = `${tag}\n\n<style>${css}</style>\n`.split('\n').map(highlighted);
  lines.push('&lt;script defer src="<b data-engine>taco-game.standalone.js</b>"&gt;&lt;/script&gt;');
  return `<pre translate="no"><code>${lines.map((line) => `<span>${line}\n</span>`).join('')}</code></pre>`;
}

/**
 * Marks what the author chose: the attributes' values, and the text of the elements.
 * @param {string} line
 */
const highlighted = (line) =>
  line
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/(?<=">|\w>)[^"]+(?=&lt;\/)/, '<i>$&</i>')
    .replace(/(data-(?:role|counter|when|if|then))="([^"]*)"|="([^"]*)"/g, (_, name, meaning, value) =>
      name ? `${name}="<strong>${meaning}</strong>"` : `="<b>${value}</b>"`,
    );
