// The workshop: joins the model, the preview and the tools.

import { redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { Model } from './document/model.js';
import { CodePanel } from './panels/code.js';
import { byId, language, tell, wordsOf } from './common/dom.js';
import { editorExtensions } from './editor/editor.js';
import { FilesPanel } from './panels/files.js';
import { readFiles } from './document/files.js';
import { Preview } from './preview/preview.js';
import { Autosave } from './storage/autosave.js';
import { LevelPanel } from './panels/level.js';
import { Library } from './panels/library.js';
import { LookPanel } from './panels/look.js';
import { gameAmong, unzipped } from './export/pages.js';
import { chosen, dropped } from './storage/uploads.js';
import { titleOf } from './document/scenes.js';
import { SharePanel } from './panels/share.js';
import { enlargeWhilePlaying } from './preview/enlarge.js';
import { Starters } from './storage/starters.js';
import { Tabs } from './panels/tabs.js';
import { Thumbnails } from './panels/thumbnails.js';
import { WordsPanel } from './panels/words.js';

/** @type {Record<import('./storage/autosave.js').Saving, import('./common/dom.js').Words>} */
const SAVING = {
  unchanged: ['Change anything', '自由に変えてみよう'],
  saving: ['Saving…', '保存中…'],
  saved: ['Saved in this browser', 'このブラウザに保存済み'],
  failed: ['Not saved', '保存できません'],
};

/** @param {unknown} cause */
const complain = (cause) => tell(byId('notice'), wordsOf(cause), 'bad');

const starters = await Starters.load().catch((cause) => {
  complain(cause);
  return new Starters({ pages: {}, files: {} });
});
const model = new Model(byId('editor'), editorExtensions, starters.stock);
const thumbnails = new Thumbnails(model, starters.stock);
const autosave = new Autosave(model, starters, (saving) => {
  tell(byId('saving'), SAVING[saving], saving === 'failed' ? 'bad' : 'good');
  byId('not-saved').hidden = saving !== 'failed';
});
const tabs = new Tabs(matchMedia('(pointer: coarse)').matches ? 'look' : 'code', showTools);
const preview = new Preview(model, starters.stock, () => tabs.choose('code'));
const library = new Library(autosave, starters, thumbnails);
const look = new LookPanel(model, thumbnails);
const levels = new LevelPanel(model, thumbnails, showTools);
const files = new FilesPanel(model, autosave);
/** @type {Record<string, { show(): void }[]>} By tab. */
const panels = {
  code: [new CodePanel(model)],
  look: [look],
  level: [levels, files],
  words: [new WordsPanel(model)],
  share: [new SharePanel(model, () => preview.result)],
};

function showTools() {
  byId('title').textContent = titleOf(model.outline);
  byId('undo').setAttribute('aria-disabled', String(!undoDepth(model.view.state)));
  byId('redo').setAttribute('aria-disabled', String(!redoDepth(model.view.state)));
  panels[tabs.current].forEach((panel) => panel.show());
  preview.firstLevel = levels.level;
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
    if (added.size === 1 && bytes && /\.zip$/i.test(path ?? '')) added = unzipped(bytes);
    const game = gameAmong(added, language());
    if (game) return autosave.adopt(game);
    if (!added.size) return;
    if (!files.add(added)) return tabs.choose('level');
    tabs.choose('look');
    tell(byId('look-news'), [
      'Added. Choose a kind to give it the picture.',
      '追加しました。絵を使う種類を選んでください。',
    ]);
  } catch (cause) {
    complain(cause);
  }
}

enlargeWhilePlaying(model);
model.addEventListener('change', showTools);
model.addEventListener('open', showTools);
addEventListener('hashchange', follow);
byId('games').addEventListener('click', () => library.open());
byId('undo').addEventListener('click', () => undo(model.view));
byId('redo').addEventListener('click', () => redo(model.view));

// Undo serves every tool. The editor has these keys already, and a field that isn't part of the game keeps its own.
addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/.test(key)) return;
  if (event.target instanceof Element && event.target.closest('dialog, #share')) return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)(model.view);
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
    if (kind && dataTransfer.files.length === 1) look.useFile(kind, dataTransfer.files[0]);
    else take(dropped(dataTransfer));
  });
}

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
  preview.again();
}).observe(document.documentElement, { attributeFilter: ['lang'] });

await follow();
byId('bench').inert = false;
