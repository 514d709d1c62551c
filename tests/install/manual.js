// Reads the snippets in the manual, so that tests run what readers copy.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../e2e/harness.js';

export const textOf = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The fenced blocks in one language, of the page docs/`name`.md, or of its section under `heading`. */
export function snippets(name, language, heading) {
  const page = textOf(`docs/${name}.md`);
  const text = heading ? page.split(/^###? /m).find((section) => section.startsWith(`${heading}\n`)) : page;
  const blocks = [...(text ?? '').matchAll(/^```(\w*)\n([^]*?)^```$/gm)].filter(([, tag]) => tag === language);
  assert.ok(blocks.length, `docs/${name}.md has no ${language} under "${heading ?? 'any heading'}"`);
  return blocks.map(([, , code]) => code);
}
