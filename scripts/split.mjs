// Moves the code that few readers use out of a wasm module, into a second that the page fetches when it is wanted.
// Usage: node scripts/split.mjs MODULE EXTRAS. It rewrites MODULE, which must have its names, and writes EXTRAS.

import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';

/**
 * The ways into that code. Calling one before the extras have come is a trap, so the shell waits for them
 * before it shows the inspector or a recording (widgets.js, controller.js), reads JSON or zstd (tiled.js), or
 * opens a game that may have polygons (load.js).
 */
const ENTRANCES = [
  /^mount_(explain|show_replay|seek)\b/,
  /^<taco_game::\S+ as taco_game::scene::interface::Scene>::(explain|fork)\b/,
  /^<?taco_game::web::replay::/,
  /^<?taco_game::collide::(polygon|world::polygons|world::stories)::/,
  /^<taco_game::collide::mover::Mover>::travel_among_polygons\b/,
  /^taco_game::level::tiled::(encoding::from_zstd|json::parse)\b/,
];
/** wasm-bindgen leaves these in the table, for closures and futures. We pass neither to JavaScript. */
const NEVER_CALLED = /^wasm_bindgen::convert::closures::|js_sys::futures::/;
/** A shorter one stays, since the compiler may have merged it with a twin that every reader uses. */
const LEAST_LINES = 40;

const [module, extras] = process.argv.slice(2);
const text = execFileSync('wasm-dis', [module], { encoding: 'utf8', maxBuffer: Infinity });
const [declarations, ...bodies] = text.split(/^ \(func /m);

/** @param {string} code */
const namesIn = (code) => [...code.matchAll(/\$([^\s()]+)/g)].map(([, name]) => name);

/** @param {string} name As wasm-dis escapes it, and with the hashes of crates. */
const readable = (name) =>
  name.replace(/\\(..)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))).replace(/\[[\da-f]{8,}\]/g, '');

const functions = new Map(bodies.map((body) => [namesIn(body)[0], body]));
const needed = new Set();

/** @param {string} name */
function keep(name) {
  const body = functions.get(name);
  if (!body || needed.has(name) || NEVER_CALLED.test(readable(name))) return;
  if (ENTRANCES.some((pattern) => pattern.test(readable(name))) && body.split('\n').length >= LEAST_LINES) return;
  needed.add(name);
  namesIn(body.match(/\((return_)?call \S+/g)?.join(' ') ?? '').forEach(keep);
}

// What is exported, or in the table, may be called from anywhere.
namesIn(declarations.match(/^ \((export|elem|start) .*/gm)?.join(' ') ?? '').forEach(keep);

const list = `${extras}.kept`;
writeFileSync(list, [...needed].join('\n'));
execFileSync('wasm-split', [module, `--keep-funcs=@${list}`, '--no-placeholders', '-o1', module, '-o2', extras], {
  stdio: 'inherit',
});
rmSync(list);
