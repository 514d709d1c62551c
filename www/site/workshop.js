// The workshop: turns its form into a running game, and into the HTML that embeds the same game.

import { keepFitted } from '../embed/fit.js';
import { chosen, dropped } from './picked.js';
import { SCENES } from './samples.js';
import { Shelf, asUrlPath } from './shelf.js';
import { asIframe, asTag } from './snippet.js';

const OPTIONS = ['width', 'height', 'speed', 'count', 'seed', 'walls'];
/** The width that an iframe is offered at, unless its game is narrower. */
const COLUMN = 640;

const form = /** @type {HTMLFormElement} */ (document.querySelector('.bench'));
/** @type {Record<string, any>} */
const fields = form.elements;
const game = /** @type {HTMLElement} */ (form.querySelector('taco-game'));
const shelf = new Shelf();
/** @type {Record<string, string>} What has been typed for each scene. */
const drafts = {};

/**
 * Writes news in both languages, so that it follows the switch.
 * @param {string} id
 * @param {string[]} words English, then Japanese. With neither, it clears the news.
 */
function tell(id, ...words) {
  const spans = words.map((textContent, index) => Object.assign(document.createElement('span'), { lang: index ? 'ja' : 'en', textContent }));
  document.getElementById(id)?.replaceChildren(...spans);
}

const playsMap = () => fields.scene.value === 'village' && shelf.maps.length > 0;

function showControls() {
  const scene = fields.scene.value;
  const groups = new Set([scene, ...SCENES[scene].uses]);
  if (shelf.size) groups.add('files');
  if (playsMap()) groups.add('map').delete('grid');
  for (const element of form.querySelectorAll('[data-when]')) {
    element.toggleAttribute('hidden', !groups.has(element.getAttribute('data-when')));
  }
}

/** @returns {import('./snippet.js').Design} What the controls on show ask for. */
function readDesign() {
  const shown = (/** @type {string} */ name) => (fields[name].closest('[hidden]') ? '' : fields[name].value);
  /** @type {Record<string, string>} */
  const attributes = { scene: fields.scene.value };
  if (playsMap()) attributes.src = asUrlPath(fields.map.value.replace(/.*\//, ''));
  for (const name of OPTIONS) {
    if (shown(name).trim()) attributes[name] = shown(name).trim();
  }
  if (fields.inspect.checked) attributes.inspect = '';
  return { attributes, level: shown('level').trimEnd() };
}

/** @param {import('./snippet.js').Design} design */
function play({ attributes, level }) {
  Object.assign(game, { [Symbol.for('taco.given')]: playsMap() ? shelf : undefined });
  /** @type {Record<string, string>} */
  const wanted = playsMap() ? { ...attributes, src: shelf.srcOf(fields.map.value) } : attributes;
  for (const name of ['scene', 'src', 'inspect', ...OPTIONS]) {
    if (!(name in wanted)) game.removeAttribute(name);
    else if (game.getAttribute(name) !== wanted[name]) game.setAttribute(name, wanted[name]);
  }
  if (game.textContent === level) return;
  game.replaceChildren(...(level ? [Object.assign(document.createElement('pre'), { textContent: level })] : []));
}

/** The size of a frame that the game fills exactly. */
function frameSize() {
  const stage = game.shadowRoot?.querySelector('[part=stage]');
  if (!(stage instanceof HTMLElement)) return { width: COLUMN, height: COLUMN };
  const [across, down] = getComputedStyle(stage).aspectRatio.split('/').map(Number);
  const width = Math.min(COLUMN, Math.round(across));
  return { width, height: Math.ceil((width * down) / across) + game.offsetHeight - stage.offsetHeight };
}

function writeHtml() {
  const [design, home] = [readDesign(), fields.home.value.trim()];
  const html = fields.form.value === 'tag' ? asTag(design, home) : asIframe(design, home, frameSize());
  if (html === fields.html.value) return;
  fields.html.value = html;
  tell('copy-news');
}

function update() {
  const scene = fields.scene.value;
  const draft = drafts[scene] ?? SCENES[scene].level?.join('\n') ?? '';
  if (fields.level.value !== draft) fields.level.value = draft;
  showControls();
  play(readDesign());
  writeHtml();
}

/** @param {import('./picked.js').Picked[] | Promise<import('./picked.js').Picked[]>} picked */
async function addFiles(picked) {
  try {
    await shelf.add(await picked);
  } catch {
    return tell('file-news', 'Those files could not be read. Try choosing them again.', 'ファイルを読めませんでした。もう一度選んでください。');
  }
  const [count, previous, [newest]] = [shelf.size, fields.map.value, shelf.maps];
  const keep = !(await picked).some(([path]) => path.normalize() === newest);
  fields.map.replaceChildren(...shelf.maps.map((path) => new Option(path, path, false, keep && path === previous)));
  if (newest) {
    fields.scene.value = 'village';
    tell('file-news', `Files added: ${count}.`, `追加したファイル: ${count} 個`);
  } else {
    tell('file-news', 'There is no map among these yet. Add a .tmx, .tmj or .json map.', 'マップがまだありません。.tmx、.tmj、.json のマップを追加してください。');
  }
  update();
}

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', ({ target }) => {
  if (target === fields.level) drafts[fields.scene.value] = fields.level.value;
  update();
});
game.addEventListener('taco-ready', writeHtml);

for (const input of [fields.files, fields.folder]) {
  input.addEventListener('change', () => {
    addFiles(chosen(input.files));
    // So that the same file can be chosen again, once it has been edited.
    input.value = '';
  });
}

// Anywhere on the page, since a drop that missed would replace the page with the file.
for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    form.classList.toggle('dragging', type === 'dragover');
    if (type !== 'drop') return;
    addFiles(dropped(event.dataTransfer));
    game.scrollIntoView({ block: 'nearest' });
  });
}

fields.forget.addEventListener('click', () => {
  shelf.clear();
  tell('file-news');
  fields.files.focus();
  update();
});

document.addEventListener('securitypolicyviolation', ({ blockedURI }) => {
  if (!blockedURI.startsWith('blob')) return;
  shelf.blockBlobs();
  tell(
    'file-news',
    'This site’s host blocks SVG images and walk sheets from your device. They will work in your own page.',
    'このサイトのサーバーの設定により、端末内の SVG 画像と歩行シートは表示できません。自分のページでは表示されます。',
  );
  update();
});

fields.copy.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(fields.html.value);
    tell('copy-news', 'Copied.', 'コピーしました。');
  } catch {
    // Plain HTTP has no clipboard.
    fields.html.focus();
    fields.html.select();
    tell('copy-news', 'Selected. Press Ctrl+C or ⌘C.', '選択しました。Ctrl+C か ⌘C を押してください。');
  }
});

fields.home.value = new URL('.', location.href).href;
update();
keepFitted(game, /** @type {HTMLElement} */ (game.parentElement));
