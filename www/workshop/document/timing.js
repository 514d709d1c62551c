// What data-frames says after its number, such as "still 0, moving 1..3, 12 fps".

const RANGE = /^(?<looks>[a-z ]*[a-z])\s*(?:(?<first>\d+)(?:\s*(?:\.{2,3}|[-~〜])\s*(?<last>\d+))?)?$/i;
const RATE = /^([\d.]+)\s*fps$/i;
export const USUAL_RATE = 8;

/** @typedef {[first: number, last: number]} Range */

/** @param {string} timing */
const itemsOf = (timing) =>
  timing
    .split(/[,、]/)
    .map((item) => item.trim())
    .filter(Boolean);

/** @param {string} item */
function read(item) {
  const { looks = '', first, last = first } = RANGE.exec(item)?.groups ?? {};
  return { looks: looks.toLowerCase(), range: first ? /** @type {Range} */ ([+first, +last]) : undefined };
}

/** @type {(looks: string, range: Range) => string} */
const write = (looks, [first, last]) => (last < first ? '' : `${looks} ${first}${last > first ? `..${last}` : ''}`);

/**
 * Puts `item` in the place of the one that is `wanted`, or at the end. An empty one removes it.
 * @type {(timing: string, wanted: (item: string) => boolean, item: string) => string}
 */
function put(timing, wanted, item) {
  const items = itemsOf(timing);
  const at = items.findLastIndex(wanted);
  return (at < 0 ? [...items, item] : items.with(at, item)).filter(Boolean).join(', ');
}

/**
 * @param {string} timing
 * @param {string} looks
 * @param {number} count How many frames there are.
 * @returns {Range | undefined}
 */
export function rangeOf(timing, looks, count) {
  const found = itemsOf(timing)
    .map(read)
    .findLast((item) => item.looks === looks);
  return found && (found.range ?? [0, count - 1]);
}

/** @type {(timing: string, looks: string, range: Range | undefined) => string} */
export const withRange = (timing, looks, range) =>
  put(timing, (item) => read(item).looks === looks, range ? write(looks, range) : '');

/** @param {string} timing */
export const rateOf = (timing) =>
  Number(
    itemsOf(timing)
      .findLast((item) => RATE.test(item))
      ?.match(RATE)?.[1] ?? USUAL_RATE,
  );

/** @type {(timing: string, rate: number) => string} */
export const withRate = (timing, rate) =>
  put(timing, (item) => RATE.test(item), rate === USUAL_RATE ? '' : `${rate} fps`);

/**
 * Each look keeps its frames, when a copy is put after one or that one is removed.
 * @param {string} timing
 * @param {number} frame
 * @param {1 | -1} by
 */
export const renumbered = (timing, frame, by) =>
  itemsOf(timing)
    .map((item) => {
      const { looks, range } = read(item);
      return range
        ? write(looks, [range[0] + (range[0] > frame ? by : 0), range[1] + (range[1] >= frame ? by : 0)])
        : item;
    })
    .filter(Boolean)
    .join(', ');
