// The JavaScript pair-finders. Each gets its boxes in its own format before the clock starts, and
// returns a function that finds the pairs of one frame and gives their fingerprint.

import boxIntersect from 'box-intersect';
import { System } from 'check2d';
import Flatbush from 'flatbush';
import RBush from 'rbush';
import { race } from '../lib/race.js';

/** @typedef {(frames: Float64Array[]) => (frame: number) => number} Finder */

/**
 * Summed over the pairs, it is the same in any order. benches/wasm has its twin.
 * @param {number} a The lower index.
 * @param {number} b
 */
const print = (a, b) => Math.imul(a + 1, b ^ 0x5bd1e995);

/**
 * @template T
 * @param {Float64Array} frame
 * @param {(minX: number, minY: number, maxX: number, maxY: number, index: number) => T} make
 */
function eachBox(frame, make) {
  return Array.from({ length: frame.length / 4 }, (_, i) => {
    const [x, y] = [frame[4 * i], frame[4 * i + 1]];
    return make(x, y, x + frame[4 * i + 2], y + frame[4 * i + 3], i);
  });
}

/**
 * A filter in place of result arrays, and the node size that is fastest on these boxes.
 * @type {Finder}
 */
export function flatbush(frames) {
  const tuned = [4, 8, 16].map((nodeSize) => (/** @type {number} */ frame) => {
    const boxes = frames[frame];
    const index = new Flatbush(boxes.length / 4, nodeSize);
    for (let at = 0; at < boxes.length; at += 4) {
      index.add(boxes[at], boxes[at + 1], boxes[at] + boxes[at + 2], boxes[at + 1] + boxes[at + 3]);
    }
    index.finish();
    let sum = 0;
    let a = 0;
    const visit = (/** @type {number} */ b) => {
      if (a < b) sum = (sum + print(a, b)) | 0;
      return false;
    };
    // Asking in the tree's own order keeps its nodes in the cache.
    for (a of index.search(index.minX, index.minY, index.maxX, index.maxY)) {
      const at = 4 * a;
      const [x, y] = [boxes[at], boxes[at + 1]];
      index.search(x, y, x + boxes[at + 2], y + boxes[at + 3], visit);
    }
    return sum;
  });
  const times = Object.values(race({ ...tuned.map((find) => () => find(0)) }, 3));
  return tuned[times.indexOf(Math.min(...times))];
}

/**
 * A visitor in place of a result array.
 * @type {Finder}
 */
function boxIntersectVisitor(frames) {
  const lists = frames.map((frame) => eachBox(frame, (x0, y0, x1, y1) => [x0, y0, x1, y1]));
  return (frame) => {
    let sum = 0;
    boxIntersect(lists[frame], (/** @type {number} */ a, /** @type {number} */ b) => {
      sum = (sum + (a < b ? print(a, b) : print(b, a))) | 0;
    });
    return sum;
  };
}

/**
 * Bulk loading, and searches in the tree's own order.
 * @type {Finder}
 */
function rbush(frames) {
  const lists = frames.map((frame) => eachBox(frame, (minX, minY, maxX, maxY, id) => ({ minX, minY, maxX, maxY, id })));
  return (frame) => {
    const tree = new RBush().load(lists[frame]);
    let sum = 0;
    for (const a of tree.all()) {
      for (const b of tree.search(a)) if (a.id < b.id) sum = (sum + print(a.id, b.id)) | 0;
    }
    return sum;
  };
}

/**
 * One lasting system, with padding so that few bodies are filed again, and no narrow phase.
 * @type {Finder}
 */
function check2d(frames) {
  const system = new System();
  const bodies = eachBox(frames[0], (x, y, right, bottom, id) =>
    system.createBox({ x, y }, right - x, bottom - y, { padding: 4, userData: id }),
  );
  return (frame) => {
    const boxes = frames[frame];
    bodies.forEach((body, i) => body.setPosition(boxes[4 * i], boxes[4 * i + 1]));
    let sum = 0;
    for (const { bbox: a, userData: id } of system.all()) {
      for (const { bbox: b, userData: other } of system.search(a)) {
        const meet = a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;
        if (meet && id < other) sum = (sum + print(id, other)) | 0;
      }
    }
    return sum;
  };
}

export const PEERS = { flatbush, 'box-intersect': boxIntersectVisitor, rbush, check2d };
