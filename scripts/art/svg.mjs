// Small SVG pieces. Tiled's renderer knows only SVG Tiny, so there are no clips, masks or styles.

export const PLUM = '#35234b';
export const FLAT = ' stroke="none"';

/** @type {(d: string, fill?: string, more?: string) => string} */
export const path = (d, fill, more = '') => `<path d="${d}"${fill ? ` fill="${fill}"` : ''}${more}/>`;

/** @type {(d: string, colour?: string, width?: number) => string} */
export const line = (d, colour, width) =>
  path(d, 'none', (colour ? ` stroke="${colour}"` : '') + (width ? ` stroke-width="${width}"` : ''));

/** A round dot at each of `points`, given as "x y,x y". @type {(points: string, colour: string, size: number) => string} */
export const dots = (points, colour, size) =>
  line(
    points
      .split(',')
      .map((point) => `M${point}h.1`)
      .join(''),
    colour,
    size,
  );

/** A thick line with an outline. @type {(d: string, colour: string, width: number) => string} */
export const limb = (d, colour, width) => line(d, PLUM, width + 3) + line(d, colour, width);

/** @type {(x: number, y: number, rx: number, ry: number, fill: string, more?: string) => string} */
export const oval = (x, y, rx, ry, fill, more = '') =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"${more}/>`;

/** @type {(x: number, y: number, w: number, h: number, radius: number, fill: string, more?: string) => string} */
export const box = (x, y, w, h, radius, fill, more = '') =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${radius}" fill="${fill}"${more}/>`;

/** @type {(x: number, y: number, rx: number, ry: number) => string} */
export const shadow = (x, y, rx, ry) => oval(x, y, rx, ry, PLUM, `${FLAT} opacity=".17"`);

/** @type {(attributes: string, ...parts: string[]) => string} */
export const group = (attributes, ...parts) => `<g ${attributes}>${parts.join('')}</g>`;

/** @type {(id: string, x?: number, y?: number, more?: string) => string} */
export const use = (id, x = 0, y = 0, more = '') =>
  `<use xlink:href="#${id}"${x ? ` x="${x}"` : ''}${y ? ` y="${y}"` : ''}${more}/>`;

/** @type {(width: number, height: number, defs: string[], parts: string[], viewBox?: string) => string} */
export const picture = (width, height, defs, parts, viewBox) =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}" height="${height}" viewBox="${viewBox ?? `0 0 ${width} ${height}`}">` +
  `<defs>${defs.join('')}</defs>` +
  group(`stroke="${PLUM}" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round"`, ...parts) +
  '</svg>\n';
