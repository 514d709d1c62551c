// Puts the Rust that the lesson quotes into the built index.html, so that it is always the code that runs.
//
// An empty <pre data-rust="FILE NAME"> is filled with the function or constant NAME, or Type::NAME, of src/FILE.
// "FILE NAME: FIRST … LAST" keeps only the lines from the one that has FIRST to the next that has LAST.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const PLACE = /<pre data-rust="([^"]+)"><\/pre>/g;
const TOKEN = /(\/\/.*)|"[^"]*"|\b(const|continue|else|fn|for|if|in|let|match|mut|pub|return)\b/g;

/** @param {string} out The folder that the site is being built in. */
export async function buildLesson(out) {
  const path = join(out, 'index.html');
  const page = await readFile(path, 'utf8');
  const quotes = await Promise.all([...page.matchAll(PLACE)].map(([, wanted]) => quote(wanted)));
  if (!quotes.length) throw new Error(`${path} has no <pre data-rust> for the lesson's Rust.`);
  await writeFile(
    path,
    page.replace(PLACE, () => quotes.shift() ?? ''),
  );
}

/** @param {string} wanted A `data-rust`. */
async function quote(wanted) {
  const [, file, type, name, first, last] = /^(\S+) (?:(\w+)::)?(\w+)(?:: (.+) … (.+))?$/.exec(wanted) ?? [];
  try {
    if (!file) throw new Error('that is not FILE NAME, or FILE NAME: FIRST … LAST');
    const source = await readFile(join('src', file), 'utf8');
    const item = itemIn(type ? implsIn(source, type) : source, name);
    const lines = first ? [...signatureOf(item), ...between(item, first, last), '}'] : item;
    return `<figure><figcaption>src/${file}</figcaption><pre><code>${lines.map(highlight).join('')}</code></pre></figure>`;
  } catch (cause) {
    throw new Error(
      `The lesson quotes "${wanted}", but ${/** @type {Error} */ (cause).message}. Change that data-rust in index.html.`,
      { cause },
    );
  }
}

/** @type {(source: string, type: string) => string} */
const implsIn = (source, type) => source.match(new RegExp(`^impl ${type} {[^]*?^}`, 'gm'))?.join('\n') ?? '';

/**
 * An item's lines, under the first paragraph of its documentation. It relies on rustfmt's indents.
 * @param {string} source
 * @param {string} name
 */
function itemIn(source, name) {
  const lines = source.split(/\r?\n/);
  const starts = lines.flatMap((line, index) =>
    new RegExp(`^ *(pub\\S* )?(const |fn )+${name}\\b`).test(line) ? [index] : [],
  );
  if (starts.length !== 1) throw new Error(`the file has ${starts.length} functions or constants of that name`);
  const [start] = starts;
  const indent = lines[start].search(/\S/);
  const end = lines.findIndex((line, index) => index >= start && line.search(/\S/) === indent && /[;}]$/.test(line));
  const above = lines.slice(lines.slice(0, start).findLastIndex((line) => !/^ *(\/\/\/|#\[)/.test(line)) + 1, start);
  const docs = above.filter((line) => line.includes('///'));
  const summary = docs.slice(
    0,
    [...docs, '///'].findIndex((line) => line.trim() === '///'),
  );
  const comment = summary
    .map((line) => line.trim())
    .join('')
    .replace(/(?!^)\/{3}/g, '');
  return [...(comment ? [comment] : []), ...lines.slice(start, end + 1).map((line) => line.slice(indent))];
}

/** @param {string[]} item */
const signatureOf = (item) => item.slice(0, item.findIndex((line) => line.endsWith('{')) + 1);

/** @type {(item: string[], first: string, last: string) => string[]} With the ends of its blocks, and a mark for what is left out. */
function between(item, first, last) {
  const body = item.slice(signatureOf(item).length, -1);
  const from = body.findIndex((line) => line.includes(first));
  const to = body.findIndex((line, index) => index >= from && line.includes(last));
  if (from < 0 || to < 0) throw new Error(`it has no line with "${from < 0 ? first : last}"`);
  const kept = [...(from ? ['    // …'] : []), ...body.slice(from, to + 1)];
  let depth = body[to].search(/\S/);
  for (const line of body.slice(to + 1).filter(Boolean)) {
    const gap = `${' '.repeat(depth)}// …`;
    if (line.search(/\S/) >= depth) {
      if (kept.at(-1) !== gap) kept.push(gap);
    } else {
      kept.push(line);
      depth = line.search(/\S/);
    }
  }
  return kept;
}

/** @param {string} line */
function highlight(line) {
  const escaped = line.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const html = escaped.replace(TOKEN, (token, comment, keyword) =>
    comment ? `<i>${token}</i>` : keyword ? `<b>${token}</b>` : token,
  );
  // A long line wraps under its own start.
  return `<span data-depth="${line.search(/\S|$/) / 4}">${html}\n</span>`;
}
