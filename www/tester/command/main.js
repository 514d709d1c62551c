#!/usr/bin/env node
// The package's command, `taco-game check`.

import { parseArgs } from 'node:util';
import { USUAL_SECONDS } from '../summary.js';
import { provideDom } from './dom.js';
import { pagesIn } from './files.js';

const USAGE = `Usage: taco-game check [--json] [--seconds N] FILE…

Reads each HTML file, or each one in a folder, and plays every <taco-game> in it.
It fails if a game has a mistake, or can't be won.

  --json        Prints the results as JSON, with their recordings.
  --seconds N   Plays each game for at most N seconds. The default is ${USUAL_SECONDS}.`;

/** Throws if the command is used wrongly. */
async function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'boolean' }, seconds: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return;
  const [command, ...paths] = positionals;
  const seconds = Number(values.seconds ?? USUAL_SECONDS);
  if (command !== 'check') throw new Error(`The one command is "check"${command ? `, not "${command}"` : ''}.`);
  if (!paths.length) throw new Error('Name an HTML file, or a folder of them.');
  if (!(Number.isFinite(seconds) && seconds > 0))
    throw new Error(`--seconds takes a number above 0, not "${values.seconds}".`);
  return { files: await pagesIn(paths), seconds, isJson: values.json };
}

/** @param {import('./page.js').Result} result */
function linesOf({ file, line, column, verdict, message, errors, warnings, findings }) {
  /** @type {(label: string) => (note: import('./page.js').Note) => string} */
  const as = (label) => (note) => `${file}:${note.line}:${note.column}: ${label}: ${note.message}`;
  return [
    ...errors.map(as('error')),
    ...warnings.map(as('warning')),
    ...(verdict ? [as(verdict)({ line, column, message: message ?? '' })] : []),
    ...findings.map((finding) => as(finding.kind)(finding)),
  ];
}

/** @returns {Promise<number>} The exit status. */
async function main() {
  let request;
  try {
    request = await readArguments();
  } catch (cause) {
    console.error(`${/** @type {Error} */ (cause).message}\n\n${USAGE}`);
    return 2;
  }
  if (!request) return (console.log(USAGE), 0);
  provideDom();
  // The element's scripts expect a DOM as soon as they are imported.
  const { checkPage } = await import('./page.js');
  const results = [];
  for (const file of request.files) {
    for await (const result of checkPage(file, request.seconds)) {
      results.push(result);
      if (!request.isJson) console.log(linesOf(result).join('\n'));
    }
  }
  if (request.isJson) console.log(JSON.stringify(results, undefined, 2));
  if (!results.length) {
    console.error('There is no <taco-game> in these files. Name the HTML files that your blog tool has built.');
    return 2;
  }
  return Number(results.some(({ errors, verdict }) => errors.length || verdict === 'impossible'));
}

process.exitCode = await main();
