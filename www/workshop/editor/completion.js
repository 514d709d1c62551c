// Completes the game's own vocabulary: attributes, their values, triggers, actions, and the author's names.

import { snippetCompletion, startCompletion } from '@codemirror/autocomplete';
import vocabulary from '../../../src/rules/vocabulary.json';
import { ATTRIBUTES } from '../../element/attributes.js';
import { say } from '../common/dom.js';
import { addressOf, isPicture, isSound, mapsAmong } from '../document/files.js';
import { declared, groupsIn, ownNumbers, signalsIn } from '../document/names.js';
import { partsWith, sceneOf } from '../document/outline.js';
import { SCENES } from '../document/scenes.js';

/** @typedef {import('@codemirror/autocomplete').Completion} Completion */
/** @typedef {import('../document/model.js').Model} Model */
/** @typedef {import('../document/outline.js').Outline} Outline */

const ABOUT = new Map(vocabulary.attributes.map((attribute) => [attribute.name, attribute]));
const WORD = /[^\s"',、.(){}+*/%=<>!]*$/;
/** A file's address is one word, whatever is in it. */
const ADDRESS = /[^\s"']*$/;
/** The name before a dot. */
const OWNER = /([^\s"',、.(){}+*/%=<>!\d-][^\s"',、.(){}+*/%=<>!]*)\.$/;
/** The attributes whose words may have numbers in braces. */
const WORDED = /^(heading|help|won-text|lost-text|data-label)$/;
const IN_BRACES = /\{[^{}<>]*$/;
/** What a page of dialogue or a choice may have. */
const OF_PAGES = ['data-then', 'data-if', 'data-else'];
const OF_BUTTONS = [...OF_PAGES, 'data-x', 'data-y', 'data-w', 'data-h'];

/**
 * @param {Model} model
 * @returns {(context: import('@codemirror/autocomplete').CompletionContext) => import('@codemirror/autocomplete').CompletionResult | null}
 */
export const completions =
  (model) =>
  ({ state, pos, explicit }) => {
    const { game } = model.outline;
    const before = state.sliceDoc(Math.max(0, pos - 2000), pos);
    const [, tag, rest] = /<([\w-]+)(\s(?:[^<>"']|"[^"]*"|'[^']*')*(?:"[^"]*|'[^']*)?)$/.exec(before) ?? [];
    if (!game) return null;
    const isCustom = sceneOf(game) === 'custom';
    /** @type {(attribute: string) => boolean} */
    const isInside = (attribute) =>
      partsWith(model.outline, attribute).some(({ content }) => content.from <= pos && pos <= content.to);
    if (!tag) {
      const isWords = isCustom && ['data-role', 'data-counter', 'data-when', ...OF_PAGES].some(isInside);
      const word = WORD.exec(before)?.[0] ?? '';
      if (!isWords || !IN_BRACES.test(before) || (!explicit && /^[-\d]/.test(word))) return null;
      return {
        from: pos - word.length,
        options: numbersFor(model.outline, before.slice(0, before.length - word.length)),
      };
    }
    const isGame = tag.toLowerCase() === 'taco-game';
    if (!isGame && (pos < game.from || pos > game.to)) return null;

    const unfinished = rest.replace(/[\w-]+\s*=\s*("[^"]*"|'[^']*')/g, '');
    const [, attribute, , typed] = /([\w-]+)\s*=\s*(["'])(.*)$/s.exec(unfinished) ?? [];
    if (attribute) {
      const word = (attribute === 'src' ? ADDRESS : WORD).exec(typed)?.[0] ?? '';
      const options = valuesFor(model, attribute.toLowerCase(), typed.slice(0, typed.length - word.length));
      return options.length && (explicit || !/^[-+\d]/.test(word)) ? { from: pos - word.length, options } : null;
    }
    const name = /(?<=\s)[\w-]*$/.exec(rest)?.[0];
    if (name === undefined) return null;
    const known = isGame
      ? Object.keys(ATTRIBUTES).map((name) => ({ name, en: '', ja: '' }))
      : childAttributes(isCustom, tag.toLowerCase(), rest, isInside('data-when'));
    const options = known
      .filter(({ name }) => !rest.includes(` ${name}=`))
      .map(({ name, en, ja }, index) => ({ ...attributeOption(name, say(en, ja)), boost: 50 - index }));
    return { from: pos - name.length, options };
  };

/**
 * The attributes that go with those that a child has, the likeliest first.
 * @param {boolean} isCustom
 * @param {string} tag
 * @param {string} written
 * @param {boolean} isInRule
 */
function childAttributes(isCustom, tag, written, isInRule) {
  const plain = ['class', 'style', 'hidden', ...(tag === 'img' ? ['src', 'alt'] : [])].map((name) => ({
    name,
    en: '',
    ja: '',
  }));
  if (!isCustom) return [...vocabulary.attributes.filter(({ sprite }) => sprite), ...plain];
  const named = (/** @type {string[]} */ names) => names.flatMap((name) => ABOUT.get(name) ?? []);
  if (isInRule) return [...named(/^(p|button)$/.test(tag) ? OF_PAGES : []), ...plain];
  if (tag === 'button' && !/data-(role|counter|when)/.test(written)) return [...named(OF_BUTTONS), ...plain];
  const first = ABOUT.get(/data-[\w-]+(?=[\s=])/.exec(written)?.[0] ?? '');
  const fitting = vocabulary.attributes.filter(({ of, declares }) => (first ? of === first.of : declares));
  // The cursor may be before the attribute that says what the child is.
  return [...new Set([...fitting, ...(first ? [] : vocabulary.attributes)]), ...plain];
}

/**
 * @param {string} name
 * @param {string} detail
 * @returns {Completion}
 */
function attributeOption(name, detail) {
  if (name === 'hidden' || ABOUT.get(name)?.flag || ATTRIBUTES[name] === 'flag') return { label: name, detail };
  return {
    label: name,
    detail,
    apply(view, _, from, to) {
      const insert = view.state.sliceDoc(to, to + 1) === '=' ? name : `${name}=""`;
      view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + name.length + 2 },
        userEvent: 'input.complete',
      });
      startCompletion(view);
    },
  };
}

/** @type {(labels: readonly string[], boost?: number, detail?: string) => Completion[]} */
const plain = (labels, boost = 0, detail) =>
  [...new Set(labels)].filter(Boolean).map((label) => ({ label, boost, detail }));

/** @param {Outline} outline */
const rolesAndGroups = (outline) => [
  ...plain(declared(outline, 'data-role'), 2, say('Your kind', '作った種類')),
  ...plain(groupsIn(outline), 2, say('Your group', '作ったグループ')),
];

/**
 * Examples of the language's words, with the author's first roles for A and B.
 * @param {{ text: string, en: string, ja: string }[]} phrases
 * @param {Outline} outline
 * @param {number} [boost] That of the first.
 */
function templates(phrases, outline, boost = 50) {
  const roles = declared(outline, 'data-role');
  return phrases.map(({ text, en, ja }, index) => {
    const template = text.replace(/\b[AB]\b/g, (letter) => `\${${roles[letter === 'A' ? 0 : 1] ?? letter}}`);
    return snippetCompletion(template, { label: text, detail: say(en, ja), boost: boost - index });
  });
}

/**
 * What may stand where a number does. After a dot, that is what the body has.
 * @param {Outline} outline
 * @param {string} before
 */
function numbersFor(outline, before) {
  const owner = OWNER.exec(before)?.[1];
  if (owner)
    return [
      ...plain(ownNumbers(outline, owner), 1, say('Its own number', '自分だけの数')),
      ...plain(vocabulary.properties),
    ];
  const counters = plain(['score', 'level', ...declared(outline, 'data-counter')], 1, say('A counter', 'カウンター'));
  const functions = vocabulary.functions.map(({ text, en, ja }) => {
    const name = text.split('(')[0];
    return snippetCompletion(name === text ? name : `${name}(\${})`, { label: name, detail: say(en, ja), boost: -1 });
  });
  return [...rolesAndGroups(outline), ...counters, ...functions];
}

/**
 * The action that is being written, which may be one of those in the brackets of `repeat` or `for each`.
 * @param {string} before
 */
function lastAction(before) {
  /** Where it begins, and whether each open bracket holds actions. */
  const levels = [{ start: 0, holdsActions: true }];
  for (const { 0: mark, index } of before.matchAll(/[(),、]/g)) {
    const level = levels[levels.length - 1];
    if (mark === '(') {
      const holdsActions = /^\s*(repeat|for\s+each)\s.*[\p{L}\p{N})]\s+$/isu.test(before.slice(level.start, index));
      levels.push({ start: holdsActions ? index + 1 : level.start, holdsActions });
    } else if (mark === ')') levels.length = Math.max(1, levels.length - 1);
    else if (level.holdsActions) level.start = index + 1;
  }
  return before.slice(levels[levels.length - 1].start);
}

/**
 * @param {Outline} outline
 * @param {string} attribute One of a rule's.
 * @param {string} before
 */
function ruleWords(outline, attribute, before) {
  const isAction = /then|else/.test(attribute);
  const clause = (isAction ? lastAction(before) : before).trimStart();
  const numbers = numbersFor(outline, clause);
  if (OWNER.test(clause)) return numbers;
  const ownAudio = [...declared(outline, 'data-sound'), ...declared(outline, 'data-tune')];
  if (/^sound\s+$/i.test(clause)) return plain([...ownAudio, ...vocabulary.sounds]);
  if (/^music\s+$/i.test(clause)) return plain([...ownAudio, ...vocabulary.tunes, 'off']);
  if (/^(emit|signal)\s+$/i.test(clause)) return plain(signalsIn(outline));
  if (/^(press|release|hold)\s+$/i.test(clause))
    return vocabulary.buttons.map((label) => ({ label, boost: Number(label.length > 1) }));
  if (!clause) {
    const phrases = isAction ? vocabulary.actions : attribute === 'data-when' ? vocabulary.triggers : vocabulary.tests;
    // A condition mostly begins with one of the author's names.
    return [...templates(phrases, outline, attribute === 'data-if' ? -2 : 50), ...numbers];
  }
  const follows = (/** @type {Completion} */ { label }) => clause.trimEnd() === label && clause !== label;
  if (attribute === 'data-when' && rolesAndGroups(outline).some(follows)) {
    const phrases = [...vocabulary.triggers, ...vocabulary.tests];
    return plain([...phrases.flatMap(({ text }) => /^A ([a-z]+)/.exec(text)?.[1] ?? []), 'where']);
  }
  return [
    ...numbers,
    ...plain(
      vocabulary.words.filter((word) => numbers.every(({ label }) => label !== word)),
      -1,
    ),
  ];
}

/**
 * @param {Model} model
 * @param {string} attribute
 * @param {string} before What stands in the value before the word that is being typed.
 * @returns {Completion[]}
 */
function valuesFor({ outline, files }, attribute, before) {
  if (attribute === 'scene') return plain(['custom', ...SCENES.keys()]);
  if (attribute === 'lang') return plain(['en', 'ja']);
  if (attribute === 'src')
    return plain(
      [...mapsAmong(files), ...[...files.keys()].filter((path) => isPicture(path) || isSound(path))].map(addressOf),
    );
  if (attribute === 'data-role') {
    const builtIn = SCENES.get(sceneOf(outline.game))?.roles.map(({ name }) => name);
    return plain(builtIn ?? ['player', ...declared(outline, 'data-role')]);
  }
  if (attribute === 'data-is') return plain(groupsIn(outline));
  if (/^data-(when|if|then|else)$/.test(attribute)) return ruleWords(outline, attribute, before);
  if (WORDED.test(attribute)) return IN_BRACES.test(before) ? numbersFor(outline, before) : [];
  const { takes, values = [] } = ABOUT.get(attribute) ?? {};
  if (takes === 'roles') return rolesAndGroups(outline);
  // After its first word, a movement names what it follows or avoids.
  if (attribute === 'data-move' && before.trim()) return [...rolesAndGroups(outline), ...plain(vocabulary.words)];
  return takes === 'number' && /[\p{L}(+*/%]/u.test(before)
    ? [...numbersFor(outline, before), ...plain(values)]
    : plain(values);
}
