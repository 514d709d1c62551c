// The workshop: joins the model, the preview and the tools.

import { byId, language, say, tell, wordsOf } from './common/dom.js';
import { isPicture, isSound } from './document/files.js';
import { startGridReader } from './document/grid-reader.js';
import { Model } from './document/model.js';
import { partsWith, sceneOf } from './document/outline.js';
import { titleOf } from './document/scenes.js';
import { editorExtensions } from './editor/editor.js';
import { CheckPanel } from './panels/check.js';
import { FilesPanel } from './panels/files.js';
import { openGuide } from './panels/guide.js';
import { LevelPanel } from './panels/level.js';
import { Library } from './panels/library.js';
import { LookPanel } from './panels/look.js';
import { RulesPanel } from './panels/rules.js';
import { SharePanel } from './panels/share.js';
import { addSounds } from './panels/sounds.js';
import { Tabs } from './panels/tabs.js';
import { ThingsPanel } from './panels/things.js';
import { Thumbnails } from './panels/thumbnails.js';
import { WordsPanel } from './panels/words.js';
import { Arranger } from './preview/arranger.js';
import { enlargeWhilePlaying } from './preview/enlarge.js';
import { Preview } from './preview/preview.js';
import { Autosave } from './storage/autosave.js';
import { gameAmong } from './storage/page-format.js';
import { Starters } from './storage/starters.js';
import { chosen, dropped, readFiles } from './storage/uploads.js';
import { unzipped } from './storage/zip.js';

/** @type {Record<import('./storage/autosave.js').Saving, import('./common/dom.js').Words>} */
const SAVING = {
  unchanged: ['Change anything', '自由に変えてみよう'],
  saving: ['Saving…', '保存中…'],
  saved: ['Saved in this browser', '保存済み（このブラウザ内）'],
  failed: ['Not saved', '保存できません'],
  deleted: ['Deleted elsewhere. A change saves it again', '別の場所で削除されました。変更すると保存し直します'],
};

const WAYS = /** @type {const} */ (['undo', 'redo']);

/** @param {unknown} cause */
const complain = (cause) => tell(byId('notice'), wordsOf(cause), 'bad');

await startGridReader().catch((cause) => {
  complain(cause);
  throw cause;
});
const starters = await Starters.load().catch((cause) => {
  complain(cause);
  return new Starters({ pages: {}, files: {} });
});
const model = new Model(byId('editor'), editorExtensions, starters.stock);
const thumbnails = new Thumbnails(model, starters.stock);
const autosave = new Autosave(model, starters, (saving) => {
  tell(byId('saving'), SAVING[saving], saving === 'failed' || saving === 'deleted' ? 'bad' : 'good');
  byId('not-saved').hidden = saving !== 'failed';
});
const tabs = new Tabs('things', showTools);
const preview = new Preview(model, starters.stock, () => (check.close(), tabs.choose('code')));
const arranger = new Arranger(model, preview, thumbnails);
const check = new CheckPanel(model, preview, thumbnails);
const library = new Library(autosave, starters, thumbnails);
const look = new LookPanel(model, thumbnails);
const levels = new LevelPanel(model, thumbnails, showTools);
const files = new FilesPanel(model, autosave);
/** @type {Record<string, { show(): void }[]>} By tab. */
const panels = {
  things: [new ThingsPanel(model, thumbnails, arranger, (role, label) => look.open(role, label))],
  rules: [new RulesPanel(model, thumbnails)],
  look: [look],
  level: [levels, files],
  words: [new WordsPanel(model)],
  code: [],
  share: [new SharePanel(model, () => preview.result)],
};

function showTools() {
  byId('title').textContent = titleOf(model.outline);
  for (const way of WAYS) byId(way).setAttribute('aria-disabled', String(!model.can(way)));
  showMistake();
  const isCustom = sceneOf(model.outline.game) === 'custom';
  byId('bench').classList.toggle('custom', isCustom);
  byId('from-example').hidden = !isCustom || Boolean(autosave.id) || !partsWith(model.outline, 'data-role').length;
  if (tabs.current !== 'things' || !isCustom || model.outline.mistake) arranger.isOn = false;
  panels[tabs.current].forEach((panel) => panel.show());
  preview.firstLevel = levels.level;
}

/** The tools that write into the HTML wait while it has a mistake, and say so. */
function showMistake() {
  const { mistake } = model.outline;
  const box = byId('mend-first');
  const [message, button] = /** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll('p, button'));
  for (const id of ['things', 'rules', 'look', 'level', 'words']) byId(id).inert = Boolean(mistake);
  box.hidden = !mistake || !byId(tabs.current).inert;
  if (!mistake) return;
  message.textContent = say(
    `These tools wait until the HTML is mended. ${mistake.words[0]}`,
    `HTML を直すまで、ここの道具は使えません。${mistake.words[1]}`,
  );
  Object.assign(button, { textContent: preview.wayTo(mistake), onclick: () => preview.visit(mistake) });
}

function follow() {
  tell(byId('notice'));
  return autosave.follow().catch(complain);
}

/**
 * Opens the game among some files, or else adds them to the one that is open.
 * @param {import('./storage/uploads.js').Picked[] | Promise<import('./storage/uploads.js').Picked[]>} picked
 */
async function take(picked) {
  library.close();
  tell(byId('notice'));
  try {
    let added = await readFiles(await picked);
    const [[path, bytes] = []] = added;
    if (added.size === 1 && bytes && /\.zip$/i.test(path ?? '')) added = await unzipped(bytes);
    const game = gameAmong(added, language());
    if (game) return autosave.adopt(game);
    const sounds = new Map([...added].filter(([path]) => isSound(path)));
    // In a map's folder, they only come along.
    if (sounds.size && [...added.keys()].every((path) => isSound(path) || isPicture(path))) {
      addSounds(model, sounds);
      added = new Map([...added].filter(([path]) => !isSound(path)));
    }
    if (!added.size) return;
    tabs.choose(files.add(added));
  } catch (cause) {
    complain(cause);
  }
}

enlargeWhilePlaying(model);
model.addEventListener('change', showTools);
model.addEventListener('open', showTools);
addEventListener('hashchange', follow);
byId('check').addEventListener('click', () => ((arranger.isOn = false), check.open()));
byId('games').addEventListener('click', () => library.open());
byId('open-guide').addEventListener('click', openGuide);
for (const way of WAYS) byId(way).addEventListener('click', () => model.go(way));

// Undo serves every tool. A field that isn't part of the game keeps its own.
addEventListener('keydown', (event) => {
  // On a keyboard without Latin letters, the key's place counts.
  const key = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
  if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/.test(key)) return;
  if (event.target instanceof Element && event.target.closest('dialog:not(#pixels), #share')) return;
  event.preventDefault();
  model.go(key === 'y' || event.shiftKey ? 'redo' : 'undo');
});

for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll('[data-takes-files]'))) {
  input.addEventListener('change', () => {
    if (input.files) take(chosen(input.files));
    // So that the same file can be chosen again, once it has been edited.
    input.value = '';
  });
}

// Anywhere on the page, since a drop that missed would replace the page with the file.
for (const type of /** @type {const} */ (['dragenter', 'dragover', 'dragleave', 'drop'])) {
  document.addEventListener(type, (event) => {
    const { dataTransfer, target, relatedTarget } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dragging', type !== 'drop' && (type !== 'dragleave' || relatedTarget !== null));
    if (type !== 'drop') return;
    const kind =
      look.choosing ?? (target instanceof Element && target.closest('[data-kind]')?.getAttribute('data-kind'));
    if (kind && dataTransfer.files.length === 1 && !isSound(dataTransfer.files[0].name))
      look.useFile(kind, dataTransfer.files[0]);
    else take(dropped(dataTransfer));
  });
}

// The preview hears of a drag that begins over it. Once it lets the pointer through, the page does.
byId('preview').addEventListener('files', (event) => {
  const { detail } = /** @type {CustomEvent<File[]>} */ (event);
  document.body.classList.toggle('dragging', !detail.length);
  if (detail.length) take(chosen(detail));
});
addEventListener('pointermove', () => document.body.classList.remove('dragging'));

for (const dialog of document.querySelectorAll('dialog')) {
  dialog.addEventListener(
    'click',
    ({ target }) => (target === dialog || (target instanceof Element && target.closest('.close'))) && dialog.close(),
  );
}

let shownIn = language();
new MutationObserver(() => {
  if (shownIn === language()) return;
  shownIn = language();
  // An example that hasn't been changed has words in the other language too.
  if (!autosave.id) return follow();
  showTools();
  check.show();
  preview.again();
}).observe(document.documentElement, { attributeFilter: ['lang'] });

await follow();
byId('bench').inert = false;
