// Runs the programs in benches/native.

import { execFileSync } from 'node:child_process';
import { ROOT } from './browser.js';

/**
 * Builds one if need be, runs it, and returns the numbers that it prints.
 * @param {string} name
 * @param {string[]} [args]
 * @param {Uint8Array} [input]
 */
export function runNative(name, args = [], input) {
  const run = ['run', '--quiet', '--release', '--locked', '--target-dir', `${ROOT}target/bench-native`, '--bin', name];
  const output = execFileSync('cargo', [...run, '--', ...args], {
    cwd: `${ROOT}benches/native`,
    input,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  return output.toString().trim().split('\n').map(Number);
}
