// Builds the site's manual from the Markdown in docs/. In the pages that teach, each game plays beside its code.

import { cp, readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import MarkdownIt from 'markdown-it';
import { anchorOf } from '../www/element/anchors.js';
import { fill, highlighted } from './gallery.mjs';

/** @typedef {'en' | 'ja'} Lang */
/** @typedef {import('markdown-it').Token} Token */

/** The pages whose games are whole, and so can be played. They are also the manual's menu. */
const TEACHING = {
  tutorial: { en: 'Tutorial', ja: 'チュートリアル' },
  cookbook: { en: 'Cookbook', ja: 'クックブック' },
  reference: { en: 'Reference', ja: 'リファレンス' },
};
const WORKSHOP = { en: 'Workshop', ja: '工房' };
const OPEN = { en: 'Open in the workshop', ja: '工房で開く' };

/** @param {string} out */
export async function buildManual(out) {
  const folder = join(out, 'manual');
  await cp('www/manual', folder, { recursive: true });
  /** @type {Set<string>} */
  const styles = new Set();
  for (const file of (await readdir('docs')).sort()) {
    const [, name, ending] = /^([\w-]+)(\.ja)?\.md$/.exec(file) ?? [];
    if (!name) continue;
    const [lang, text] = [/** @type {Lang} */ (ending ? 'ja' : 'en'), await readFile(join('docs', file), 'utf8')];
    const plays = name in TEACHING;
    const page = await fill('www/manual.html', {
      lang,
      title: /^# (.*)/.exec(text)?.[1] ?? name,
      script: plays ? '<script type="module" src="../taco-game.js"></script>' : '',
      pages: menu(name, lang),
      article: render(text, lang, plays ? styles : undefined),
    });
    await writeFile(join(folder, file.replace(/md$/, 'html')), page);
  }
  // In a file, since a strict Content-Security-Policy allows no <style>.
  await writeFile(join(folder, 'examples.css'), [...styles].join(''));
}

/**
 * @param {string} current
 * @param {Lang} lang
 */
function menu(current, lang) {
  const links = Object.entries(TEACHING).map(
    ([name, title]) =>
      `<a href="${name}${lang === 'ja' ? '.ja' : ''}.html"${name === current ? ' aria-current="page"' : ''}>${title[lang]}</a>`,
  );
  return [...links, `<a href="../workshop.html?lang=${lang}">${WORKSHOP[lang]}</a>`].join('\n');
}

/**
 * @param {string} text
 * @param {Lang} lang
 * @param {Set<string>} [styles] Takes the games' CSS. Without it, games are only shown as code.
 */
function render(text, lang, styles) {
  const markdown = new MarkdownIt({ html: true });
  const { rules } = markdown.renderer;
  rules.fence = (tokens, at) => {
    const { content, info } = tokens[at];
    const code =
      info === 'html' ? content.split('\n').map(highlighted) : markdown.utils.escapeHtml(content).split('\n');
    const lines = code.slice(0, -1).map((line) => `<span>${line}\n</span>`);
    const listing = `<pre tabindex="0" translate="no"><code>${lines.join('')}</code></pre>`;
    if (!styles || !content.startsWith('<taco-game')) return listing;
    const game = content.replace(/<style>([^]*)<\/style>/, (_, css) => (styles.add(css), ''));
    const link = `<a class="button" href="../workshop.html?lang=${lang}#game=${linkTo(content)}">${OPEN[lang]}</a>`;
    return `<div class="example"><div class="play">${game}${link}</div>${listing}</div>`;
  };
  rules.table_open = () => '<div class="table" tabindex="0"><table>';
  rules.table_close = () => '</table></div>';
  const tokens = markdown.parse(text, {});
  addAnchors(tokens);
  for (const token of tokens) {
    // A strict policy allows no style attribute, which is how a column is aligned.
    if (token.attrGet('style'))
      token.attrs = [...(token.attrs ?? []).filter(([name]) => name !== 'style'), ['class', 'figure']];
    token.children &&= readdressed(token.children, lang);
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

/**
 * Headings get the anchors that GitHub gives them. The reference's rows get `data-steer`, `actions-spawn`, `actions-table` and the like.
 * @param {Token[]} tokens
 */
function addAnchors(tokens) {
  const taken = new Set();
  let table = '';
  tokens.forEach((token, at) => {
    if (token.type === 'html_block') table = /table: ([\w-]+)/.exec(token.content)?.[1] ?? '';
    if (token.type === 'table_close') table = '';
    const cell = table && token.type === 'tr_open' && tokens[at + 2].children?.[0];
    const isHead = token.type === 'tr_open' && tokens[at - 1].type === 'thead_open';
    const row = cell && (isHead ? `${table}-table` : cell.type === 'code_inline' && anchorOf(table, cell.content));
    const id = token.type === 'heading_open' ? slugOf(tokens[at + 1].content) : row;
    if (id && !taken.has(id)) token.attrSet('id', id);
    taken.add(id);
  });
}

/** @param {string} heading */
const slugOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/**
 * Leads each link to its page on the site. One to the project's source, which the site lacks, becomes plain text.
 * @param {Token[]} inline
 * @param {Lang} lang
 */
function readdressed(inline, lang) {
  let isDropped = false;
  return inline.filter((token) => {
    if (token.type === 'link_close') return !isDropped;
    if (token.type !== 'link_open') return true;
    const href = String(token.attrGet('href'))
      .replace(/^([\w.-]+)\.md/, '$1.html')
      .replace(/^\.\.\/www\/games\/(\w+)\.html/, `../gallery.html?lang=${lang}#$1`);
    token.attrSet('href', href);
    return !(isDropped = href.startsWith('../') && !href.startsWith('../gallery'));
  });
}

/**
 * The workshop's link format: see docs/workshop.md.
 * @param {string} html
 */
const linkTo = (html) =>
  `1.${deflateSync(JSON.stringify({ html: html.trimEnd(), files: {} })).toString('base64url')}.0`;
