// Makes folders outside the checkout, and runs a user's commands in them.

import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { ROOT } from '../e2e/harness.js';

/** The checkout's build cache, so that no dependency is compiled twice. */
const CACHE = { CARGO_TARGET_DIR: join(ROOT, 'target') };

const scratch = await mkdtemp(join(tmpdir(), 'taco-install-'));
after(() => rm(scratch, { recursive: true, force: true }));

/** Resolves to what the command prints. If it fails, the error holds all its output. */
export async function run(cwd, command, ...args) {
  const options = { cwd, env: { ...CACHE, ...process.env }, maxBuffer: 1 << 26 };
  try {
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (error) {
    error.message += error.stdout;
    throw error;
  }
}

/** A new folder. `files` maps paths to their text. */
export async function folderWith(files = {}) {
  const folder = await mkdtemp(join(scratch, 'folder-'));
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  return folder;
}

/** A new repository whose one commit is the working tree, uncommitted changes included. */
export async function copyOfProject() {
  const folder = await folderWith();
  const paths = (await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const path of paths.filter((path) => path && existsSync(join(ROOT, path)))) {
    // With their times, by which cargo tells what it has already built.
    await cp(join(ROOT, path), join(folder, path), { preserveTimestamps: true });
  }
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'].flatMap((setting) => [
    '-c',
    setting,
  ]);
  await run(folder, 'git', 'init', '--quiet');
  await run(folder, 'git', 'add', '--all');
  await run(folder, 'git', ...settings, 'commit', '--quiet', '--no-verify', '--message', 'The working tree');
  return folder;
}
