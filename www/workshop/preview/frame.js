// Plays an author's HTML inside the preview's sandbox, and reports how it went. See sandbox.js for the other side.

import { fillWindow } from '../common/fill-window.js';
import { crowdsIn } from './frame-crowds.js';
import { drawPicturesOnCanvases } from './frame-pictures.js';

/** @typedef {import('./sandbox.js').Report} Report */

/** The width that an iframe is offered at, unless its game is narrower. */
const COLUMN = 640;
const CROWD_WATCH_MS = 1000;

/** @type {Record<string, string>} The address of each file, by its path. */
const table = {};
/** @type {Map<string, Blob>} By address. */
const blobs = new Map();
/** @type {(message: Partial<Report>) => void} */
let report;
/** @type {import('./sandbox.js').Version | undefined} */
let current;
let arePicturesBlocked = false;

// An author's HTML runs no script here, and reaches no other host.
// The site is named, since in a sandbox some WebKits match nothing to 'self' (webkit.org/b/316847).
const site = `'self' ${new URL(location.href).origin}`;
const policy = `default-src 'none'; script-src ${site} 'wasm-unsafe-eval'; style-src ${site} 'unsafe-inline'; img-src ${site} blob: data:;
  font-src blob: data:; connect-src data:; base-uri 'none'; form-action 'none'`;
document.head.append(
  Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content: policy }),
);

// Anyone can frame this page and post to it. Only in a sandbox does their HTML not run as the site.
if (origin === 'null') addEventListener('message', begin, { once: true });

/** @param {MessageEvent<import('./sandbox.js').Start>} event */
async function begin({ data: { files, script }, ports: [port] }) {
  report = (message) => port.postMessage(message);
  for (const [path, file] of files) {
    table[path] = typeof file === 'string' ? file : URL.createObjectURL(file);
    if (file instanceof Blob) blobs.set(table[path], file);
  }
  Object.assign(globalThis, { [Symbol.for('taco-game.files')]: table, fetch: fromMemory });
  addEventListener('securitypolicyviolation', ({ blockedURI, effectiveDirective }) => {
    if (effectiveDirective !== 'img-src' || !/^(blob|data)/.test(blockedURI) || arePicturesBlocked) return;
    arePicturesBlocked = true;
    report({ arePicturesBlocked });
    if (current) show({ ...current });
  });
  // Left alone, the browser would open a dropped file in place of the game.
  for (const type of /** @type {const} */ (['dragenter', 'dragover', 'drop'])) {
    addEventListener(type, (event) => {
      event.preventDefault();
      if (event.dataTransfer?.types.includes('Files')) report({ dragged: [...event.dataTransfer.files] });
    });
  }
  const element = Object.assign(document.createElement('script'), { src: script });
  await new Promise((resolve) => (document.head.appendChild(element).onload = resolve));
  port.onmessage = ({ data }) => show(data);
}

/**
 * A sandbox can fetch nothing from a host without CORS, and a strict policy forbids `blob:` too.
 * @param {RequestInfo | URL} address
 */
async function fromMemory(address) {
  const blob = blobs.get(String(address));
  return blob
    ? new Response(blob)
    : String(address).startsWith('data:')
      ? realFetch(address)
      : new Response('', { status: 404 });
}
const realFetch = fetch.bind(globalThis);

/** @param {Element} game It no longer plays by itself. */
const dropRun = (game) => ['replay', 'loop'].forEach((name) => game.removeAttribute(name));

/** @param {import('./sandbox.js').Version} version */
async function show(version) {
  current = version;
  const { number, lang } = version;
  document.documentElement.lang = lang;
  const { main, places, sheets } = build(version);
  const games = [...main.querySelectorAll('taco-game')];
  main.classList.toggle('still', version.isStill);
  if (version.isStill) games.forEach(dropRun);
  if (version.replay) games[0]?.setAttribute('replay', version.replay);
  /** @type {Report['problems']} */
  const problems = [];
  let isShown = false;
  /** @type {Report['size']} */
  let size = undefined;
  /** @type {Report['start']} */
  let start = undefined;
  for (const type of ['taco-error', 'taco-warning']) {
    main.addEventListener(type, (event) => {
      const { message, place = {} } = /** @type {CustomEvent} */ (event).detail;
      const { element = event.target, ...within } = place ?? {};
      const isMissingPicture = type === 'taco-error' && /** @type {any} */ (event.target).state.width > 0;
      const isStaleRun = type === 'taco-error' && within.attribute === 'replay';
      if (isStaleRun) dropRun(/** @type {Element} */ (event.target));
      problems.push({
        message,
        isWarning: type === 'taco-warning' || isMissingPicture || isStaleRun,
        isStaleRun,
        at: places.get(element),
        ...within,
      });
      if (!isShown) return;
      main.classList.toggle(
        'failed',
        problems.some(({ isWarning }) => !isWarning),
      );
      report({ number, problems, size, start });
    });
  }
  document.adoptedStyleSheets = sheets;
  document.body.append(main);
  // A game whose run was dropped has a new promise.
  const ready = (/** @type {any} */ game) => game.ready.catch(() => game.ready);
  const outcomes = await Promise.allSettled(games.map(ready));
  if (current !== version) return main.remove();

  const plays = games.length > 0 && outcomes.every(({ status }) => status === 'fulfilled');
  if (plays) size = frameSize(/** @type {HTMLElement} */ (games[0]));
  if (plays) start = /** @type {any} */ (games[0]).state;
  if (plays && version.isCheck) {
    main.remove();
  } else if (plays) {
    document.body.querySelectorAll(':scope > main').forEach((other) => other === main || other.remove());
    main.classList.remove('loading');
    main.inert = false;
    isShown = true;
    fillWindow(main);
    if (version.isStill) watchView(games[0]);
    const watch = setInterval(() => {
      if (current !== version) return clearInterval(watch);
      for (const { element, message } of crowdsIn(games[0], lang)) {
        if (problems.some((known) => known.message === message)) continue;
        problems.push({ message, isWarning: true, at: places.get(element) });
        report({ number, problems, size, start });
      }
    }, CROWD_WATCH_MS);
  } else {
    main.remove();
    // The last game that played stays, faded, so that the preview doesn't flash while a word is half typed.
    document.querySelector('main')?.classList.add('outdated');
    document.querySelector('main')?.setAttribute('inert', '');
  }
  report({ number, problems, size, start });
}

/**
 * Reports where the world is whenever that changes, for as long as the game is shown.
 * @param {Element} game
 */
function watchView(game) {
  const { width } = /** @type {any} */ (game).state;
  let last = '';
  const look = () => {
    const box = game.isConnected && game.shadowRoot?.querySelector('.world')?.getBoundingClientRect();
    if (!box) return;
    const view = { x: box.x, y: box.y, scale: box.width / width };
    if (last !== (last = JSON.stringify(view))) report({ view });
    requestAnimationFrame(look);
  };
  look();
}

/** @param {import('./sandbox.js').Version} version */
function build({ html, css }) {
  /** @param {string} text */
  const addressed = (text) =>
    text.replace(/workshop-file:([\w%.~!*-]+)/g, (_, path) => table[`picture:${decodeURIComponent(path)}`]);
  const template = Object.assign(document.createElement('template'), { innerHTML: addressed(html) });
  template.content
    .querySelectorAll('script, meta, base, link, iframe, object, embed, [data-workshop-sheet]')
    .forEach((element) => element.remove());
  template.content.querySelectorAll('audio').forEach(keepFromLoading);
  if (arePicturesBlocked) drawPicturesOnCanvases(template.content, blobs);
  const main = Object.assign(document.createElement('main'), { className: 'loading', inert: true });
  // As in an export, something follows the game. Else the game takes its last child for a post that it has swallowed.
  main.append(template.content, '\n');
  /** @type {Map<Element, number>} Where each element begins in the author's text. */
  const places = new Map();
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll('[data-workshop-at]'))) {
    places.set(element, Number(element.getAttribute('data-workshop-at')));
    // A strict policy allows styles only by this way, and by adopted sheets.
    if (element.hasAttribute('data-workshop-style'))
      element.style.cssText = element.getAttribute('data-workshop-style') ?? '';
    ['data-workshop-at', 'data-workshop-style'].forEach((name) => element.removeAttribute(name));
  }
  const sheets = css.map((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(addressed(text));
    return sheet;
  });
  return { main, places, sheets };
}

/**
 * The game reads a sound's file from memory. The browser would try too, against the policy, unless its <source> is wrapped.
 * @param {HTMLAudioElement} audio
 */
function keepFromLoading(audio) {
  const src = audio.getAttributeNode('src');
  if (src) audio.appendChild(document.createElement('source')).setAttributeNode(audio.removeAttributeNode(src));
  const sources = audio.querySelectorAll('source');
  audio.appendChild(document.createElement('span')).append(...sources);
}

/**
 * The size of a frame that the game fills exactly.
 * @param {HTMLElement} game
 */
function frameSize(game) {
  const stage = /** @type {HTMLElement} */ (game.shadowRoot?.querySelector('[part=stage]'));
  const { cssText } = game.style;
  const [across] = getComputedStyle(stage).aspectRatio.split('/').map(Number);
  const width = Math.max(300, Math.min(COLUMN, Math.round(across) || COLUMN));
  Object.assign(game.style, { width: `${width}px`, maxWidth: 'none' });
  const height = Math.ceil(game.getBoundingClientRect().height);
  game.style.cssText = cssText;
  return { width, height };
}
