// scripts/tools.sh on other people's machines. Each has an empty cache, no micromamba, and a PATH of its own.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { chmod, readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, serve } from '../e2e/harness.js';
import { onPath } from '../e2e/installed.js';
import { textOf } from './manual.js';
import { copyOfProject, folderWith, run } from './outside.js';

const SHELL_TOOLS = ['bash', 'sh', 'env', 'dirname', 'sed', 'cut', 'grep', 'id', 'uname'];
const NODE = ['node', 'npm'];
const LEAST_RUST = /^rust-version = "(.*)"/m.exec(textOf('Cargo.toml'))[1];

/** A machine with the `real` programs, and `stubs`, which maps names to lines of shell. Gives a way to run bash on it. */
async function machine({ real = [], stubs = {}, env = {} }) {
  const bin = await folderWith(
    Object.fromEntries(Object.entries(stubs).map(([name, line]) => [name, `#!/bin/sh\n${line}\n`])),
  );
  for (const name of Object.keys(stubs)) await chmod(join(bin, name), 0o755);
  for (const name of [...SHELL_TOOLS, ...real]) if (!(name in stubs)) await symlink(onPath(name), join(bin, name));
  env = { ...process.env, CHROMIUM: '', PATH: bin, TACO_CACHE: await folderWith(), ...env };
  return (script) =>
    new Promise((resolve) => {
      const command = ['--norc', '-c', `source scripts/tools.sh; ${script}`];
      execFile('bash', command, { cwd: ROOT, env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout: stdout.trim(), stderr }),
      );
    });
}

/** A rustc that only says what it is, and has these `parts`. */
async function rustc(version, parts = ['wasm32-unknown-unknown', 'src']) {
  const sysroot = await folderWith(Object.fromEntries(parts.map((part) => [`lib/rustlib/${part}/file`, ''])));
  return `if [ "$1" = --version ]; then echo "rustc ${version} (0000000 2026-01-01)"; else echo "${sysroot}"; fi`;
}

test("an old wasm-opt is passed over, and the one that is installed takes rustc's output", async () => {
  const folder = await folderWith({
    'sum.rs':
      '#[no_mangle] pub extern "C" fn sum(n: f64) -> u32 { (0..n as u32).collect::<Vec<_>>().iter().map(|n| n * n).sum() }',
  });
  await run(
    folder,
    'rustc',
    '--target=wasm32-unknown-unknown',
    '--crate-type=cdylib',
    '-O',
    '-Clto',
    '-Cstrip=debuginfo',
    '-Ctarget-feature=+simd128',
    'sum.rs',
  );
  const bash = await machine({ real: NODE, stubs: { 'wasm-opt': 'echo "wasm-opt version 116 (version_116)"' } });
  const { status, stdout, stderr } = await bash(
    `need_wasm_opt; wasm-opt --version; cd "${folder}"; wasm-opt -Oz sum.wasm -o small.wasm`,
  );
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^wasm-opt version 132/);
  const { instance } = await WebAssembly.instantiate(await readFile(join(folder, 'small.wasm')));
  assert.equal(instance.exports.sum(10), 285);
});

test("the makers' own builds are taken where they can be had, and only the rest is compiled", async (t) => {
  const bindgen = /name = "wasm-bindgen"\nversion = "(.*)"/.exec(textOf('Cargo.lock'))[1];
  const archive = async (path, says) => {
    const folder = await folderWith({ [path]: `#!/bin/sh\necho ${says}\n` });
    await chmod(join(folder, path), 0o755);
    await run(folder, 'tar', '-czf', 'archive', path.split('/')[0]);
    return readFile(join(folder, 'archive'));
  };
  const musl = 'x86_64-unknown-linux-musl';
  const releases = await serve({
    '/WebAssembly/binaryen/releases/download/version_121/binaryen-version_121-x86_64-linux.tar.gz': await archive(
      'binaryen-version_121/bin/wasm-opt',
      'wasm-opt version 121',
    ),
    [`/wasm-bindgen/wasm-bindgen/releases/download/${bindgen}/wasm-bindgen-${bindgen}-${musl}.tar.gz`]: await archive(
      `wasm-bindgen-${bindgen}-${musl}/wasm-bindgen`,
      `wasm-bindgen ${bindgen}`,
    ),
    [`/trunk-rs/trunk/releases/download/v0.21.14/trunk-${musl}.tar.gz`]: await archive('trunk', 'trunk 0.21.14'),
  });
  t.after(releases.close);
  const bash = await machine({
    real: ['curl', 'tar', 'gzip', 'mkdir', 'rm'],
    stubs: {
      uname: 'case $1 in -m) echo x86_64 ;; -sm) echo Linux x86_64 ;; *) echo Linux ;; esac',
      cargo: 'echo "compiling $6"',
      chromedriver: '',
    },
    env: { TACO_RELEASES: releases.origin, no_proxy: '127.0.0.1' },
  });
  const { status, stdout, stderr } = await bash(
    'need_wasm_opt; need_wasm_bindgen; need_trunk; need_wasm_pack; wasm-opt; wasm-bindgen; trunk',
  );
  assert.equal(status, 0, stderr);
  assert.equal(stdout, `compiling wasm-pack\nwasm-opt version 121\nwasm-bindgen ${bindgen}\ntrunk 0.21.14`);
});

test('a missing or old prerequisite is named, before anything is installed', async () => {
  const newRust = { rustc: await rustc(`${LEAST_RUST}.0`) };
  for (const [stubs, expected] of [
    [{}, `Rust ${LEAST_RUST} or later`],
    [{ rustc: await rustc('1.80.1') }, `Rust ${LEAST_RUST} or later`],
    [{ rustc: await rustc(`${LEAST_RUST}.0`, []) }, 'rustup target add wasm32-unknown-unknown'],
    [newRust, 'Node.js 20 or later'],
    [{ ...newRust, node: 'echo 18', npm: 'exit 1' }, 'Node.js 20 or later'],
  ]) {
    const { status, stderr } = await (await machine({ stubs }))('need_build_tools');
    assert.ok(status === 1 && stderr.includes(expected) && !/Installing|Building/.test(stderr), stderr);
  }
});

test('plain trunk names a missing Node', async () => {
  const bash = await machine({ real: ['trunk', 'cargo', 'rustc'] });
  const { status, stderr } = await bash(`trunk build --skip-version-check --dist "${await folderWith()}"`);
  assert.notEqual(status, 0);
  assert.match(stderr, /^Node.js is missing/m);
});

test('unstable options go only to a compiler that is known to take them', async () => {
  const settings = async (...compiler) => {
    const bash = await machine({ stubs: { rustc: await rustc(...compiler) } });
    const { status, stdout } = await bash('use_shipped_settings; env');
    assert.equal(status, 0);
    return ['TACO_TUNED=1', 'RUSTC_BOOTSTRAP', 'CARGO_UNSTABLE_BUILD_STD', '-Zunstable-options'].filter((word) =>
      stdout.includes(word),
    ).length;
  };
  assert.equal(await settings('1.96.0'), 4);
  for (const version of [`${LEAST_RUST}.0`, '1.96.0-nightly', '1.199.0'])
    assert.equal(await settings(version), 0, version);
  assert.equal(await settings('1.96.0', ['wasm32-unknown-unknown']), 0, 'without rust-src');
});

test("browsers are found in a Mac's Applications", async () => {
  const apps = ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Firefox.app/Contents/MacOS/firefox'];
  const HOME = await folderWith(Object.fromEntries(apps.map((app) => [`Applications/${app}`, ''])));
  const bash = await machine({ real: NODE, stubs: { geckodriver: '' }, env: { HOME } });
  assert.deepEqual(await bash('need_chromium; find_firefox; find_webkit || echo skipped'), {
    status: 0,
    stdout: 'skipped',
    stderr: '',
  });
});

test('the scripts run in a clone made with core.autocrlf=true', async () => {
  const clone = await folderWith();
  await run(clone, 'git', 'clone', '--quiet', '--config', 'core.autocrlf=true', await copyOfProject(), '.');
  await assert.rejects(run(clone, join(clone, 'scripts/test'), 'nothing'), /There is no check "nothing"/);
  assert.doesNotMatch(await run(clone, 'git', 'ls-files', '--eol', 'scripts', '.ci', 'src'), /w\/crlf/);
});
