// Chromium, and a server for the pages that it measures.

import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { installed } from '../../tests/e2e/installed.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * One of our pictures for WebGL, which takes only those that state their size.
 * @type {(name: string, width: number, height: number) => string}
 */
export const sizedPicture = (name, width, height) =>
  readFileSync(`${ROOT}www/art/${name}.svg`, 'utf8').replace('<svg', `<svg width="${width}" height="${height}"`);

/**
 * Serves the checkout, gzipped. Isolation gives `performance.now` its finest step.
 * @param {Record<string, string>} made Files that exist only in memory, by path.
 */
async function serve(made) {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname;
    try {
      if (!packed.has(path)) {
        packed.set(path, gzipSync(made[path] ?? (await readFile(ROOT + path)), { level: 9 }));
      }
      response.writeHead(200, {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Encoding': 'gzip',
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      });
      response.end(packed.get(path));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
  return server;
}

/**
 * @template T
 * @param {Record<string, string>} made
 * @param {(origin: string) => Promise<T>} use
 */
export async function withServer(made, use) {
  const server = await serve(made);
  try {
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    return await use(`http://127.0.0.1:${port}`);
  } finally {
    server.close();
  }
}

/**
 * @template T
 * @param {Record<string, string>} made
 * @param {(browser: import('playwright-core').Browser, origin: string) => Promise<T>} use
 */
export async function withBrowser(made, use) {
  const browser = await chromium.launch({ executablePath: installed.chromium() });
  return withServer(made, (origin) => use(browser, origin)).finally(() => browser.close());
}

/**
 * Calls `measure` of a module in benches/pages once for each case, each in a new page.
 * @param {string} name
 * @param {unknown[]} cases
 * @returns {Promise<any[]>}
 */
export async function measureInPage(name, cases) {
  const bundle = await build({
    entryPoints: [`${ROOT}benches/pages/${name}.js`],
    bundle: true,
    format: 'esm',
    write: false,
    external: ['/target/*', '/dist/*'],
    define: { global: 'globalThis' },
  });
  const made = { '/page.html': '<!doctype html><body>', '/page.js': bundle.outputFiles[0].text };
  return withBrowser(made, async (browser, origin) => {
    const results = [];
    for (const input of cases) {
      const page = await browser.newPage();
      await page.goto(`${origin}/page.html`);
      results.push(await page.evaluate(`import('/page.js').then((m) => m.measure(${JSON.stringify(input)}))`));
      await page.close();
    }
    return results;
  });
}
