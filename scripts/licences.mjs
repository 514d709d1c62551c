// Gathers the licences of the packages that a bundle includes.

import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** @param {(import('esbuild').Metafile | undefined)[]} bundles */
export async function licencesOf(...bundles) {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle?.inputs ?? {}));
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...packages].sort().map(async (path) => {
    const { name, version, license } = JSON.parse(await readFile(join(path, 'package.json'), 'utf8'));
    const file = (await readdir(path)).sort().find((name) => /^licen[cs]e/i.test(name));
    return `${name} ${version}\n\n${file ? (await readFile(join(path, file), 'utf8')).trim() : license}\n`;
  });
  return (await Promise.all(notices)).join(`\n${'-'.repeat(80)}\n\n`);
}
