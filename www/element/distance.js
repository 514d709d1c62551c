// How far a slip of the fingers is from the word that was meant.

/**
 * How many letters must be added, dropped, changed or swapped. Past `most` it stops counting.
 * @type {(a: string, b: string, most: number) => number}
 */
export function distance(a, b, most) {
  if (!a || !b) return a.length + b.length;
  if (a[0] === b[0]) return distance(a.slice(1), b.slice(1), most);
  if (!most) return 1;
  const edits = [[1, 0], [0, 1], [1, 1], ...(a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : [])];
  return 1 + Math.min(...edits.map(([inA, inB]) => distance(a.slice(inA), b.slice(inB), most - 1)));
}
