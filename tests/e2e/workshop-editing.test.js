// No tool changes more than its own field, whatever state the HTML is in, and what the editor offers works at once.

import assert from 'node:assert/strict';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { PHONE, ROOT, launch } from './harness.js';
import { openWorkshop, sample, seeded } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const EXAMPLES = (await readdir(join(ROOT, 'www/games'))).flatMap((name) => /(.*)\.html$/.exec(name)?.[1] ?? []);
const PICTURE = join(ROOT, 'tests/tiled/fixtures/parts/tall.png');
const GARDEN = ['tmx', 'tsx', 'svg'].map((type) => join(ROOT, `www/examples/garden.${type}`));

/** In the page: `setText(html)` and `getText()`, which don't wait for the preview. */
function addTextAccess() {
  const { view } = document.querySelector('#editor').shadowRoot.querySelector('.cm-content').cmTile.root;
  window.getText = () => view.state.doc.toString();
  window.setText = (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
  window.selected = () => [view.state.selection.main.from, view.state.selection.main.to];
}

/** What the tools say of each text: the message, and the part that its button selects. */
const complaints = (page, texts) =>
  page.evaluate(
    (texts) =>
      texts.map((text) => {
        window.setText(text);
        document.querySelector('#look-tab').click();
        const box = document.querySelector('#mend-first');
        if (box.hidden) return { message: '' };
        const message = box.querySelector('p').textContent;
        box.querySelector('button').click();
        const [from, to] = window.selected();
        return { message, from, part: text.slice(from, to) };
      }),
    texts,
  );

const DAMAGES = [
  [/"/g, ''],
  [/"/g, '”'],
  [/"/g, "'"],
  [/<\/\w+>/g, ''],
  [/<\/span>/g, '</span></span>'],
  [/<\/span>/g, '</div>'],
  [/>[^<>\n]*<\/span>/g, ' />'],
  [/>/g, ''],
  [/</g, ''],
  [/=/g, ''],
  [/ /g, ''],
  [/<span/g, '<!-- <span'],
  [/<span/g, '<div'],
  [/ data-\w+="[^"]*"/g, '$&$&'],
  [/\n/g, '\n<b>'],
  [/\n/g, '\n<!-- a note -->\n'],
  [/<\/span>/g, '<!-- a note --></span>'],
];

function damaged(html, random) {
  const [pattern, replacement] = DAMAGES[random(DAMAGES.length)];
  const matches = [...html.matchAll(pattern)];
  const { 0: text, index } = matches[random(matches.length)];
  return html.slice(0, index) + replacement.replaceAll('$&', text) + html.slice(index + text.length);
}

/**
 * In the page: uses each tool on `html`, even one that is switched off, as a late event could. Returns the name
 * of each, what it was aimed at, and the text afterwards.
 */
function useEachTool([html, choice]) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const one = (selector) => all(selector)[choice % all(selector).length];
  const fill = (input, value, type = 'input') => {
    Object.assign(input, { value }).dispatchEvent(new Event(type, { bubbles: true }));
    return input.name;
  };
  const press = (key) => one('#cells').dispatchEvent(new KeyboardEvent('keydown', { key }));
  const tools = {
    picture() {
      const kind = one('#kinds button:not([data-kind^="--"])');
      kind.click();
      all('#pictures button')
        .at(choice % 2 ? 0 : -1)
        .click();
      return kind.name.split(' ')[0];
    },
    colour: () => fill(one('#colours input'), '#123456'),
    card: () => fill(one('#card-words input'), 'A "new" <one> & more'),
    option: () => fill(one('#options input:not([type])'), '7'),
    caption: () => fill(one('#captions input'), '</span> & "new"'),
    paint: () => (press('ArrowRight'), press(' '), press('ArrowDown'), press('Delete')),
    resize: () => fill(one('#rows'), Number(one('#rows').value) + 1, 'change'),
    add: () => one('#add-button, #add-dialogue').click(),
  };
  const tabs = { picture: 'look', colour: 'look', paint: 'level', resize: 'level', add: 'rules' };
  return Object.entries(tools).flatMap(([name, use]) => {
    window.setText(html);
    one(`#${tabs[name] ?? 'words'}-tab`).click();
    const needs = { picture: '#kinds button:nth-child(2)', colour: '#colours input', caption: '#captions input' }[name];
    const isAbsent =
      tabs[name] === 'level' ? one('#painting').hidden : name !== 'add' && !one(needs ?? '#options input');
    if (isAbsent) return [];
    const target = use();
    one('#picker').close();
    return { name, target, text: window.getText() };
  });
}

/** For each tool, the text without that tool's field. It knows of one element on a line, or pixel art, and no parsing. */
const WITHOUT_FIELD = {
  picture: (html, role) =>
    html.replace(new RegExp(`<pre data-role="${role}"[^<]*</pre>.*|<[^<\\n]*data-role="${role}".*`, 'g'), ''),
  colour: (html) => html.replace(/ style="[^"\n]*"/, ''),
  card: (html, name) => html.replace(new RegExp(` ${name}="[^"\\n]*"`), ''),
  option: (html, name) => html.replace(new RegExp(` ${name}="[^"\\n]*"`), ''),
  caption: (html) => html.replace(/((?:data-(?:when|counter)=|<(?:p|button)\b)(?:[^">]|"[^"]*")*>)[^<]*/g, '$1'),
  paint: (html) => html.replace(/^[^<>\n{};]*\n/gm, '').replace(/ data-char="."/g, ''),
  resize: (html) => html.replace(/^[^<>\n{};]*\n/gm, ''),
};

/** Whether `after` is `before` with one whole element put in, on a new line. */
function isOneChildMore(before, after) {
  const length = after.length - before.length;
  return [...after.matchAll(/\n {2}<(span|button|div) /g)].some(
    ({ 1: name, index }) =>
      after.slice(0, index) + after.slice(index + length) === before &&
      after
        .slice(index, index + length)
        .trimEnd()
        .endsWith(`</${name}>`),
  );
}

test('no tool changes more than its own field, in examples that are damaged at random', async (t) => {
  const { page, start, html } = await openWorkshop(t, browser, '#start=box');
  await page.evaluate(addTextAccess);
  const random = seeded(Number(process.env.TACO_SEED ?? 19));
  const changedBy = new Set();
  for (const example of EXAMPLES) {
    await start(example);
    const whole = await html();
    for (let round = 0; round < Number(process.env.TACO_ROUNDS ?? 10); round++) {
      let before = whole;
      for (let damages = Math.min(round, 1 + (round % 2)); damages > 0; damages--) before = damaged(before, random);
      for (const { name, target, text } of await page.evaluate(useEachTool, [before, random(1000)])) {
        if (text === before) continue;
        changedBy.add(name);
        const about = `${name} (${target}) on ${example}, round ${round}`;
        if (name !== 'add') assert.equal(WITHOUT_FIELD[name](text, target), WITHOUT_FIELD[name](before, target), about);
        else assert.ok(isOneChildMore(before, text), about);
      }
    }
  }
  assert.deepEqual([...changedBy].sort(), ['add', ...Object.keys(WITHOUT_FIELD)].sort());
});

test('whichever quote or end tag of the catcher is left out, it is named at its place', async (t) => {
  const { page, html } = await openWorkshop(t, browser, '#start=catcher');
  await page.evaluate(addTextAccess);
  const whole = await html();
  const without = (at, length = 1) => whole.slice(0, at) + whole.slice(at + length);
  const attributes = [...whole.matchAll(/([\w-]+)="[^"]*"/g)];
  assert.ok(attributes.length >= 50);
  const ways = {
    closing: ({ 0: text, index }) => without(index + text.length - 1),
    opening: ({ 1: name, index }) => without(index + name.length + 1),
    curly: ({ 0: text, index }) => whole.slice(0, index + text.length - 1) + '”' + whole.slice(index + text.length),
  };
  for (const [way, damage] of Object.entries(ways)) {
    for (const [at, { message, from }] of (await complaints(page, attributes.map(damage))).entries()) {
      const { 0: text, 1: name, index } = attributes[at];
      assert.match(
        message,
        new RegExp(`${name} (has|needs) .*${way === 'curly' ? 'curly ' : ''}quote`),
        `${way}: ${text}`,
      );
      assert.equal(from, index, `${way}: ${text}`);
    }
  }
  const ends = [...whole.matchAll(/<\/([\w-]+)>/g)];
  const said = await complaints(
    page,
    ends.map(({ 0: text, index }) => without(index, text.length)),
  );
  for (const [at, { 1: name, index }] of ends.entries()) {
    assert.match(said[at].message, new RegExp(`This <${name}> is not closed`));
    assert.equal(said[at].from, whole.lastIndexOf(`<${name}`, index) + 1);
  }
});

test('the HTML’s other mistakes are named at their place, and what is sound is left in peace', async (t) => {
  const { page, write, mistakes } = await openWorkshop(t, browser, '#start=box');
  await page.evaluate(addTextAccess);
  const game = (inside) => `<taco-game scene="custom">\n${inside}\n<span data-role="b">b</span>\n</taco-game>`;
  const cases = [
    [await readFile(sample('curly-quote.html'), 'utf8'), /curly quote ”/, 'data-then="win”'],
    [await readFile(sample('second-data-then.html'), 'utf8'), /data-then is written twice/, 'data-then="win"'],
    [game('<span data-role="a" />'), /Write ><\/span>/, '/>'],
    [game('<span data-role=“a”></span>'), /curly quote “/, 'data-role=“a”'],
    [game('<span data-when=score > 9" data-then="win"></span>'), /data-when needs a quote/, 'data-when=score'],
    [game('<span data-when="tap" data-then=win, a = 1"></span>'), /data-then needs a quote/, 'data-then=win,'],
    [game('<span data-role="a"</span>'), /has no > at its end/, '<span'],
    [game('<span data-role="a"></span'), /has no > at its end/, '</span'],
    [game('<span data-role="a"></span></span>'), /no <span> to close/, '</span>'],
    [game('<span data-role="a"></span></div>'), /no <div> to close/, '</div>'],
    [game('<span data-role="a">\n<span data-role="c"></span></span>'), /<span> is not closed/, 'span'],
    [game('<span data-role="a" title="say "hi" now"></span>'), /write &quot;/, 'h'],
    [game('<pre>\n..P\n'), /<pre> is not closed/, 'pre'],
    [game('<p>Your browser can’t play this.'), /<p> is not closed/, 'p'],
    [game('<!-- later'), /comment is not closed/, '<!'],
    [game('<td>'), /allows no <td> here/, '<td>'],
    [game('<pre>\n< > & <<.\n</pre><p>One<p>Two</p><br/><svg><path d="M0 0"/></svg><i a=b c=\'"\'></i>'), /^$/],
    [`<!doctype html><html><body>${game('<span data-when="a < 1" data-char="="></span>')}</body></html>`, /^$/],
  ];
  for (const [at, { message, part }] of (
    await complaints(
      page,
      cases.map(([text]) => text),
    )
  ).entries()) {
    assert.match(message, cases[at][1]);
    assert.equal(part, cases[at][2], message);
  }
  await write(cases[1][0]);
  assert.deepEqual(
    [(await mistakes()).length, await page.locator('.culprit').allInnerTexts()],
    [1, ['data-then="win"']],
  );
});

test('the word that the game refuses is the one that is underlined', async (t) => {
  const { page, write, mistakes } = await openWorkshop(t, browser, '#start=box');
  const cases = [
    ['<span data-when="start" data-then="score + 1 sound coin"></span>', 'sound'],
    ['<span data-when="start" data-then="remove 🍡, remvoe 🍡"></span>', 'remvoe'],
    ['<span data-when="score &gt; 1 and scor &lt; 9" data-then="win"></span>', 'scor'],
    ['<span data-rol="star" data-x="9">⭐</span>', 'data-rol="star"'],
    ['<span data-role="star" data-x="9" data-edge="rap">⭐</span>', 'rap'],
  ];
  for (const [child, word] of cases) {
    await write(`<taco-game scene="custom">\n<span data-role="🍡" data-x="9"></span>\n${child}\n</taco-game>`);
    const message = (await mistakes()).join();
    assert.doesNotMatch(message, /Child \d/);
    assert.deepEqual(await page.locator('.culprit').allInnerTexts(), [word], `${child}: ${message}`);
  }
});

test('an end tag is there once, whether it is typed or not', async (t) => {
  const { page, write, html } = await openWorkshop(t, browser, '#start=box');
  await write('<taco-game scene="box">\n\n</taco-game>');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type('<span title="a > b">x<b>y</b></span><br><i>z');
  assert.equal(await html(), '<taco-game scene="box">\n<span title="a > b">x<b>y</b></span><br><i>z</i>\n</taco-game>');
});

test('a backdrop and a background colour leave each other alone', async (t) => {
  const { page, tab, drop, html, opening } = await openWorkshop(t, browser, '#start=box', { headers: {} });
  const background = async () => /--taco-background: ([^"]*)/.exec(await html())?.[1];
  await tab('look');
  await page.getByLabel('Background', { exact: true }).fill('#112233');
  await opening(() => drop('[data-kind="--taco-background"]', [PICTURE]));
  assert.equal(await background(), 'url(tall.png) center / cover #112233');
  await page.getByLabel('Background', { exact: true }).fill('#445566');
  assert.equal(await background(), 'url(tall.png) center / cover #445566');
  await page.getByRole('button', { name: 'Reset: Background' }).click();
  assert.equal(await background(), 'url(tall.png) center / cover');
  await page.click('#undo');
  await page.getByRole('button', { name: 'Backdrop' }).click();
  await page.click('#usual-picture');
  assert.equal(await background(), '#445566');
});

test('painting leaves titles, comments and other levels as they were, and never joins two levels', async (t) => {
  const { page, write, tab, cell, html, mistakes } = await openWorkshop(t, browser, '#start=box');
  const kinds = ['wall #', 'goal .', 'crate $', 'player @'].map((kind) =>
    kind.replace(/(\w+) (.)/, '<span data-role="$1" data-char="$2"></span>'),
  );
  const game = (grid) => `<taco-game scene="custom">\n${kinds.join('\n')}\n<pre>\n${grid}\n</pre>\n</taco-game>`;
  const paint = async (brush, column, row) => {
    await tab('level');
    await page.getByRole('radio', { name: brush }).check();
    await cell(column, row).then(({ x, y }) => page.mouse.click(x, y));
  };
  const second = 'Title: Second\n#####\n#@-.#\n#####';
  await write(game(`Title: First\n  ######\n  #@ $.# <!-- mine -->\n  ######\n\n${second}`));
  await paint('crate', 2, 1);
  assert.equal(await html(), game(`Title: First\n  ######\n  #@$$.#<!-- mine -->\n  ######\n\n${second}`));
  assert.deepEqual(await mistakes(), []);

  await write(game('  #@.\n; A note\n  ###\n\n  @.#'));
  await paint('wall', 1, 0);
  assert.equal(await html(), game('  ##.\n; A note\n  ###\n</pre>\n<pre>\n\n  @.#'));

  await write('<taco-game scene="maze" level="P.G/---/P,o,G/---/G.P"></taco-game>');
  await paint('Pearl', 1, 0);
  await page.getByRole('button', { name: 'Level 3' }).click();
  await page.getByRole('button', { name: 'Remove it' }).click();
  assert.equal(await html(), '<taco-game scene="maze" level="PoG/---/P,o,G"></taco-game>');
});

test('painting over the player is pointed out', async (t) => {
  const { page, write, tab, cell, mistakes } = await openWorkshop(t, browser, '#start=box');
  await write(`<taco-game scene="custom">
<span data-role="hero" data-char="P" data-steer="xy"></span><span data-role="wall" data-char="#" data-solid></span>
<pre>\n#P..#\n</pre></taco-game>`);
  await tab('level');
  await cell(1, 0).then(({ x, y }) => page.mouse.click(x, y));
  assert.match((await mistakes()).join(), /Level 1 has no hero.*write P/);
});

test('a map that is dropped on the preview plays, without the last map’s walls', async (t) => {
  const { page, write, drop, opening, html, mistakes } = await openWorkshop(t, browser, '#start=box', { headers: {} });
  await write('<taco-game scene="village" src="old.tmx" walls="Old" seed="4"></taco-game>');
  await page.setInputFiles('#choose-files', GARDEN.slice(1));
  await page.getByText('There is no map among these yet').waitFor();
  await opening(() => drop('#preview iframe', [GARDEN[0]]));
  assert.deepEqual(
    [await html(), await mistakes()],
    ['<taco-game scene="village" src="garden.tmx" seed="4"></taco-game>', []],
  );
  assert.equal(page.context().pages().length, 1);
});

test('on a phone, warnings leave the game in view, and brushes have names', async (t) => {
  const { page, write, game, mistakes } = await openWorkshop(t, browser, '#start=maze', PHONE);
  await page.tap('#level-tab');
  assert.ok(
    await page
      .locator('#brushes')
      .getByText('Pearl')
      .evaluate((label) => parseFloat(getComputedStyle(label).fontSize) > 10),
  );
  await write('<taco-game scene="box" src="a.txt" walls="b" loop hedding="c"></taco-game>');
  assert.ok((await mistakes()).length > 2);
  for (const step of ['closed', 'open']) {
    const [shown, warnings] = [await game.boundingBox(), await page.locator('#warnings').boundingBox()];
    assert.ok(warnings.y >= shown.y + shown.height && shown.height > 150, step);
    await page.tap('#warning-count');
  }
});

for (const [width, height] of [
  [640, 360],
  [800, 360],
  [915, 412],
]) {
  test(`on a phone held sideways, ${width}×${height}, the game is beside the tools, and a touch makes it large`, async (t) => {
    const { page, game } = await openWorkshop(t, browser, '#start=catcher', { ...PHONE, viewport: { width, height } });
    const [stage, key] = [game.locator('[part=stage]'), game.locator('[data-key=left]')];
    const [small, tools] = [await stage.boundingBox(), await page.locator('#look').boundingBox()];
    assert.ok(small.width > 220 && small.x > tools.x + tools.width, JSON.stringify(small));
    await stage.tap();
    await page.locator('#look').waitFor({ state: 'hidden' });
    await key.tap({ trial: true });
    const [large, left] = [await stage.boundingBox(), await key.boundingBox()];
    assert.ok(large.width > 280 && large.y + large.height <= height, JSON.stringify(large));
    assert.ok(left.x + left.width <= large.x || left.y >= large.y + large.height, JSON.stringify([large, left]));
    await page.getByRole('tab', { name: 'Words' }).tap();
    await page.getByLabel('Title').waitFor();
  });
}
