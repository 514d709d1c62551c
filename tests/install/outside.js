// Makes folders outside the checkout, and runs a user's commands in them.

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { ROOT } from '../e2e/harness.js';

/** The checkout's build cache, so that no dependency is compiled twice. */
const CACHE = { CARGO_TARGET_DIR: join(ROOT, 'target') };

const scratch = await mkdtemp(join(tmpdir(), 'taco-install-'));
/** What removes each folder that has a name. */
const named = [];
after(() => Promise.all([rm(scratch, { recursive: true, force: true }), ...named.map((remove) => remove())]));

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

/** An empty folder that has the same path in every run, since cargo knows what it has built by path. */
async function emptyFolder(name) {
  const checkout = createHash('sha256').update(`${userInfo().uid} ${ROOT}`).digest('hex').slice(0, 12);
  const folder = join(tmpdir(), `taco-install-${checkout}-${name}`);
  const remove = () => rm(folder, { recursive: true, force: true });
  named.push(remove);
  await remove();
  await mkdir(folder, { mode: 0o700 });
  return folder;
}

/** A new folder. `files` maps paths to their text. One that cargo builds in should have a `name`. */
export async function folderWith(files = {}, name = '') {
  const folder = await (name ? emptyFolder(name) : mkdtemp(join(scratch, 'folder-')));
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  return folder;
}

/** A new repository whose one commit is the working tree, uncommitted changes included. */
export async function copyOfProject(name = '') {
  const folder = await folderWith({}, name);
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
  // The same tree makes the same commit, which cargo has built before.
  const dates = ['AUTHOR', 'COMMITTER'].map((who) => `GIT_${who}_DATE=2000-01-01T00:00:00Z`);
  await run(
    folder,
    'env',
    ...dates,
    'git',
    ...settings,
    'commit',
    '--quiet',
    '--no-verify',
    '--message',
    'The working tree',
  );
  return folder;
}
