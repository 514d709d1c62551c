// A game's kinds, groups and counters as words of its language, and what it takes to rename or remove one.

import { addChild, removeChild, setAttribute } from './edits.js';
import { gridsOf } from './grid.js';
import { declared, groupsIn, ownNumbers } from './names.js';
import { folded, partsOf, partsWith, roleOf, textAt, unescaped, valueOf } from './outline.js';
import { Grammar, everyPhrase, isUnknown, namesIn } from './phrases.js';

/** @typedef {import('./edits.js').Change} Change */
/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {import('./outline.js').Tag} Tag */
/** @typedef {import('./phrases.js').Phrase} Phrase */

/** @type {(outline: Outline, role: string) => Tag[]} The first defines the kind. */
export const tagsOf = (outline, role) => partsWith(outline, 'data-role').filter((tag) => roleOf(tag) === role);

/**
 * The child that defines each kind.
 * @param {Outline} outline
 */
export function kindTags(outline) {
  const seen = new Set(['']);
  return partsWith(outline, 'data-role').filter((tag) => !seen.has(roleOf(tag)) && seen.add(roleOf(tag)));
}

/**
 * The kind that the reader plays.
 * @param {Outline} outline
 */
export const heroOf = (outline) =>
  kindTags(outline).find(({ attributes }) => attributes.has('data-steer') || attributes.has('data-jump')) ??
  tagsOf(outline, 'player').at(0);

/**
 * The roles that a new rule is likeliest to be about: the hero, and then the newest.
 * @param {Outline} outline
 */
export const castOf = (outline) =>
  [heroOf(outline) ?? kindTags(outline).at(-1), ...kindTags(outline).reverse()].map(roleOf).filter(Boolean);

/** @param {string} role As it is written. */
export const roleLabel = (role) => (folded(role) === 'player' ? ['player', 'プレイヤー'] : [role, role]);

/** @type {(outline: Outline, tag: Tag) => string} Its words, unless they have markup. */
export const plainText = ({ html }, tag) =>
  /<[a-z!]/i.test(textAt(html, tag.content)) ? '' : unescaped(textAt(html, tag.content)).replace(/\s*\n\s*/g, ' ');

/** @type {WeakMap<Outline, Grammar>} */
const grammars = new WeakMap();

/** @param {Outline} outline */
export function grammarOf(outline) {
  const grammar = grammars.get(outline) ?? new Grammar(namesOf(outline), (name) => partsWith(outline, name).length > 0);
  grammars.set(outline, grammar);
  return grammar;
}

/**
 * @param {Outline} outline
 * @returns {import('./phrases.js').Form[]}
 */
function namesOf(outline) {
  /** @type {(menu: string, word: string, labels?: string[]) => import('./phrases.js').Form} */
  const form = (menu, word, [en, ja] = [word, word]) => ({ menu, parts: [word], en, ja, name: folded(word) });
  /** @type {(word: string, tags: Tag[]) => import('./phrases.js').Form} */
  const role = (word, tags) => ({
    ...form('role', word, roleLabel(word)),
    has: tags.flatMap(({ attributes }) => [...attributes.keys()]),
  });
  const hasMapWalls = valueOf(outline.game, 'src') && !tagsOf(outline, 'wall').length;
  const roles = [...kindTags(outline).map((tag) => valueOf(tag, 'data-role').trim()), ...(hasMapWalls ? ['wall'] : [])];
  const members = (/** @type {string} */ group) =>
    partsWith(outline, 'data-is').filter((tag) => folded(valueOf(tag, 'data-is')).includes(folded(group)));
  const counters = partsWith(outline, 'data-counter').flatMap((tag) => {
    const word = valueOf(tag, 'data-counter').trim();
    const label = /^[^{}]+$/.exec(plainText(outline, tag).trim())?.[0] ?? word;
    return /^(score|level|)$/.test(folded(word)) ? [] : form('counter', word, [label, label]);
  });
  const own = new Set(declared(outline, 'data-role').flatMap((owner) => ownNumbers(outline, owner)));
  const sounds = ['data-tune', 'data-sound'].flatMap((name) => declared(outline, name));
  /** These can't be renamed or removed here. @type {(menu: string) => (word: string) => import('./phrases.js').Form} */
  const fixed = (menu) => (word) => ({ ...form(menu, word), name: undefined });
  return [
    ...roles.map((word) => role(word, tagsOf(outline, folded(word)))),
    ...groupsIn(outline).map((word) => role(word, members(word))),
    ...counters,
    ...[...own].map(fixed('own')),
    ...sounds.map(fixed('sound')),
    ...sounds.map(fixed('tune')),
  ];
}

/** @type {(outline: Outline, tag: Tag, attribute: string) => Phrase} */
export const phraseOf = (outline, tag, attribute) =>
  grammarOf(outline).read({ one: attribute }, valueOf(tag, attribute));

/** @type {(outline: Outline, tag: Tag) => string[]} Those of its attributes that the language has sentences for. */
export const spokenAttributes = (outline, tag) =>
  [...tag.attributes.keys()].filter((name) => name.startsWith('data-') && grammarOf(outline).forms(name).length);

/** @type {(outline: Outline, wanted: string) => string} */
export function freeName(outline, wanted) {
  const taken = [...declared(outline, 'data-role'), ...declared(outline, 'data-counter'), ...groupsIn(outline)];
  let name = wanted;
  for (let number = 2; taken.map(folded).includes(folded(name)); number++) name = `${wanted}${number}`;
  return name;
}

/**
 * Adds children after the last of their sort. Kinds come first, then counters, and then the rest.
 * @type {(outline: Outline, attribute: string, children: string[]) => Change[]}
 */
export function addChildren({ html, game }, attribute, children) {
  if (!game || !children.length) return [];
  const sorts = { 'data-role': ['data-role'], 'data-counter': ['data-role', 'data-counter'] }[attribute] ?? [];
  const after = game.children.findLast(({ attributes }) => sorts.some((name) => attributes.has(name)));
  const before = game.children.find(({ attributes }) => attributes.has('data-counter') || attributes.has('data-when'));
  if (!after && before && sorts.length) return [{ from: before.from, insert: `${children.join('\n  ')}\n  ` }];
  return [addChild(html, game, children.join('\n  '), after)];
}

/**
 * A phrase's text without the parts that name something, or nothing if it can't do without them.
 * @type {(text: string, phrase: Phrase, name: string) => string | undefined}
 */
function without(text, phrase, name) {
  const { form, children, from, to } = phrase;
  if (!namesIn(phrase).includes(name)) return text.slice(from, to);
  if (form?.name) return undefined;
  const left = children.map((child) => without(text, child, name));
  const before = (/** @type {number} */ index) => text.slice(children[index - 1]?.to ?? from, children[index].from);
  if (form) {
    const rest = text.slice(children[children.length - 1].to, to);
    return left.includes(undefined) ? undefined : left.map((piece, index) => before(index) + piece).join('') + rest;
  }
  const kept = [...left.keys()].filter((index) => index % 2 === 0 && left[index] !== undefined);
  const pieces = kept.map((at, index) => (index ? text.slice(children[at - 2].to, children[at].from) : '') + left[at]);
  return pieces.join('') || undefined;
}

/**
 * Removes a kind or a counter, with its cells and whatever the rules say of it.
 * @type {(outline: Outline, name: string, tags: Tag[]) => Change[]}
 */
export function removal(outline, name, tags) {
  const { html } = outline;
  const gone = [...tags];
  const changes = partsOf(outline).flatMap((tag) => {
    if (gone.some(({ from, to }) => from <= tag.from && tag.from < to)) return [];
    const naming = spokenAttributes(outline, tag).filter((key) => namesIn(phraseOf(outline, tag, key)).includes(name));
    const left = new Map(naming.map((key) => [key, without(valueOf(tag, key), phraseOf(outline, tag, key), name)]));
    const isLost = (/** @type {string} */ key) => left.has(key) && !left.get(key);
    const isIdle = isLost('data-then') && !tag.attributes.has('data-else') && !textAt(html, tag.content).trim();
    if (!isLost('data-when') && !isLost('data-if') && !isIdle)
      return [...left].flatMap(([key, value]) => setAttribute(html, tag, key, value ?? ''));
    gone.push(tag);
    return [];
  });
  return [...changes, ...gone.map((tag) => removeChild(html, tag))];
}

/**
 * Empties the next level's cells that only these children have a character for. Each level is a change of its own,
 * since levels may share an element.
 * @type {(outline: Outline, tags: Tag[]) => Change[]}
 */
export function clearCells(outline, tags) {
  const charOf = (/** @type {Tag} */ tag) => valueOf(tag, 'data-char').trim();
  const others = partsWith(outline, 'data-char').filter((tag) => !tags.includes(tag));
  const chars = tags.map(charOf).filter((char) => char && !others.map(charOf).includes(char));
  const grid = gridsOf(outline).find(({ rows }) => rows.flat().some((cell) => chars.includes(cell)));
  return grid?.replacedBy(grid.rows.map((row) => row.map((cell) => (chars.includes(cell) ? '' : cell)))) ?? [];
}

/**
 * Gives a kind another name wherever it is named. It gives nothing if the name may be in code that is not understood.
 * @type {(outline: Outline, name: string, word: string) => Change[] | undefined}
 */
export function renaming(outline, name, word) {
  const { html, tags, game } = outline;
  const unread = [
    ...tags.filter((tag) => tag.name === 'style').map((tag) => textAt(html, tag.content)),
    ...(html.match(/\{[^{}]*\}/g) ?? []),
  ];
  const changes = partsOf(outline).flatMap((tag) =>
    spokenAttributes(outline, tag).flatMap((key) => {
      const [text, phrases] = [valueOf(tag, key), everyPhrase(phraseOf(outline, tag, key))];
      unread.push(...phrases.filter((one) => isUnknown(one) || one.slot.units).map((one) => textAt(text, one)));
      const uses = phrases.filter(({ form }) => form?.name === name);
      const value = uses.reduceRight((text, { from, to }) => text.slice(0, from) + word + text.slice(to), text);
      return uses.length ? setAttribute(html, tag, key, value) : [];
    }),
  );
  // A map names its kinds too.
  if (valueOf(game, 'src') || unread.some((text) => folded(text).includes(name))) return undefined;
  return [...changes, ...tagsOf(outline, name).flatMap((tag) => setAttribute(html, tag, 'data-role', word))];
}
