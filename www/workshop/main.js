// The workshop: joins the bench, the preview and the tools.

import { redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { Bench } from './bench.js';
import { CodePanel } from './code-panel.js';
import { byId, language, tell, wordsOf } from './dom.js';
import { editorExtensions } from './editor.js';
import { FilesPanel } from './files-panel.js';
import { readFiles } from './files.js';
import { Judge } from './judge.js';
import { Keeper } from './keeper.js';
import { LevelPanel } from './level-panel.js';
import { Library } from './library.js';
import { LookPanel } from './look-panel.js';
import { gameAmong, unzipped } from './pages.js';
import { chosen, dropped } from './picked.js';
import { titleOf } from './scenes.js';
import { SharePanel } from './share-panel.js';
import { enlargeWhilePlaying } from './spotlight.js';
import { Starters } from './starters.js';
import { Tabs } from './tabs.js';
import { Thumbnails } from './thumbnails.js';
import { WordsPanel } from './words-panel.js';

/** @type {Record<import('./keeper.js').Saving, import('./dom.js').Words>} */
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
const bench = new Bench(byId('editor'), editorExtensions, starters.stock);
const thumbnails = new Thumbnails(bench, starters.stock);
const keeper = new Keeper(bench, starters, (saving) => {
  tell(byId('saving'), SAVING[saving], saving === 'failed' ? 'bad' : 'good');
  byId('not-saved').hidden = saving !== 'failed';
});
const tabs = new Tabs(matchMedia('(pointer: coarse)').matches ? 'look' : 'code', showTools);
const judge = new Judge(bench, starters.stock, () => tabs.choose('code'));
const library = new Library(keeper, starters, thumbnails);
const look = new LookPanel(bench, thumbnails);
const levels = new LevelPanel(bench, thumbnails, showTools);
const files = new FilesPanel(bench, keeper);
/** @type {Record<string, { show(): void }[]>} By tab. */
const panels = {
  code: [new CodePanel(bench)],
  look: [look],
  level: [levels, files],
  words: [new WordsPanel(bench)],
  share: [new SharePanel(bench, () => judge.verdict)],
};

function showTools() {
  byId('title').textContent = titleOf(bench.outline);
  byId('undo').setAttribute('aria-disabled', String(!undoDepth(bench.view.state)));
  byId('redo').setAttribute('aria-disabled', String(!redoDepth(bench.view.state)));
  panels[tabs.current].forEach((panel) => panel.show());
  judge.firstLevel = levels.level;
}

function follow() {
  tell(byId('notice'));
  return keeper.follow().catch(complain);
}

/**
 * Opens the game among some files, or else adds them to the one that is open.
 * @param {import('./picked.js').Picked[] | Promise<import('./picked.js').Picked[]>} picked
 */
async function take(picked) {
  library.close();
  tell(byId('notice'));
  try {
    let added = await readFiles(await picked);
    const [[path, bytes] = []] = added;
    if (added.size === 1 && bytes && /\.zip$/i.test(path ?? '')) added = unzipped(bytes);
    const game = gameAmong(added, language());
    if (game) return keeper.adopt(game);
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

enlargeWhilePlaying(bench);
bench.addEventListener('change', showTools);
bench.addEventListener('open', showTools);
addEventListener('hashchange', follow);
byId('games').addEventListener('click', () => library.open());
byId('undo').addEventListener('click', () => undo(bench.view));
byId('redo').addEventListener('click', () => redo(bench.view));

// Undo serves every tool. The editor has these keys already, and a field that isn't part of the game keeps its own.
addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/.test(key)) return;
  if (event.target instanceof Element && event.target.closest('dialog, #share')) return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)(bench.view);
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
  if (!keeper.id) return follow();
  showTools();
  judge.again();
}).observe(document.documentElement, { attributeFilter: ['lang'] });

await follow();
byId('bench').inert = false;
