// The author's own files: adding them, choosing the map to play, and letting them go.

import { byId, h, render, say, tell } from './dom.js';
import { setAttribute } from './edits.js';
import { isPicture, mapsAmong, nameOf, srcFor } from './files.js';
import { sceneOf, valueOf } from './outline.js';

export class FilesPanel {
  #bench;
  #keeper;

  /**
   * @param {import('./bench.js').Bench} bench
   * @param {import('./keeper.js').Keeper} keeper
   */
  constructor(bench, keeper) {
    this.#bench = bench;
    this.#keeper = keeper;
    bench.addEventListener('open', () => tell(byId('file-news')));
    byId('forget-files').addEventListener('click', () => this.#forget());
  }

  show() {
    const { files, used } = this.#bench;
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
        { name: 'map', onchange: ({ target }) => this.#play(target.value, this.#bench.files) },
        ...options,
      );
      return [maps.length > 0 && h('label', {}, say('Map', 'マップ'), select)];
    });
    const names = [...files.keys()].map(nameOf);
    byId('file-list').textContent = names.slice(0, 12).join(', ') + (names.length > 12 ? ` … (${names.length})` : '');
  }

  /**
   * @param {import('./files.js').Files} added They replace any files of the same path.
   * @returns {boolean} Whether they are just pictures, for kinds.
   */
  add(added) {
    const files = new Map([...this.#bench.files, ...added]);
    const maps = mapsAmong(added);
    const hadMap = mapsAmong(this.#bench.files).length > 0;
    // A map that is added again, after an edit in Tiled, stays the one that plays.
    const [playing] = this.#bench.used.levels.values();
    if (maps.length)
      this.#play(maps.find((path) => playing && this.#bench.files.get(path) === playing) ?? maps[0], files);
    else this.#bench.edit([], { files });
    const arePictures = !hadMap && [...added.keys()].every(isPicture);
    if (arePictures) return true;
    const hasMap = hadMap || maps.length > 0 || this.#bench.used.levels.size > 0;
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
   * @param {import('./files.js').Files} files
   */
  #play(path, files) {
    const { html, game } = this.#bench.outline;
    const src = srcFor(path, files);
    if (game && sceneOf(game) === 'village') this.#bench.edit(setAttribute(html, game, 'src', src), { files });
    // Only the village plays a map, and the game that is open stays as it is.
    else this.#keeper.adopt({ html: `<taco-game scene="village" src="${src}"></taco-game>`, files });
  }

  #forget() {
    const { outline, used } = this.#bench;
    const { html, game } = outline;
    const pictures = new Set(used.pictures.values());
    const files = new Map([...this.#bench.files].filter(([, bytes]) => pictures.has(bytes)));
    const attributes =
      game && valueOf(game, 'src') ? ['src', 'walls'].flatMap((name) => setAttribute(html, game, name, '')) : [];
    this.#bench.edit(attributes, { files });
    tell(byId('file-news'), files.size ? ['The pictures that are in use were kept.', '使用中の絵は残しました。'] : []);
    byId('choose-files').focus();
  }
}
