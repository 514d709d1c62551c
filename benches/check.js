// The play-tester, natively, on the gallery's games and the classics.

import { execFileSync } from 'node:child_process';
import { ROOT } from './lib/browser.js';
import { figure, printTable, verdict } from './lib/table.js';

const output = execFileSync('cargo', ['run', '--quiet', '--release', '--locked', '--example', 'check'], {
  cwd: ROOT,
  stdio: ['ignore', 'pipe', 'inherit'],
});
const games = output
  .toString()
  .trim()
  .split('\n')
  .map((line) => line.split(' '));
const won = games.filter((game) => game[1] === 'won').length;

printTable(
  'The play-tester, until its first win',
  ['Game', 'Verdict', 'Seconds', 'Ticks', 'Findings'],
  games.map(([name, result, ...numbers]) => [name, result, ...numbers.map((it) => figure(Number(it)))]),
);
console.log(`\nIt won ${won} of ${games.length}: ${verdict('nine in ten', won >= 0.9 * games.length)}`);
