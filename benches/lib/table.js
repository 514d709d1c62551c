// Results as Markdown tables.

/**
 * @param {string} title
 * @param {string[]} head
 * @param {(string | number)[][]} rows
 */
export function printTable(title, head, rows) {
  /** @param {(string | number)[]} cells */
  const line = (cells) => `| ${cells.map((cell) => cell.toLocaleString('en')).join(' | ')} |`;
  const rule = `|---|${'--:|'.repeat(head.length - 1)}`;
  console.log([`\n${title}\n`, line(head), rule, ...rows.map(line)].join('\n'));
}

/** @param {number} value */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** @param {number} value */
export const ratio = (value) => `${figure(value)}×`;

/**
 * @param {string} target
 * @param {boolean} met
 */
export const verdict = (target, met) => `${target}, ${met ? 'met' : '**missed**'}`;
