// The author's own files: adding them, choosing the map to play, and letting them go.

import { byId, h, render, say, tell } from '../common/dom.js';
import { setAttribute } from '../document/edits.js';
import { isPicture, mapsAmong, nameOf, srcFor } from '../document/files.js';
import { sceneOf, valueOf } from '../document/outline.js';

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
    const { files, used } = this.#model;
    const maps = mapsAmong(files);
    const [playing] = used.levels.values();
    const current = maps.find((path) => files.get(path) === playing) ?? '';
    byId('forget-files').hidden = !files.size;
    render(byId('maps'), [maps, current], () => {
      const options = [...(current ? [] : ['']), ...maps].map(
        (path) => new Option(path, path, false, path === current),
      );
      const select = h(
        'select',
        { name: 'map', onchange: ({ target }) => this.#play(target.value, this.#model.files) },
        ...options,
      );
      return [maps.length > 0 && h('label', {}, say('Map', 'マップ'), select)];
    });
    const names = [...files.keys()].map(nameOf);
    byId('file-list').textContent = names.slice(0, 12).join(', ') + (names.length > 12 ? ` … (${names.length})` : '');
  }

  /**
   * @param {import('../document/files.js').Files} added They replace any files of the same path.
   * @returns {boolean} Whether they are just pictures, for kinds.
   */
  add(added) {
    const files = new Map([...this.#model.files, ...added]);
    const maps = mapsAmong(added);
    const hadMap = mapsAmong(this.#model.files).length > 0;
    // A map that is added again, after an edit in Tiled, stays the one that plays.
    const [playing] = this.#model.used.levels.values();
    if (maps.length)
      this.#play(maps.find((path) => playing && this.#model.files.get(path) === playing) ?? maps[0], files);
    else this.#model.edit([], { files });
    const arePictures = !hadMap && [...added.keys()].every(isPicture);
    if (arePictures) return true;
    const hasMap = hadMap || maps.length > 0 || this.#model.used.levels.size > 0;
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
    return false;
  }

  /**
   * @param {string} path A map's.
   * @param {import('../document/files.js').Files} files
   */
  #play(path, files) {
    const { html, game } = this.#model.outline;
    const src = srcFor(path, files);
    if (game && sceneOf(game) === 'village') this.#model.edit(setAttribute(html, game, 'src', src), { files });
    // Only the village plays a map, and the game that is open stays as it is.
    else this.#autosave.adopt({ html: `<taco-game scene="village" src="${src}"></taco-game>`, files });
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
