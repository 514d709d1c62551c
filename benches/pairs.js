// All pairs among moving boxes, in Chromium, beside the JavaScript libraries.

import { measureInPage } from './lib/browser.js';
import { CASES } from './lib/layouts.js';
import { figure, printTable, ratio, verdict } from './lib/table.js';

const results = await measureInPage('pairs', CASES);
const peers = Object.keys(results[0].times).slice(1);
printTable(
  'All pairs in Chromium, ms a frame',
  ['Layout', 'Boxes', 'Pairs', 'taco-game', ...peers, 'Lead', 'Target'],
  results.map(({ pairs, times }, i) => {
    const { layout, count } = CASES[i];
    const lead = Math.min(...peers.map((peer) => times[peer])) / times.ours;
    const target = layout === 'even' ? 15 : 3;
    const judged = verdict(ratio(target), lead >= target);
    return [layout, count, pairs, ...Object.values(times).map(figure), ratio(lead), judged];
  }),
);
