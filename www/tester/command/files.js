// Finds the pages that the command is to check, and the files that their games name.

import { existsSync } from 'node:fs';
import { readFile, readdir, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { refusal } from '../../element/refusal.js';

/**
 * A folder stands for every HTML file within it.
 * @param {string[]} paths
 */
export async function pagesIn(paths) {
  const pages = [];
  for (const path of paths) {
    if (!existsSync(path)) throw new Error(`There is no file or folder "${path}". Check its name.`);
    if (!(await stat(path)).isDirectory()) pages.push(path);
    else {
      const entries = await readdir(path, { recursive: true });
      const names = entries.filter((name) => /\.html?$/i.test(name) && !name.includes('node_modules'));
      pages.push(...names.sort().map((name) => join(path, name)));
    }
  }
  return pages;
}

/**
 * Reads what a game on `page` asks for. Nothing is fetched from a network.
 * @param {string} page
 * @returns {import('../play.js').FetchBytes}
 */
export const filesBeside = (page) => async (url) => {
  if (url.startsWith('data:')) return new Uint8Array(await (await fetch(url)).arrayBuffer());
  if (url.startsWith('builtin:/')) return readFile(new URL(url.slice('builtin:/'.length), import.meta.url));
  if (!url.startsWith('file:///')) {
    throw refusal(
      `This game was not played, since ${url} is on another site. To have it checked, keep the file with the page.`,
      `${url} は別のサイトにあるため、このゲームはプレイしていません。チェックするには、ファイルをページと一緒に置いてください。`,
      { attribute: 'src', mayPass: true },
    );
  }
  const path = fileURLToPath(url);
  // An address that begins with / is from the site's root, which is one of the folders that the page is in.
  const found = [path, ...foldersAround(page).map((folder) => join(folder, path))].find(existsSync) ?? path;
  return readFile(found).catch(() => {
    const name = relative('.', path);
    throw refusal(
      `Could not read ${name}. Check the address, and that the file is with the built page.`,
      `${name} を読み込めません。アドレスと、ビルドしたページと一緒にファイルがあるかを確認してください。`,
      { attribute: 'src' },
    );
  });
};

/**
 * @param {string} path
 * @returns {string[]} The nearest first.
 */
function foldersAround(path) {
  const folder = dirname(resolve(path));
  return folder === path ? [] : [folder, ...foldersAround(folder)];
}
