// The real tools that stand between an author's text and a page. Each takes posts by name, and gives their HTML by name.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Eleventy from '@11ty/eleventy';
import { evaluate } from '@mdx-js/mdx';
import { autop } from '@wordpress/autop';
import MarkdownIt from 'markdown-it';
import * as runtime from 'react/jsx-runtime';
import { renderToStaticMarkup } from 'react-dom/server';
import { ROOT } from '../e2e/harness.js';
import { onPath } from '../e2e/installed.js';
import { folderWith, run } from './outside.js';

const mapPosts = async (posts, render) =>
  Object.fromEntries(
    await Promise.all(Object.entries(posts).map(async ([name, text]) => [name, await render(text, name)])),
  );
const filesOf = (posts, folder) =>
  Object.fromEntries(Object.entries(posts).map(([name, text]) => [`${folder}/${name}.md`, text]));

/** As node:test's `skip`. */
export const lacks = (program) => !onPath(program) && `${program} is not installed`;

export const markdownIt = (options) => (posts) =>
  mapPosts(posts, (text) => new MarkdownIt({ html: true, ...options }).render(text));

export const wordPress = (posts) => mapPosts(posts, (text) => autop(text));

const WORDPRESS = '/usr/share/wordpress';
export const lacksWordPress = lacks('php') || (!existsSync(WORDPRESS) && 'wordpress is not installed');

/** All of WordPress's own filters. With a theme's `functions`, the author lacks `unfiltered_html`. */
export const realWordPress = (functions) => async (posts) => {
  const theme = functions ? [join(await folderWith({ 'functions.php': `<?php ${functions}` }), 'functions.php')] : [];
  const php = [join(ROOT, 'tests/e2e/wordpress.php'), WORDPRESS, ...theme];
  return mapPosts(posts, (input) => execFileSync('php', php, { input, encoding: 'utf8' }));
};

export const mdx = (posts) =>
  mapPosts(posts, async (text) => renderToStaticMarkup(runtime.jsx((await evaluate(text, runtime)).default, {})));

export const hugo =
  (files, ...flags) =>
  async (posts) => {
    const site = await folderWith({
      'hugo.toml': '',
      'layouts/_default/single.html': '{{ .Content }}',
      ...files,
      ...filesOf(posts, 'content'),
    });
    await run(site, 'hugo', '--quiet', ...flags);
    return mapPosts(posts, (_, name) => readFile(join(site, 'public', name, 'index.html'), 'utf8'));
  };

export async function pandoc(posts) {
  const folder = await folderWith(filesOf(posts, '.'));
  const pages = {};
  for (const name of Object.keys(posts)) {
    await run(folder, 'pandoc', '--quiet', `${name}.md`, `--output=${name}.html`);
    pages[name] = await readFile(join(folder, `${name}.html`), 'utf8');
  }
  return pages;
}

export async function eleventy(posts) {
  const site = await folderWith(filesOf(posts, '.'));
  const pages = await new Eleventy(site, join(site, '_site'), { quietMode: true, configPath: false }).toJSON();
  return mapPosts(posts, (_, name) => pages.find(({ inputPath }) => inputPath.endsWith(`/${name}.md`)).content);
}

/** Gives the folder of the built book. */
export async function buildBook(posts) {
  const summary = Object.keys(posts)
    .map((name) => `- [${name}](${name}.md)\n`)
    .join('');
  const site = await folderWith({
    'book.toml': '[book]\ntitle = "Book"\n',
    'src/SUMMARY.md': summary,
    ...filesOf(posts, 'src'),
  });
  await run(site, 'mdbook', 'build');
  return join(site, 'book');
}

export async function mdBook(posts) {
  const book = await buildBook(posts);
  return mapPosts(
    posts,
    async (_, name) => /<main>([^]*)<\/main>/.exec(await readFile(join(book, `${name}.html`), 'utf8'))[1],
  );
}
