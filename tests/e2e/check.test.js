// The play-tester as its users meet it: check(), the command, and the workshop's button.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { GAMES, PHONE, ROOT, STRICT_CSP, launch, open, serve } from './harness.js';
import { openWorkshop } from './workshop.js';

const browser = await launch();
after(() => browser.close());

/** Each of these ends by itself long before, however busy the machine is. */
const PLENTY = 120;

const puzzle = (rows, more = '') => `<taco-game scene="custom"${more}>
  <span data-role="hero" data-char="P" data-steer="xy" data-step>🐙</span>
  <span data-role="wall" data-char="#" data-solid></span>
  <span data-role="flag" data-char="G">🚩</span>
  <span data-when="hero hits flag" data-then="win"></span>${
    rows &&
    `
<pre>
${rows.replaceAll('/', '\n')}
</pre>`
  }
</taco-game>`;
const OPEN = '#####/#P#G#/#...#/#####';
const WALLED = '#####/#P#G#/#.###/#####';

/** In the page: how the game ends when it shows a recording. */
async function endOf(recording) {
  game.replay = recording;
  await game.ready;
  game.step(100_000);
  return game.state.phase;
}

test('check() proves a win under the strict policy, leaves the game alone, and is not downloaded before', async (t) => {
  const headers = { 'content-security-policy': STRICT_CSP };
  const { page, requests, problems } = await open(t, browser, puzzle(OPEN), { headers });
  const before = await page.evaluate(() => (game.step(20, ['down']), [game.state, game.recording]));
  assert.deepEqual(
    requests.filter((path) => /check|tester/.test(path)),
    [],
  );
  const result = await page.evaluate((seconds) => game.check({ seconds }), PLENTY);
  assert.deepEqual([result.verdict, result.findings], ['won', []]);
  assert.match(result.message, /4 moves, which is the fewest/);
  assert.deepEqual(await page.evaluate(() => [game.state, game.recording]), before);
  assert.equal(await page.evaluate(endOf, result.recording), 'won');
  assert.deepEqual(problems, []);
});

test('a goal that is walled off is impossible, and is named at its cell, from another origin too', async (t) => {
  const files = await serve({}, { 'access-control-allow-origin': '*' });
  t.after(files.close);
  const script = `<script type="module" src="${files.origin}${GAMES}taco-game.js"></script>`;
  const { page } = await open(t, browser, puzzle(WALLED), { script, lang: 'ja' });
  const [verdict, message, places] = await page.evaluate(async (seconds) => {
    const { verdict, message, findings } = await game.check({ seconds });
    const unreached = findings.filter(({ kind }) => kind === 'unreached');
    return [verdict, message, unreached.map(({ place }) => [place.element.localName, place.line, place.column])];
  }, PLENTY);
  assert.deepEqual([verdict, places], ['impossible', [['pre', 2, 4]]]);
  assert.match(message, /クリアできません/);
});

test('check() can be cancelled, and names a bad time, a mistake and a missing file', async (t) => {
  const { page } = await open(t, browser, '<taco-game scene="swarm"></taco-game>');
  const reasons = await page.evaluate(async () => {
    const stop = new AbortController();
    const failure = (options) => game.check(options).then(String, String);
    const cancelled = await failure({ seconds: 1000, signal: stop.signal, onProgress: () => stop.abort() });
    const badTime = await failure({ seconds: '10' });
    game.speed = 'fast';
    return [cancelled, badTime, await failure()];
  });
  assert.match(reasons[0], /^AbortError/);
  assert.match(reasons[1], /^RangeError: check\(\) takes a number of seconds/);
  assert.match(reasons[2], /speed/);

  await page.route(/taco-tester-.*wasm/, (route) => route.fulfill({ status: 404 }));
  const missing = await page.evaluate(() => ((game.speed = null), game.check().catch(String)));
  assert.match(missing, /Could not load .*taco-tester-/);
});

/** Runs the command in a new folder that has these files. */
async function command(t, files, ...args) {
  const cwd = await mkdtemp(join(tmpdir(), 'taco-check-'));
  t.after(() => rm(cwd, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await writeFile(join(cwd, path), text);
  }
  return new Promise((resolve) =>
    execFile(process.execPath, [join(ROOT, 'dist/taco-command.mjs'), ...args], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

test('the command gives each mistake its file, line and column, and fails', async (t) => {
  const files = {
    'a.html': `\ufeff<!doctype html>\n<title>A</title>\n${puzzle(OPEN).replace('hits flag', 'hits flga')}`.replaceAll(
      '\n',
      '\r\n',
    ),
    'b.html': puzzle(OPEN).replace('data-then="win"', 'data-then="win" data-then="lose"'),
    'c.html': puzzle(WALLED),
    'd.html': puzzle('', ' src="gone.txt"'),
  };
  const { status, stdout } = await command(t, files, 'check', '--seconds', PLENTY, ...Object.keys(files));
  assert.match(stdout, /^a\.html:7:30: error: .*flga/m);
  assert.match(stdout, /^b\.html:5:52: error: data-then is written twice/m);
  assert.match(stdout, /^c\.html:1:1: impossible: /m);
  assert.match(stdout, /^c\.html:8:4: unreached: /m);
  assert.match(stdout, /^d\.html:1:27: error: Could not read gone\.txt/m);
  assert.equal(status, 1);
  assert.equal((await command(t, files, 'check', '--seconds', PLENTY, 'c.html')).status, 1);
});

test("the command reads a built blog's folder as a browser would, and its wins play in one", async (t) => {
  // Markdown's <p> closes the tag at its first block.
  const post = `<p>${puzzle(OPEN)}</p>`;
  const files = {
    'public/about.html': '<p>No game here.',
    'public/levels/one.txt': OPEN.replaceAll('/', '\n'),
    'public/posts/a/index.html': post,
    'public/posts/b/index.html': puzzle('', ' src="/levels/one.txt"'),
  };
  const { status, stdout } = await command(t, files, 'check', '--json', '--seconds', PLENTY, 'public');
  const results = JSON.parse(stdout);
  assert.deepEqual(
    results.map(({ file, verdict, errors, warnings }) => [file, verdict, errors, warnings]),
    ['a', 'b'].map((name) => [`public/posts/${name}/index.html`, 'won', [], []]),
  );
  assert.equal(status, 0);
  const { page } = await open(t, browser, post);
  assert.equal(await page.evaluate(endOf, results[0].recording), 'won');
});

test('the command finds no mistake in the gallery, maps included', async (t) => {
  const { stdout } = await command(t, {}, 'check', '--json', '--seconds', 0.01, join(ROOT, 'www/games'));
  const results = JSON.parse(stdout);
  assert.ok(results.length >= 19);
  assert.deepEqual(
    results.filter(
      ({ verdict, errors, warnings }) => !verdict || verdict === 'impossible' || errors.length || warnings.length,
    ),
    [],
  );
});

test('the command says how it is used', async (t) => {
  const wrong = [
    [[], /one command/],
    [['check', 'gone.html'], /no file or folder/],
    [['check', '--seconds', 'x', '.'], /--seconds/],
    [['check', '.'], /no <taco-game>/],
  ];
  for (const [args, pattern] of wrong) {
    const { status, stderr } = await command(t, {}, ...args);
    assert.match(stderr, pattern);
    assert.equal(status, 2);
  }
});

test('in the workshop one button checks, the win plays, and one more makes it the figure', async (t) => {
  const shop = await openWorkshop(t, browser, '', PHONE);
  const { page } = shop;
  await shop.write(puzzle(WALLED));
  await shop.check();
  await page.locator('#checking[data-verdict=impossible]').waitFor();
  assert.match(await page.getAttribute('#coverage canvas', 'aria-label'), /Never reached: 1/);
  await page
    .locator('#findings')
    .getByRole('button', { name: /^Go to line/ })
    .first()
    .click();
  assert.ok(await shop.editor.isVisible());

  await shop.write(puzzle(OPEN));
  await shop.check();
  await page.locator('#checking[data-verdict=won]').waitFor();
  await shop.settled();
  const recording = await shop.game.getAttribute('replay');
  assert.equal(await shop.game.evaluate((game) => (game.step(100_000), game.state.phase)), 'won');
  assert.equal(await shop.html(), puzzle(OPEN));
  await page.getByRole('button', { name: 'Have the game play this by itself' }).click();
  assert.equal(await shop.html(), puzzle(OPEN, ` replay="${recording}" loop`));
  await page.getByRole('button', { name: 'Stop it playing by itself' }).click();
  assert.equal(await shop.html(), puzzle(OPEN));
  assert.deepEqual(shop.problems, []);
});

test('a figure that an edit has outdated stops neither the preview nor an export, and its text stays', async (t) => {
  const shop = await openWorkshop(t, browser, '');
  const { page } = shop;
  await shop.write(puzzle(OPEN));
  const recording = await shop.game.evaluate((game) => (game.step(30, ['down']), game.recording));
  const [fresh, stale] = [OPEN, WALLED].map((rows) => puzzle(rows, ` replay="${recording}" loop`));
  const exported = async () => readFile(await shop.download('download-file'), 'utf8');
  await shop.write(fresh);
  assert.deepEqual(await shop.mistakes(), []);
  assert.ok((await exported()).includes(fresh));

  await shop.write(stale);
  assert.match((await shop.mistakes()).join(), /^The run that this game plays by itself no longer fits it/);
  assert.equal(await page.locator('#errors p').count(), 0);
  assert.equal((await shop.state()).phase, 'waiting');
  assert.ok((await exported()).includes(puzzle(WALLED)));
  await shop.tab('code');
  assert.equal(await shop.html(), stale);
});
