// Every failure is shown in the box, fired as taco-error, and leaves the page's other games alone.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, stageOf, tap } from './harness.js';
import { advance, framesWanted, handClock, show, tag, travel, visitor, watchMemories } from './probes.js';

// With 8 MB for each instance, a big swarm really runs out of memory. The headless shell
// crashes on a read outside the memory, unless each read is checked.
const visit = await visitor({ args: ['--js-flags=--wasm-max-mem-pages=128 --wasm-enforce-bounds-checks'] });

/** The first game's message, which the box, the event and `ready` must agree on. */
async function failure(page) {
  const message = await page.evaluate(() =>
    game.ready.then(
      () => 'It loaded.',
      (error) => error.message,
    ),
  );
  assert.deepEqual(await page.evaluate(() => events.filter(({ name }) => name === 'taco-error')), [
    { name: 'taco-error', message },
  ]);
  const alert = page.getByRole('alert');
  assert.equal(await alert.evaluate((box) => box.firstChild.textContent), message);
  assert.deepEqual(await alert.boundingBox(), await page.locator('[part=frame]').first().boundingBox());
  return message;
}

async function assertSecondPlays(page) {
  await stageOf(page, 1).focus();
  await tap(page, 'ArrowRight');
  assert.deepEqual(await travel(page, 1, 1), [4, 0]);
}

const REFUSALS = [
  ['scene="chess"', '', /no scene "chess".*move, box, circle/],
  ['scene="constructor"', '', /no scene "constructor"/],
  ['width="wide"', '', /width="wide" is not a number.*from 16/],
  ['height="-5"', '', /height="-5" is out of range/],
  ['width="1e999"', '', /width="1e999" is out of range/],
  ['speed="21"', '', /speed="21".*0\.25 to 20/],
  ['seed="1.5"', '', /seed="1.5".*whole number/],
  ['scene="swarm" count="NaN"', '', /count="NaN".*whole number/],
  ['scene="swarm" count="200001"', '', /limit is 200,000 fish/],
  ['scene="village" count="5001"', '', /limit is 5,000 villagers/],
  ['scene="breakout" src="gone.txt"', '', /\/blog\/post\/gone\.txt.*404.*Check the address/],
  ['scene="breakout" src="./"', '', /HTML page, not a level/],
  ['scene="breakout"', '<pre>####\n#2x#</pre>', /line 2, column 3.*x/i],
  ['scene="breakout"', `<pre>${'2'.repeat(257)}</pre>`, /256/],
  ['', '<i data-role="boss"></i>', /data-role="boss".*player, enemy/],
  ['', '<i data-role="enemy" data-x="left"></i>', /data-x="left" is not a number/],
  ['', '<i data-role="wall"></i>'.repeat(2001), /2,000 child sprites/],
];

for (const lang of ['en', 'ja']) {
  test(`bad attributes and children are refused by name (${lang})`, async (t) => {
    const { page, problems } = await visit(t, '', { lang, init: handClock });
    for (const [attributes, children, expected] of REFUSALS) {
      await show(page, `<taco-game ${attributes}>${children}</taco-game>${tag('box')}`);
      assert.match(await failure(page), lang === 'en' ? expected : /[ぁ-ん]/);
    }
    await assertSecondPlays(page);
    assert.deepEqual(
      problems.filter((problem) => !problem.includes('404')),
      [],
    );
  });
}

test("an author's text is shown as text, and a long one stays in the box", async (t) => {
  const markup = '<img src=x onerror=alert(1)>';
  const { page } = await visit(t, `<taco-game scene="${markup}${'a'.repeat(3000)}"></taco-game>`, PHONE);
  assert.ok((await failure(page)).includes(markup));
  assert.equal(await page.locator('img').count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

const BAD_WASM = {
  missing: [(route) => route.fulfill({ status: 404 }), /HTTP 404.*uploaded/],
  blocked: [(route) => route.abort('blockedbyclient'), /Could not load.*Check the connection/],
  'an HTML page': [
    (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><h1>Welcome</h1>' }),
    /not WebAssembly.*Upload/,
  ],
  'cut short': [
    async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 5000) }),
    /not WebAssembly.*Upload/,
  ],
};
for (const [fault, [answer, expected]] of Object.entries(BAD_WASM)) {
  test(`wasm that is ${fault} is named by its address, and is tried again for the next game`, async (t) => {
    const { page, origin } = await visit(t, '');
    await page.route('**/*.wasm', answer);
    await show(page, tag('box'));
    const message = await failure(page);
    assert.match(message, expected);
    assert.match(message, new RegExp(`${origin}/assets/g/\\S+\\.wasm`));
    await page.unrouteAll();
    await show(page, tag('box'));
    assert.deepEqual(await page.evaluate(() => events), [{ name: 'taco-ready' }]);
  });
}

test('a picture that does not load is named, and the game still plays', async (t) => {
  const files = { '/blog/post/fine.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>' };
  const style = '--taco-enemy-image: url(fine.svg); --taco-player-image: url(typo.png)';
  const { page, origin } = await visit(t, tag('box', `style="${style}"`), { files, init: handClock });
  const notice = page.locator('[part=notice]');
  await notice.waitFor();
  const message = await notice.evaluate((box) => box.firstChild.textContent);
  assert.match(message, new RegExp(`^Could not load the picture ${origin}/blog/post/typo\\.png\\. Check the address`));
  assert.deepEqual(await page.evaluate(() => events), [{ name: 'taco-ready' }, { name: 'taco-error', message }]);
  await stageOf(page).click({ position: { x: 300, y: 10 } });
  assert.equal(await notice.isVisible(), false);
  await tap(page, 'ArrowRight');
  assert.ok((await travel(page, 1))[0] > 0);
});

test('an art folder that was not uploaded is named, in Japanese', async (t) => {
  const { page } = await visit(t, '', { lang: 'ja' });
  await page.route('**/art/*', (route) => route.fulfill({ status: 404 }));
  await show(page, tag('maze'));
  await page.locator('[part=notice]', { hasText: /^画像 \S+\/assets\/g\/art\/\S+ を読み込めません/ }).waitFor();
});

test("a CSP without 'wasm-unsafe-eval' is told so", async (t) => {
  const { page } = await visit(t, tag('box'), { headers: { 'content-security-policy': "script-src 'self'" } });
  assert.match(await failure(page), /Add 'wasm-unsafe-eval' to script-src/);
});

test('a browser without WebAssembly is told so', async (t) => {
  const { page } = await visit(t, tag('box'), { init: 'delete window.WebAssembly' });
  assert.match(await failure(page), /turn WebAssembly on/);
});

test('a game that runs out of memory stops alone, and a smaller count mends it', async (t) => {
  const { page } = await visit(t, `<taco-game scene="swarm" count="200000"></taco-game>${tag('box')}`, {
    init: handClock,
  });
  assert.match(await failure(page), /internal error.*unreachable.*Reload/);
  await assertSecondPlays(page);
  assert.equal(
    await page.evaluate(async () => (game.setAttribute('count', 20), await game.ready, game.state.scene)),
    'swarm',
  );
});

test('a trap in the middle of a frame stops that game alone', async (t) => {
  const { page, problems } = await visit(t, tag('box'), { init: `(${handClock})(); (${watchMemories})()` });
  await page.evaluate((html) => (document.body.insertAdjacentHTML('beforeend', html), games[1].ready), tag('box'));
  await stageOf(page).click();
  await page.keyboard.down('ArrowDown');
  await page.evaluate(() => {
    // Every pointer in the first game now leads out of its memory.
    const words = new Uint32Array(window.memories[0].deref().buffer);
    words.set(words.map((word) => (word > 0xffff ? 0x7fffff00 : word)));
  });
  await advance(page, 1);
  await page.keyboard.up('ArrowDown');
  assert.match(await failure(page), /internal error.*RuntimeError.*Reload/);
  assert.equal(await framesWanted(page), 0);
  await assertSecondPlays(page);
  await page.evaluate(() => (game.play(), game.step(), game.state, game.remove()));
  assert.deepEqual(problems, []);
});
