// Checks the games in one HTML file.

import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { WASM } from 'taco:build/tester';
import { decode } from '../../element/decode.js';
import { explain, refusal } from '../../element/refusal.js';
import { outline, textAt } from '../../workshop/document/outline.js';
import { play } from '../play.js';
import { readGames } from '../read.js';
import { summaryOf } from '../summary.js';
import { filesBeside } from './files.js';

/** @typedef {import('../../element/refusal.js').Refusal} Refusal */
/** @typedef {{ line: number, column: number, message: string }} Note */

/**
 * One game's result, as `--json` prints it. A game that was not played has no verdict.
 * @typedef {object} Result
 * @property {string} file
 * @property {number} line
 * @property {number} column
 * @property {string} [verdict]
 * @property {string} [message]
 * @property {string} [recording]
 * @property {Note[]} errors
 * @property {Note[]} warnings
 * @property {(Note & { kind: string, recording?: string })[]} findings
 */

const module = new WebAssembly.Module(await readFile(new URL(WASM, import.meta.url)));

/**
 * @param {string} file
 * @param {number} seconds For each game.
 * @returns {AsyncGenerator<Result>}
 */
export async function* checkPage(file, seconds) {
  const html = decode(await readFile(file)).replace(/\r\n?/g, '\n');
  if (!/<taco-game/i.test(html)) return;
  for (const game of readGames(outline(html))) yield await checkGame(game, file, html, seconds);
}

/**
 * @param {import('../read.js').WrittenGame} game
 * @param {string} file
 * @param {string} html
 * @param {number} seconds
 * @returns {Promise<Result>}
 */
async function checkGame({ tag, source, warnings: doubts, refusal: flaw, rangeOf }, file, html, seconds) {
  const say = (/** @type {{ en: string, ja: string }} */ { en, ja }) => (source.japanese ? ja : en).trim();
  const noteOf = (/** @type {Refusal} */ note, at = rangeOf(note).from) => ({
    ...positionOf(html, at),
    message: say(note),
  });
  /** @type {Result} */
  const result = {
    file,
    ...positionOf(html, tag.from),
    errors: [],
    warnings: doubts.map((doubt) => noteOf(doubt)),
    findings: [],
  };
  // Blog tools misplace whole tags, which the element mends or names. A fault within a tag is the author's.
  const { mistake } = outline(textAt(html, tag));
  if (mistake && !mistake.isOfNesting)
    return {
      ...result,
      warnings: [],
      errors: [noteOf(refusal(mistake.words[0], mistake.words[1]), tag.from + mistake.from)],
    };
  if (flaw) return { ...result, errors: [noteOf(flaw)] };
  try {
    const job = { module, source, base: pathToFileURL(file).href, bytes: filesBeside(file), seconds };
    const { report, warnings, faultOfReplay } = await play(job);
    return {
      ...result,
      verdict: report.verdict,
      message: say(summaryOf(report)),
      recording: report.recording,
      errors: faultOfReplay ? [noteOf(faultOfReplay)] : [],
      warnings: [...result.warnings, ...warnings.map((warning) => noteOf(warning))],
      findings: report.findings.map(({ kind, note, recording }) => ({ kind, ...noteOf(note), recording })),
    };
  } catch (cause) {
    const isElsewhere = /** @type {Refusal} */ (cause).mayPass;
    result[isElsewhere ? 'warnings' : 'errors'].push(noteOf(explain(cause)));
    return result;
  }
}

/**
 * Both count from 1.
 * @param {string} html
 * @param {number} at
 */
function positionOf(html, at) {
  const lines = html.slice(0, at).split('\n');
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
