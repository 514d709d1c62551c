// An export does what the preview did and no more, and is a good guest wherever it is pasted.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import MarkdownIt from 'markdown-it';
import { ROOT, STRICT_CSP, launch } from './harness.js';
import { onPath } from './installed.js';
import { SECRET, notedPictures, photos as makePhotos } from './workshop-pictures.js';
import { file, fromDisk, fromZip, openWorkshop, played, post, sample, storedFiles, unpacked } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const WORDPRESS = '/usr/share/wordpress';
const TALL = await readFile(join(ROOT, 'tests/tiled/fixtures/parts/tall.png'));
const GARDEN = Object.fromEntries(
  await Promise.all(
    ['garden.tmx', 'garden.tsx', 'garden.svg'].map(async (name) => [
      name,
      await readFile(join(ROOT, 'www/examples', name)),
    ]),
  ),
);
const PLAYER = '<span data-role="player" data-x="9" data-y="9" data-steer="x"></span>';
const custom = (inside, attributes = '') => `<taco-game scene="custom" seed="1"${attributes}>\n${inside}\n</taco-game>`;

/** The workshop, with `load(html, files)` to open a game from a zip, and `form(name)` to choose what is pasted. */
async function workshop(t, address = '#start=box') {
  const shop = await openWorkshop(t, browser, address, { headers: {} });
  const load = async (html, files = {}) => {
    const zip = zipSync(
      {
        ...files,
        'index.html': Buffer.from(`<!-- taco-game workshop 1: begin -->\n${html}\n<!-- taco-game workshop: end -->`),
      },
      { level: 0 },
    );
    await shop.opening(() => shop.page.setInputFiles('#open-file', file('game.zip', zip)));
    await shop.tab('share');
  };
  return { ...shop, load, form: (name) => shop.page.locator(`[name=form][value=${name}]`).check() };
}

const inLink = (link) => JSON.parse(inflateSync(Buffer.from(link.split('.').at(-2), 'base64url')));
const linkTo = (html, files) => `#game=1.${deflateSync(JSON.stringify({ html, files })).toString('base64url')}.0`;
const embeddedIn = (text) => [...text.matchAll(/base64,([\w+/=]+)/g)].map(([, data]) => Buffer.from(data, 'base64'));

/** The size and the first pixel of a picture, as Chromium decodes it. */
const measure = (page, bytes) =>
  page.evaluate(async (bytes) => {
    const data = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([data]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { size: [image.width, image.height], corner: [...context.getImageData(0, 0, 1, 1).data] };
  }, Buffer.from(bytes).toString('base64'));

test('only pixels leave, at the size needed, whatever the format and however the picture is named', async (t) => {
  const { page, load, copy, download, form, mistakes, saved } = await workshop(t);
  const made = await page.evaluate(notedPictures, SECRET);
  const files = Object.fromEntries(Object.entries(made).map(([name, data]) => [name, Buffer.from(data, 'base64')]));
  files['.hidden.png'] = files['noted.png'];
  files['small.jfif'] = await readFile(sample('photo.jpg'));
  const kind = (name) =>
    `<img data-role="k${name.replace(/\W/g, '')}" data-x="9" data-w="40" data-h="30" src="${name}">`;
  await load(
    custom(`${PLAYER}
${['turned.jpg', 'large.webp', 'moving.gif', 'drawing.svg'].map((name) => kind(name)).join('\n')}
<img data-role="a" data-x="9" srcset="noted.png 1x,.hidden.png 2x">
<span data-role="b" data-x="9"><svg viewBox="0 0 9 9"><image href="small.jfif" width="9" height="9"/></svg></span>
<img data-role="c" data-x="9" src="data:image/jpeg;base64,${files['small.jfif'].toString('base64')}">`),
    files,
  );
  assert.deepEqual(await mistakes(), []);
  for (const bytes of Object.values(files)) assert.ok(bytes.includes(SECRET));

  const zip = await unpacked(await download('download-zip'), '');
  const link = inLink(await copy('link'));
  const texts = [
    await copy('tag'),
    await readFile(await download('download-file'), 'utf8'),
    link.html,
    String(Buffer.from(zip['index.html'])),
  ];
  await form('pen');
  texts.push(await copy('pen-html'));
  const linked = Object.values(link.files).map((data) => Buffer.from(data, 'base64'));
  for (const bytes of [...Object.values(zip), ...linked, ...texts.flatMap(embeddedIn)])
    assert.equal(Buffer.from(bytes).includes(SECRET), false);
  assert.deepEqual(Object.keys(link.files).sort(), Object.keys(files).sort());
  assert.equal(embeddedIn(texts.at(-1)).length, 8);

  // Its EXIF says to turn it, so that the red corner is at the top left.
  const turned = await measure(page, zip['turned.jpg']);
  assert.deepEqual(turned.size, [160, 213]);
  assert.ok(turned.corner[0] > 200 && turned.corner[2] < 60, String(turned.corner));
  assert.deepEqual((await measure(page, zip['large.webp'])).size, [160, 120]);
  assert.deepEqual(await measure(page, zip['noted.png']), await measure(page, files['noted.png']));
  const frames = await page.evaluate(
    async (data) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(data), type: 'image/gif' });
      await decoder.tracks.ready;
      await decoder.completed;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...zip['moving.gif']],
  );
  assert.equal(frames, 2);
  assert.match(
    String(Buffer.from(zip['drawing.svg'])),
    /^<svg [^>]*viewBox="0 0 4 3"[^>]*><defs><rect id="r"[^>]*\/><\/defs><use href="#r"\/><\/svg>$/,
  );
  await saved();
  assert.equal((await page.evaluate(storedFiles))['turned.jpg'], made['turned.jpg'], 'the draft keeps the original');
});

test('a link holds three photos, or names the file that is to blame', async (t) => {
  const { page, tab, copy, opening, mistakes, game, load } = await workshop(t, '#start=catcher');
  const photos = await page.evaluate(makePhotos);
  await tab('look');
  for (const [index, kind] of ['player', 'mochi', '--taco-background'].entries()) {
    const bytes = Buffer.from(photos[index], 'base64');
    assert.ok(bytes.length > 500_000);
    await page.click(`[data-kind="${kind}"]`);
    await opening(() => page.setInputFiles('#picture-file', file(`IMG_${index}.JPG`, bytes)));
  }
  await tab('share');
  const link = await copy('link');
  assert.ok(link.length <= 8000);
  assert.match(
    await page.innerText('#link-advice'),
    /127\.0\.0\.1 is on your own computer.*cut a message at 2,000.*smaller copies/,
  );
  await opening(() => page.goto(link));
  assert.deepEqual(await mistakes(), []);
  const width = await game
    .locator('img[data-role=player]')
    .first()
    .evaluate((image) => image.decode().then(() => image.naturalWidth));
  assert.ok(width >= 56, `the player is drawn 56 px wide, from ${width}`);

  // CSS shows this one at its own size, so it can't be made smaller.
  await load(`${custom(PLAYER)}<style>taco-game { background: url(wall.jpg) }</style>`, {
    'wall.jpg': Buffer.from(photos[0], 'base64'),
  });
  await page.getByText('wall.jpg takes the most room').waitFor();
});

const ACTIVE = [
  '<script>ran(1)</script>',
  '<a href="java&#115;cript:ran(2)">a link</a>',
  '<meta http-equiv="refresh" content="0; url=/elsewhere">',
  '<base href="/elsewhere/">',
  '<svg onload="ran(3)"><script>ran(4)</script><a><animate attributeName="href" values="javascript:ran(5)"/></a></svg>',
  '<iframe srcdoc="<script>parent.ran(6)</script>"></iframe>',
  '<noscript><p title="</noscript><img src=x onerror=ran(7)>">',
  '<<script></script>img src=x onerror=ran(8)>',
  '<body onload="ran(9)">',
  '<style onload="ran(10)">@import "/elsewhere.css"; @\\69mport "/elsewhere.css";</style>',
  '<form action="/elsewhere"><button>Go</button></form><object data="/elsewhere"></object>',
  '<details open ontoggle="ran(11)" data-workshop-at="0"></details>',
  '<template><img src=x onerror="ran(12)"></template>',
  '<style>a::after { content: "a" } b { x: </**//style><img src=x onerror=ran(13)> }</style>',
];

test('nothing that can run is exported until the author has seen it and ticked it', async (t) => {
  const borrowed = (await readFile(sample('borrowed-script.html'), 'utf8')).replace('missing.png', 'data:,');
  const source = borrowed + ACTIVE.join('\n');
  const { page, tab, copy, download, form, html, settled } = await workshop(t, linkTo(source));
  await tab('share');
  const init = () => (window.ran = (number) => (window.runs = [...(window.runs ?? []), number]));
  const effects = async ({ page, requests }) => {
    await page.evaluate(() => game.ready);
    const found = await page.evaluate(() => [
      ...(window.runs ?? []),
      ...(window.borrowedScriptRan ? ['borrowed'] : []),
      ...[...document.querySelectorAll('[href*="script:"], [values], base, form, object, iframe')]
        .filter((element) => element.localName !== 'animate' || element.hasAttribute('attributeName'))
        .map(({ outerHTML }) => outerHTML),
    ]);
    return [...found, ...requests.filter((path) => path.includes('elsewhere'))];
  };
  const pasted = async (text) => effects(await post(t, browser, text, { init }));
  assert.deepEqual(await pasted(await copy('tag')), []);
  await page.getByText('What is not ticked under “Scripts and the like” was left out').waitFor();
  assert.deepEqual(await pasted(await readFile(await download('download-file'), 'utf8')), []);
  const files = await unpacked(await download('download-zip'), '/g/');
  assert.deepEqual(await effects(await post(t, browser, '', { files, init, path: '/g/index.html' })), []);
  assert.doesNotMatch(inLink(await copy('link')).html, /borrowedScriptRan|ran\(1\)/);
  await form('pen');
  assert.deepEqual(await pasted(`${await copy('pen-html')}<script>${await copy('pen-js')}</script>`), []);
  assert.equal(await html(), source);

  await form('tag');
  await page.getByLabel('onerror="window.borrowedScriptRan = true"').check();
  await page.getByLabel('<script>ran(1)</script>').check();
  await page.reload();
  await settled();
  assert.deepEqual(await pasted(await copy('tag')), [1, 'borrowed']);
});

test('no carried file replaces the engine’s, or leaves under a name that a server would run', async (t) => {
  const { page, tab, download, opening, game } = await workshop(t);
  const level = Buffer.from('P.o.G').toString('base64');
  const drawing = '<svg xmlns="http://www.w3.org/2000/svg" id="theirs"/>';
  const html = `<taco-game scene="maze" src="taco-game.js" seed="1" style="--taco-pearl-image: url(shell.php); --taco-enemy-image: url(art/taco.svg)"></taco-game>`;
  const files = { 'taco-game.js': level, 'shell.php': TALL.toString('base64'), 'art/taco.svg': btoa(drawing) };
  await opening(() => page.evaluate((hash) => (location.hash = hash), linkTo(html, files)));
  const expected = await played(game);
  await tab('share');
  const zip = await download('download-zip');
  const entries = await unpacked(zip, '');
  for (const path of ['taco-game.js', 'art/taco.svg'])
    assert.ok((await readFile(join(ROOT, 'dist', path))).equals(entries[path]), path);
  assert.deepEqual(
    Object.keys(entries)
      .filter((name) => name.startsWith('files/'))
      .sort(),
    ['files/art/taco.svg', 'files/shell-php.png', 'files/taco-game-js.json'],
  );
  for (const copy of [await fromZip(t, browser, zip), await fromDisk(t, browser, await download('download-file'))])
    assert.deepEqual([await played(copy.game), copy.problems], [expected, []]);
});

test('HTML that is left open is never exported into a page', async (t) => {
  const { page, write, tab } = await workshop(t);
  const cases = [
    [await readFile(sample('curly-quote.html'), 'utf8'), /line 3 .*curly quote/],
    [`${custom(PLAYER)}\n<style>a { color: red }`, /line 4 .*<style> is not closed/],
    [`${custom(PLAYER)}</div>`, /no <div> to close/],
  ];
  page.on('download', () => assert.fail('It was downloaded.'));
  for (const [html, message] of cases) {
    await write(html);
    await tab('share');
    for (const button of ['#copy-tag', '#download-file', '#download-zip']) {
      await page.click(button);
      await page.locator(`.way:has(${button}) .news`).getByText(message).waitFor();
    }
    assert.equal(await page.inputValue('#tag'), '');
  }
});

test('any mix of exports shares a page, each with its own files and styles', async (t) => {
  const { page, load, copy, download, game } = await workshop(t);
  const sky = (colour, turn) =>
    `${custom(PLAYER, ' class="sky"')}<style>.sky, p { color: ${colour}; animation: glow 1s paused } body { margin: 77px }
@media (width > 1px) { :root .sky { --turn: ${turn} } } @keyframes glow { from { opacity: 0.${turn} } }</style>`;
  const village = '<taco-game scene="village" src="garden.tmx" seed="1"></taco-game>';
  const narrower = Buffer.from(String(GARDEN['garden.tmx']).replace(/(<object [^>]*x=")\d+/, '$1128'));
  const games = [
    [sky('rgb(1, 2, 3)', 5)],
    [village, GARDEN],
    ['<taco-game scene="snow" seed="1"></taco-game>'],
    [village, { ...GARDEN, 'garden.tmx': narrower }],
    ['<taco-game scene="maze" seed="1"></taco-game>'],
    [sky('rgb(4, 5, 6)', 7)],
    ['<taco-game scene="breakout" seed="1"></taco-game>'],
  ];
  const [exports, files] = [[], {}];
  for (const [index, given] of games.entries()) {
    await load(...given);
    await page.fill('#folder', '');
    const [expected, whole] = [await played(game), await copy('tag')];
    await page.fill('#folder', `/games/${index}/`);
    exports.push({ expected, whole, short: await copy('tag') });
    Object.assign(files, await unpacked(await download('download-zip'), `/games/${index}/`));
  }
  assert.notDeepEqual(exports[1].expected, exports[3].expected);

  for (const forms of [['whole'], ['short'], ['short', 'whole'], ['whole', 'short']]) {
    const html = `${exports.map((tags, index) => tags[forms[index % forms.length]]).join('\n')}<p>The end</p>`;
    const front = await post(t, browser, html, { files });
    for (const [index, { expected }] of exports.entries())
      assert.deepEqual(await played(front.page.locator('taco-game').nth(index)), expected, `${forms}: game ${index}`);
    const styles = await front.page.evaluate(() =>
      [...document.querySelectorAll('.sky, body > p')]
        .map((element) => getComputedStyle(element))
        .map((style) => [style.color, style.getPropertyValue('--turn'), style.opacity]),
    );
    assert.deepEqual(styles, [
      ['rgb(1, 2, 3)', '5', '0.5'],
      ['rgb(4, 5, 6)', '7', '0.7'],
      ['rgb(0, 0, 0)', '', '1'],
    ]);
    assert.equal(await front.page.evaluate(() => getComputedStyle(document.body).margin), '8px');
    await front.page.waitForLoadState('networkidle');
    assert.deepEqual(front.problems, [], String(forms));
    await front.page.close();
  }
  const strict = await post(t, browser, exports[2].short + exports[4].short, {
    files,
    headers: { 'content-security-policy': STRICT_CSP },
  });
  assert.deepEqual([await played(strict.page.locator('taco-game').last()), strict.problems], [exports[4].expected, []]);
});

const wordPress = {
  skip: !(onPath('php') && existsSync(WORDPRESS)) && 'wordpress or php-cli is not installed',
  render: (input) =>
    execFileSync('php', [join(ROOT, 'tests/e2e/wordpress.php'), WORDPRESS], {
      input,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    }),
};

const BLOGS = {
  'WordPress’s classic editor': wordPress,
  'WordPress’s Custom HTML block': {
    ...wordPress,
    render: (text) =>
      wordPress.render(text.replace(/\n\n([^]*)\n\n(.*)$/, '\n<!-- wp:html -->\n$1\n<!-- /wp:html -->\n<p>$2</p>')),
  },
  Markdown: { render: (text) => new MarkdownIt({ html: true, typographer: true }).render(text) },
};

for (const [name, { skip, render }] of Object.entries(BLOGS)) {
  test(`tags play after ${name}, and the post goes on after them`, { skip }, async (t) => {
    const { page, start, load, tab, copy, download, game } = await workshop(t);
    const awkward = `${custom(
      `<img data-role="player" data-char="P" data-steer="xy" src="a&amp;b.png">\n\n    <span data-role="wall" data-char="&amp;" data-solid></span>
<!-- wp:more -->\n<span data-when="score > 9" data-then="win"></span>\n<pre>\nP..&amp;\n\n....\n</pre>`,
      ' heading="1 < 2 &amp; 3 > 2"',
    )}\n\n<style>\ntaco-game {\n\n  & > img { opacity: 0.5 }\n}\n</style>`;
    const openers = [
      () => start('platformer'),
      () => load('<taco-game scene="village" src="garden.tmx" seed="1"></taco-game>', GARDEN),
      () => load(awkward, { 'a&b.png': TALL }),
    ];
    for (const [index, opener] of openers.entries()) {
      await opener();
      await tab('words');
      await page.getByLabel('Seed').fill('3');
      await tab('share');
      for (const folder of ['', '/g/']) {
        await page.fill('#folder', folder);
        const text = render(`Before "it".\n\n${await copy('tag')}\n\nThe end.`);
        assert.match(text, /(&#8220;|“)it/, 'the filters have run');
        const blog = await post(t, browser, text, {
          files: folder ? await unpacked(await download('download-zip'), folder) : {},
        });
        await game.evaluate((game) => game.reset());
        assert.deepEqual(
          [await played(blog.page.locator('taco-game')), blog.problems],
          [await played(game), []],
          `${index} ${folder}`,
        );
        assert.equal(await blog.page.locator('body > p').last().innerText(), 'The end.');
        if (index === 2)
          assert.equal(
            await blog.page
              .locator('taco-game img')
              .last()
              .evaluate((image) => getComputedStyle(image).opacity),
            '0.5',
          );
        await blog.page.close();
      }
    }
  });
}

test(
  'Japanese names survive unzip, and zips that systems make',
  { skip: !(onPath('unzip') && onPath('zip')) && 'zip or unzip is not installed' },
  async (t) => {
    const { page, load, download, opening, mistakes } = await workshop(t);
    const html = custom('<img data-role="player" data-x="9" src="絵/ねこ.png">');
    await load(html, { '絵/ねこ.png': TALL });
    const zip = await download('download-zip');
    const options = { cwd: dirname(zip), env: { ...process.env, LC_ALL: 'C.UTF-8' } };
    execFileSync('unzip', ['-q', zip, '-d', 'out'], options);
    assert.deepEqual(await readdir(join(options.cwd, 'out/絵')), ['ねこ.png']);
    assert.ok(TALL.equals(await readFile(join(options.cwd, 'out/絵/ねこ.png'))));

    execFileSync('zip', ['-qr', 'again.zip', 'out'], options);
    // Japanese Windows writes Shift JIS, and macOS decomposed UTF-8. Neither marks it.
    const renamed = (name) => {
      const placeholder = 'x'.repeat(name.length);
      const bytes = Buffer.from(
        zipSync({ 'index.html': Buffer.from(html.replace('絵/ねこ', 'ねご')), [placeholder]: TALL }, { level: 0 }),
      );
      for (let at; (at = bytes.indexOf(placeholder)) >= 0;) name.copy(bytes, at);
      return bytes;
    };
    const zips = [
      await readFile(join(options.cwd, 'again.zip')),
      renamed(Buffer.from('82cb82b22e706e67', 'hex')),
      renamed(Buffer.from('ねご.png'.normalize('NFD'))),
    ];
    for (const bytes of zips) {
      await opening(() => page.setInputFiles('#open-file', file('game.zip', bytes)));
      assert.deepEqual(await mistakes(), []);
    }
  },
);

test('a Pen is in the game’s language, and fits the frame that shows it', async (t) => {
  const { tab, form, copy } = await workshop(t, '?lang=ja#start=shooter');
  await tab('share');
  await form('pen');
  const panes = `${await copy('pen-html')}<script>${await copy('pen-js')}</script>`;
  const { page } = await post(t, browser, panes, { viewport: { width: 640, height: 320 } });
  await page.evaluate(() => game.ready);
  assert.match(await page.locator('taco-game [part=card]').innerText(), /スペース|キー|クリック/);
  await page.waitForFunction(
    () => game.getBoundingClientRect().top >= -1 && game.getBoundingClientRect().bottom <= innerHeight + 1,
  );
});
