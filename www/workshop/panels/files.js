// The author's own files: adding them, choosing the map to play, and letting them go.

import { byId, h, render, say, tell } from '../common/dom.js';
import { setAttribute } from '../document/edits.js';
import { addressOf, areEqual, freePath, isPicture, mapsAmong, nameOf } from '../document/files.js';
import { gridsOf } from '../document/grid.js';
import { addKind, classesWithoutKind, withMapForGrids } from '../document/maps.js';
import { sceneOf, valueOf } from '../document/outline.js';
import { deepEnough } from '../document/references.js';

/** The choice among the maps that plays them all in turn. No path is this. */
const ALL = '/';

export class FilesPanel {
  #model;
  #autosave;

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('../storage/autosave.js').Autosave} autosave
   */
  constructor(model, autosave) {
    this.#model = model;
    this.#autosave = autosave;
    model.addEventListener('open', () => tell(byId('file-news')));
    byId('forget-files').addEventListener('click', () => this.#forget());
  }

  show() {
    const { files, outline } = this.#model;
    const [maps, playing] = [mapsAmong(files), this.#playing()];
    const current = playing.length > 1 ? ALL : (playing[0] ?? '');
    const offersAll = maps.length > 1 && sceneOf(outline.game) === 'custom';
    byId('forget-files').hidden = !files.size;
    render(byId('maps'), [maps, current, offersAll], () => {
      const options = [...(current ? [] : ['']), ...maps].map(
        (path) => new Option(path, path, false, path === current),
      );
      if (offersAll) options.push(new Option(say('All, as levels', 'すべて順番に'), ALL, false, current === ALL));
      // So that 10 comes after 9.
      const inOrder = [...maps].sort(new Intl.Collator('en', { numeric: true }).compare);
      const choose = (/** @type {string} */ value) => this.#play(value === ALL ? inOrder : [value], this.#model.files);
      const select = h('select', { name: 'map', onchange: ({ target }) => choose(target.value) }, ...options);
      return [maps.length > 0 && h('label', {}, say('Map', 'マップ'), select)];
    });
    this.#offerKinds();
    const names = [...files.keys()].map(nameOf);
    byId('file-list').textContent = names.slice(0, 12).join(', ') + (names.length > 12 ? ` … (${names.length})` : '');
  }

  /** The paths of the maps that the game plays. */
  #playing() {
    const { files, used } = this.#model;
    const levels = [...used.levels.values()];
    return mapsAmong(files).filter((path) => levels.some((bytes) => bytes === files.get(path)));
  }

  #offerKinds() {
    const { outline, used } = this.#model;
    const classes = sceneOf(outline.game) === 'custom' ? classesWithoutKind(outline, used.levels) : [];
    /** @param {string} name */
    const add = (name) => {
      const { outline } = this.#model;
      if (outline.game) this.#model.edit([addKind(outline, outline.game, name)]);
      tell(byId('file-news'), [`Added the kind ${name}.`, `種類「${name}」を追加しました。`]);
      (byId('map-kinds').querySelector('button') ?? byId('choose-files')).focus();
    };
    byId('map-classes').hidden = !classes.length;
    render(byId('map-kinds'), classes, () =>
      classes.map((name) =>
        h('button', { type: 'button', name, onclick: () => add(name) }, say(`Add ${name}`, `${name} を追加`)),
      ),
    );
  }

  /**
   * @param {import('../document/files.js').Files} added
   * @returns {string} The tab at which to go on with them.
   */
  add(added) {
    const { used } = this.#model;
    const names = [...used.missing, ...used.levels.keys()].map(nameOf);
    const isForKinds = [...added.keys()].every((path) => isPicture(path) && !names.includes(nameOf(path)));
    if (isForKinds) this.#addPictures(added);
    else this.#addLevelFiles(added);
    return isForKinds ? 'look' : 'level';
  }

  /** @param {import('../document/files.js').Files} added One with the name of another gets a new name. */
  #addPictures(added) {
    const files = new Map(this.#model.files);
    const paths = [...added].map(([wanted, bytes]) => {
      const path = freePath(wanted, bytes, files);
      files.set(path, bytes);
      return nameOf(path);
    });
    this.#model.edit([], { files });
    const list = paths.slice(0, 5).join(', ') + (paths.length > 5 ? ' …' : '');
    tell(byId('look-news'), [
      `Added ${list}. Choose a kind to give it the picture.`,
      `${list} を追加しました。絵を使う種類を選んでください。`,
    ]);
  }

  /** @param {import('../document/files.js').Files} added They name each other, so they must keep their names. */
  #addLevelFiles(added) {
    const before = this.#model.files;
    const replaced = [...added].filter(([path, bytes]) => before.has(path) && !areEqual(before.get(path), bytes));
    const list = replaced.map(([path]) => path).join(', ');
    const question = say(`This game already has ${list}. Replace it?`, `${list} はすでにあります。置き換えますか？`);
    if (replaced.length && !confirm(question))
      return tell(byId('file-news'), ['Nothing was added.', '何も追加していません。']);
    const files = new Map([...before, ...added]);
    const maps = mapsAmong(added);
    // A map that is added again, after an edit in Tiled, stays the one that plays.
    const playing = this.#playing();
    const again = maps.find((path) => playing.includes(path));
    if (maps.length && !(again && playing.length > 1)) this.#play([again ?? maps[0]], files);
    else this.#model.edit([], { files });
    const hasMap = mapsAmong(files).length > 0 || this.#model.used.levels.size > 0;
    if (hasMap) tell(byId('file-news'), [`Files added: ${added.size}.`, `追加したファイル: ${added.size} 個`]);
    else
      tell(
        byId('file-news'),
        [
          'There is no map among these yet. Add a .tmx, .tmj or .json map.',
          'マップがまだありません。.tmx、.tmj、.json のマップを追加してください。',
        ],
        'bad',
      );
  }

  /**
   * @param {string[]} paths The maps.
   * @param {import('../document/files.js').Files} files
   */
  #play(paths, files) {
    const { outline } = this.#model;
    const { html, game } = outline;
    const src = paths.map((path) => addressOf(deepEnough(path, files))).join(', ');
    const isOther = src !== valueOf(game, 'src');
    const losesGrids = isOther && gridsOf(outline).length > 0;
    // The map goes in a copy of a game that would lose its grids, and a scene that plays no maps stays as it is.
    if (game && sceneOf(game) === 'custom' && losesGrids)
      return this.#autosave.adopt({ html: withMapForGrids(outline, game, src), files });
    if (!game || !/^(village|custom)$/.test(sceneOf(game)) || losesGrids)
      return this.#autosave.adopt({ html: `<taco-game scene="village" src="${src}"></taco-game>`, files });
    // `walls` names layers of the map that is leaving.
    const walls = isOther && valueOf(game, 'src') ? setAttribute(html, game, 'walls', '') : [];
    this.#model.edit(isOther ? [...setAttribute(html, game, 'src', src), ...walls] : [], { files });
  }

  #forget() {
    const { outline, used } = this.#model;
    const { html, game } = outline;
    const pictures = new Set(used.pictures.values());
    const files = new Map([...this.#model.files].filter(([, bytes]) => pictures.has(bytes)));
    const attributes =
      game && valueOf(game, 'src') ? ['src', 'walls'].flatMap((name) => setAttribute(html, game, name, '')) : [];
    this.#model.edit(attributes, { files });
    tell(byId('file-news'), files.size ? ['The pictures that are in use were kept.', '使用中の絵は残しました。'] : []);
    byId('choose-files').focus();
  }
}
