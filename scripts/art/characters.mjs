// Walk sheets: three frames across; down, left, right and up from the top.
import { FLAT, PLUM, box, dots, group, limb, line, oval, path, picture, shadow, use } from './svg.mjs';

/**
 * Each part is drawn around x = 0, in a frame of 40×40. `side` looks left.
 * @typedef {{ foot: string, body: string, front: string, side: string, back: string, size?: number }} Character
 */

/** @type {(points: string, size?: number) => string} */
const eyes = (points, size = 4.6) =>
  dots(points, PLUM, size) + group('transform="translate(-.7 -.8)"', dots(points, '#fff', size / 3));
/** @type {(points: string) => string} */
const bigEyes = (points) => dots(points, PLUM, 10.4) + dots(points, '#fff', 8) + eyes(points);
/** @type {(points: string, colour?: string) => string} */
const cheeks = (points, colour = '#ff9db0') => dots(points, colour, 4);
/** @type {(...parts: string[]) => string} */
const facingLeft = (...parts) => group('transform="translate(-4) scale(.85 1)"', ...parts);
/** For those whose face only slides sideways as they turn. @type {(...face: string[]) => { front: string, side: string }} */
const faced = (...face) => ({ front: group('id="a"', ...face), side: facingLeft(use('a')) });

const [CORAL, MINT, LEAF] = ['#ff6b5e', '#7fdcb4', '#8fd14f'];

/** @type {Record<string, Character>} */
const CHARACTERS = {
  'art/taco-walk': {
    foot: limb('M8 27q3 8 7 4M3 28q0 7 3 7', CORAL, 4.5),
    body:
      path('M-9 29C-19 24-16 4 0 4S19 24 9 29', CORAL) +
      line('M-12.5 11.5q12.5-6 25 0', '#fff', 3) +
      dots('-10 10.4,-5 9,0 8.5,5 9,10 10.4', '#4a7fe0', 1.8),
    ...faced(
      cheeks('-10 23,10 23', '#ffb0a0'),
      bigEyes('-5.5 18,5.5 18'),
      oval(0, 25, 3.2, 2.8, '#ffa08f'),
      dots('0 25', PLUM, 2),
    ),
    back: limb('M-4 14l4-5 4 5', '#fff', 2) + dots('-6 21,6 20,1 25', '#e8504b', 3.5),
  },
  'art/villager-walk': {
    foot: oval(5.5, 35.5, 4.5, 2.3, '#ffb13d') + path('M10 19q9 6 6 11-4 0-7-4', '#5b7fd6'),
    body:
      path('M0 7C13 7 14 22 13 28 12 38-12 38-13 28-14 22-13 7 0 7Z', '#5b7fd6') + line('M0 7q-2-3-4-3M0 7q1-4 3-4'),
    ...faced(
      path('M0 15C7 7 12 16 9 23 13 37-13 37-9 23-12 16-7 7 0 15', '#fff', FLAT),
      cheeks('-7 22,7 22'),
      eyes('-4.5 18,4.5 18', 4),
      path('M-3 21h6l-3 3.5Z', '#ffb13d'),
    ),
    back: path('M-4 31l4 5 4-5', '#4767b8'),
  },
  'maps/cthulhu': {
    size: 48,
    foot: oval(6, 35.5, 4.5, 2.5, MINT) + path('M7 25q3-12 11-11-1 5 0 12-3-3-4 2-3-3-6 2', '#9a7be0'),
    body:
      oval(0, 29, 9, 7, MINT) +
      oval(0, 18, 13, 10.5, MINT) +
      path('M0 9l7-6 2 8Z', '#ffd34e') +
      dots('7 3', '#ff6b9a', 3.5),
    ...faced(
      limb('M-6 25q0 6-3 5M6 25q0 6 3 5M-2 25v7M2 25v7', MINT, 2.4),
      oval(0, 23.5, 8.5, 3, MINT, FLAT),
      cheeks('-9.5 22,9.5 22'),
      bigEyes('-5.2 17,5.2 17'),
    ),
    back: dots('-5 15,4 19,-3 23', '#5cc39a', 4),
  },
  'maps/crab': {
    foot: limb('M9 31l6 4M5 32l3 4M11 25l4-4', '#ff9445', 1.6) + path('M14 13c-7 3-3 10 1 9s5-6 3-9l-2 4Z', '#ff9445'),
    body: oval(0, 26, 13, 8.5, '#ff9445') + path('M-6 18v-6C-13 9-9 2-4 5-3 0 3 0 4 5 9 2 13 9 6 12v6Z', '#fff'),
    ...faced(cheeks('-9 28,9 28', '#ff6b5e'), bigEyes('-5 21,5 21'), line('M-3 29q3 3 6 0')),
    back: line('M-6 25q6 4 12 0', '#d96c2c'),
  },
  'maps/frog': {
    foot: oval(7, 35.5, 5, 2.3, LEAF) + limb('M8 27l4 3', LEAF, 2.5),
    body:
      oval(0, 29, 8.5, 7, '#5b9be6') +
      oval(0, 19, 13.5, 8.5, LEAF) +
      path('M-6 10c0-9 12-9 12 0Z', '#ffd980') +
      limb('M-10 10.5h20', '#ffd980', 1.5),
    ...faced(
      cheeks('-9 22,9 22'),
      bigEyes('-7.5 14,7.5 14'),
      line('M-4 21.5q4 4 8 0'),
      dots('-3 31,3 31', '#ffd34e', 2.5),
    ),
    back: dots('-6 18,5 21,2 16', '#6db53c', 3.5),
  },
  'maps/turtle': {
    foot: oval(6, 35.5, 4, 2.4, '#c3dd8a') + limb('M10 26l5 4', '#c3dd8a', 3),
    body: oval(0, 26, 13, 10, '#3f9c78') + oval(0, 5.5, 4.5, 3.5, '#ece6f7') + oval(0, 15, 10, 8.5, '#c3dd8a'),
    ...faced(
      path('M-7 23q7 3 14 0c3 15-17 15-14 0', '#ffe7a8'),
      path('M-8 22q8 4 16 0l-8 7Z', '#c77bd9'),
      oval(-4.3, 14.5, 3.6, 3.6, '#fff'),
      oval(4.3, 14.5, 3.6, 3.6, '#fff'),
      line('M-6 15q1.7-2 3.4 0M6 15q-1.7-2-3.4 0M-2 20q2 1.5 4 0'),
    ),
    back: oval(0, 26, 13, 10, '#3f9c78') + path('M-3 21h6l3 5-3 5h-6l-3-5Z', '#6cc49a'),
  },
  'maps/cat': {
    foot: oval(4.5, 35.5, 3.5, 2.4, '#fff6e6'),
    body:
      limb('M6 32q9 0 8-8', '#f5a95a', 2.5) +
      box(-7.5, 22, 15, 13, 6, '#fff6e6') +
      path('M-12 15l0-11 8 4M12 15l0-11-8 4', '#f5a95a') +
      oval(0, 17, 12.5, 9.5, '#fff6e6') +
      line('M-3 9v3M0 8.5v4M3 9v3', '#f5a95a', 2),
    ...faced(
      cheeks('-8.5 21,8.5 21'),
      eyes('-5 17.5,5 17.5', 4),
      line('M-3 21q1.5 2 3 0 1.5 2 3 0'),
      oval(0, 28.5, 2.2, 2.2, '#ffd34e'),
    ),
    back: dots('-4 19', '#f5a95a', 8),
  },
};

/** @param {Character} character */
function sheet({ foot, body, front, side, back, size = 40 }) {
  const defs = [group('id="f"', foot), group('id="b"', body)];
  for (const [id, details] of Object.entries({ d: front, l: side, u: back }))
    defs.push(group(`id="${id}"`, use('b'), details));
  const mirrored = ' transform="scale(-1 1)"';
  // One foot lifts and the body leans away from it; the middle frame stands.
  for (const [frame, lean] of [-1, 0, 1].entries()) {
    defs.push(
      group(
        `id="s${frame}"`,
        shadow(0, 36, 12, 3.5),
        use('f', 0, lean < 0 ? -2 : 0),
        use('f', 0, lean > 0 ? -2 : 0, mirrored),
      ),
    );
  }
  const frames = ['d', 'l', 'l', 'u'].flatMap((view, row) =>
    [4, 0, -4].map((lean, frame) =>
      group(
        `transform="translate(${20 + 40 * frame} ${40 * row})${row === 2 ? 'scale(-1 1)' : ''}"`,
        use(`s${frame}`),
        use(view, 0, 0, lean ? ` transform="rotate(${-lean} 0 32)"` : ''),
      ),
    ),
  );
  return picture(3 * size, 4 * size, defs, frames, '0 0 120 160');
}

/** The SVG of each sheet, by its path under www/ without the extension. */
export const SHEETS = Object.entries(CHARACTERS).map(([name, character]) => [name, sheet(character)]);
