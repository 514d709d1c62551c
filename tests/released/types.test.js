import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../e2e/harness.js';

test('a TypeScript program of version 0.1.0 compiles', () => {
  // Under the project's own package.json, 'taco-game' resolves through its exports.
  const consumer = join(ROOT, 'target/released/consumer.ts');
  cpSync(join(ROOT, 'tests/released/consumer.ts'), consumer);
  const options = '--noEmit --strict --skipLibCheck --target es2022 --module esnext --moduleResolution bundler'.split(' ');
  const { status, stdout } = spawnSync(join(ROOT, 'tests/node_modules/.bin/tsc'), [...options, consumer], { cwd: ROOT, encoding: 'utf8' });
  assert.equal(status, 0, stdout);
});
