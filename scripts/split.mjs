// Builds the engine once more for each file of scenes, so that a page downloads only its own game.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importsOf, withoutClosureCalls } from './wasm.mjs';

/** These scenes need speed more than they need to be small. */
const NEED_SPEED = ['swarm'];
const RESHAPE = ['--flatten', '--rereloop', '-Oz', '-Oz'];
const SMALLEST = [
  // The lowest addresses are the far end of the stack, which nothing reaches.
  '--low-memory-unused',
  // These two remove repetition that gzip removes better.
  ...['--skip-pass=local-cse', '--skip-pass=memory-packing'],
  ...['--zero-filled-memory', '--generate-global-effects', '-Oz', '--gufa', '-Oz', ...RESHAPE, ...RESHAPE],
];
const target = process.env.CARGO_TARGET_DIR ?? 'target';

/**
 * @param {Buffer} engine The module with every scene in it.
 * @param {string} glue Its glue, which is to serve the smaller modules too.
 * @param {string[][]} files The names of the scenes in each file.
 * @returns {Buffer[]} A module for each file.
 */
export function splitEngine(engine, glue, files) {
  const folder = join(target, 'split');
  const stamp = join(folder, createHash('sha256').update(engine).update(readFileSync('scripts/split.mjs')).update(readFileSync('scripts/wasm.mjs')).digest('hex'));
  const modules = files.map((names) => join(folder, `${names[0]}_bg.wasm`));
  if (!existsSync(stamp)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    files.forEach(([name], index) => {
      const [profile, passes] = NEED_SPEED.includes(name) ? ['release', ['-Os', '--converge']] : ['small', SMALLEST];
      /** @type {import('node:child_process').ExecFileSyncOptions} */
      const options = { stdio: 'inherit', env: { ...process.env, TACO_ONLY: String.fromCharCode(97 + index) } };
      const wasm32 = 'wasm32-unknown-unknown';
      console.log(`Building the module for ${files[index].join(', ')}`);
      execFileSync('cargo', ['build', '--quiet', '--target', wasm32, '--profile', profile, '--bin', 'taco-engine'], options);
      const built = join(target, wasm32, profile, 'taco-engine.wasm');
      execFileSync('wasm-bindgen', ['--target', 'web', '--no-typescript', '--out-dir', folder, '--out-name', name, built], options);
      const ownGlue = readFileSync(join(folder, `${name}.js`), 'utf8');
      writeFileSync(modules[index], withoutClosureCalls(readFileSync(modules[index]), ownGlue));
      execFileSync('wasm-opt', [...passes, '--strip-producers', '--strip-target-features', modules[index], '-o', modules[index]], options);
      const shared = importsOf(glue);
      for (const [wanted, body] of importsOf(ownGlue)) {
        if (shared.get(wanted) !== body) throw new Error(`The module for ${name} needs other glue for ${wanted}.`);
      }
    });
    writeFileSync(stamp, '');
  }
  return modules.map((module) => readFileSync(module));
}
