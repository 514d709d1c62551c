// Holds the reader's Tiled files, and hands them to the element in place of the network: it is the
// `Given` of element/files.js. A refusal is thrown as [english, japanese], for the game's box to show.

const MOST_BYTES = 32 << 20;

/** @param {string} path */
export const asUrlPath = (path) => path.split('/').map(encodeURIComponent).join('/');

export class Shelf {
  /** @type {Map<string, File>} By path. */
  #files = new Map();
  /** @type {Map<File, string>} The path that each file was asked for by, in this load. */
  #claims = new Map();
  /** @type {Map<Blob, string>} */
  #blobUrls = new Map();
  #version = 0;
  #blobsBlocked = false;
  /** @type {string[]} The paths of the files that are maps. */
  maps = [];

  get size() {
    return this.#files.size;
  }

  /** @param {import('./picked.js').Picked[]} picked They replace any files of the same path. */
  async add(picked) {
    const kinds = await Promise.all(picked.map(([, file]) => isMap(file)));
    // macOS spells が in a file's name as two characters, and Tiled as one.
    const paths = picked.map(([path]) => path.normalize());
    picked.forEach(([, file], index) => this.#files.set(paths[index], file));
    const newMaps = paths.filter((_, index) => kinds[index]).sort();
    this.maps = [...newMaps, ...this.maps.filter((path) => !paths.includes(path))];
    this.#version++;
  }

  clear() {
    this.#blobUrls.forEach((url) => URL.revokeObjectURL(url));
    this.#blobUrls.clear();
    this.#files.clear();
    this.#claims.clear();
    this.maps = [];
  }

  /** From now on, people keep their usual look, since CSS can't be given their walk sheets. */
  blockBlobs() {
    this.#version += Number(!this.#blobsBlocked);
    this.#blobsBlocked = true;
  }

  /**
   * The `src` that plays a map. It changes with the files, so that the element loads them again.
   * @param {string} path
   */
  srcOf(path) {
    return `dropped:/${asUrlPath(path)}?${this.#version}`;
  }

  /** @param {string} url */
  bytes = async (url) => {
    // Only the map's own address has a query, and it is the first of a load.
    if (/^dropped:.*\?/.test(url)) this.#claims.clear();
    const file = this.#find(url);
    try {
      return new Uint8Array(await file.arrayBuffer());
    } catch {
      throw [`${file.name} has changed or moved. Add it again.`, `${file.name} が変更または移動されました。もう一度追加してください。`];
    }
  };

  /** @param {string} url */
  image = async (url) => {
    const file = url.startsWith('data:') ? undefined : this.#find(url);
    const src = file ? (this.#blobUrls.get(file) ?? URL.createObjectURL(file)) : url;
    if (file) this.#blobUrls.set(file, src);
    // A bitmap has no address, so no Content-Security-Policy can block it. An SVG can't be made into one.
    const bitmap = file && (await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => undefined));
    if (bitmap) return { picture: bitmap, src: this.#blobsBlocked ? '' : src };
    const image = Object.assign(new Image(), { src });
    await new Promise((resolve) => (image.onload = image.onerror = resolve));
    if (image.naturalWidth) return { picture: image, src };
    const name = file?.name ?? 'data:…';
    throw [
      `${name} can't be shown: it is not an image, or it has changed, or it is an SVG and this site's host blocks those. Save it as PNG, and add it again.`,
      `${name} を表示できません。画像でないか、変更されたか、このサイトでは使えない SVG です。PNG で保存して、もう一度追加してください。`,
    ];
  };

  /**
   * The file at that path or else, since folders get flattened, the one whose path ends most like it.
   * @param {string} url
   */
  #find(url) {
    const path = unescaped(new URL(url).pathname.slice(1)).normalize();
    const steps = path.split('/');
    const name = steps.at(-1);
    const exact = this.#files.get(path);
    let found = exact ? [exact] : [];
    for (; steps.length && !found.length; steps.shift()) {
      const end = `/${steps.join('/')}`;
      found = [...this.#files].filter(([other]) => `/${other}`.endsWith(end)).map(([, file]) => file);
    }
    const [file] = found;
    if (!file) {
      throw [`The map also needs ${name}. Drop it in, or choose it.`, `このマップには ${name} も必要です。ドロップするか、選んで追加してください。`];
    }
    if (found.length > 1 || (this.#claims.get(file) ?? path) !== path) {
      throw [
        `More than one file is called ${name}. Remove the files, then add the folder that holds the map and all that it uses.`,
        `${name} という名前のファイルが複数あります。ファイルを外してから、マップと素材の入ったフォルダーごと追加してください。`,
      ];
    }
    if (file.size > MOST_BYTES) {
      throw [`${name} is over the limit of 32 MB. Make it smaller.`, `${name} は上限の 32 MB を超えています。小さくしてください。`];
    }
    this.#claims.set(file, path);
    return file;
  }
}

/** @param {string} text */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * Whether to offer it as a map. The element judges the rest.
 * @param {File} file
 */
async function isMap(file) {
  if (/\.(tmx|tmj)$/i.test(file.name)) return true;
  if (!/\.(json|xml|js)$/i.test(file.name) || file.size > MOST_BYTES) return false;
  // Without the zero bytes, UTF-16 reads well enough.
  return /<map\s|"tilesets"\s*:/.test((await file.text()).replaceAll('\0', ''));
}
