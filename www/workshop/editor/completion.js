// Completes the game's own vocabulary: attributes, their values, triggers, actions, and the author's names.

import { snippetCompletion, startCompletion } from '@codemirror/autocomplete';
import vocabulary from '../../../src/rules/vocabulary.json';
import { ATTRIBUTES } from '../../element/attributes.js';
import { say } from '../common/dom.js';
import { addressOf, isPicture, mapsAmong } from '../document/files.js';
import { partsWith, sceneOf, valueOf } from '../document/outline.js';
import { SCENES } from '../document/scenes.js';

/** @typedef {import('@codemirror/autocomplete').Completion} Completion */
/** @typedef {import('../document/model.js').Model} Model */

const ABOUT = new Map(vocabulary.attributes.map((attribute) => [attribute.name, attribute]));
const WORD = /[^\s"',、.]*$/;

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
    if (!tag || !game) return null;
    const isGame = tag.toLowerCase() === 'taco-game';
    if (!isGame && (pos < game.from || pos > game.to)) return null;

    const unfinished = rest.replace(/[\w-]+\s*=\s*("[^"]*"|'[^']*')/g, '');
    const [, attribute, , typed] = /([\w-]+)\s*=\s*(["'])(.*)$/s.exec(unfinished) ?? [];
    if (attribute) {
      const word = WORD.exec(typed)?.[0] ?? '';
      const options = valuesFor(model, attribute.toLowerCase(), typed.slice(0, typed.length - word.length));
      return options.length && (explicit || !/^[-+\d]/.test(word)) ? { from: pos - word.length, options } : null;
    }
    const name = /(?<=\s)[\w-]*$/.exec(rest)?.[0];
    if (name === undefined) return null;
    const known = isGame
      ? Object.keys(ATTRIBUTES).map((name) => ({ name, en: '', ja: '' }))
      : childAttributes(sceneOf(game) === 'custom', tag, rest);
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
 */
function childAttributes(isCustom, tag, written) {
  const plain = ['class', 'style', 'hidden', ...(tag === 'img' ? ['src', 'alt'] : [])].map((name) => ({
    name,
    en: '',
    ja: '',
  }));
  if (!isCustom) return [...vocabulary.attributes.filter(({ sprite }) => sprite), ...plain];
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

/**
 * @param {Model} model
 * @param {string} attribute
 * @param {string} before What stands in the value before the word that is being typed.
 * @returns {Completion[]}
 */
function valuesFor({ outline, files }, attribute, before) {
  /** @type {(labels: readonly string[], boost?: number, detail?: string) => Completion[]} */
  const plain = (labels, boost = 0, detail) =>
    [...new Set(labels)].filter(Boolean).map((label) => ({ label, boost, detail }));
  /** @param {string} name */
  const declared = (name) => partsWith(outline, name).map((tag) => valueOf(tag, name).trim());
  const roleNames = [...new Set(declared('data-role'))];
  const roles = plain(roleNames, 2, say('Your kind', '作った種類'));
  const names = [...roles, ...plain(['score', ...declared('data-counter')], 1, say('A counter', 'カウンター'))];
  /** @param {{ text: string, en: string, ja: string }[]} phrases */
  const templates = (phrases) =>
    phrases.map(({ text, en, ja }, index) => {
      const template = text.replace(/\b[AB]\b/g, (letter) => `\${${roleNames[letter === 'A' ? 0 : 1] ?? letter}}`);
      return snippetCompletion(template, { label: text, detail: say(en, ja), boost: 50 - index });
    });

  if (attribute === 'scene') return plain(['custom', ...SCENES.keys()]);
  if (attribute === 'lang') return plain(['en', 'ja']);
  if (attribute === 'src') return plain([...mapsAmong(files), ...[...files.keys()].filter(isPicture)].map(addressOf));
  if (attribute === 'data-role')
    return plain(SCENES.get(sceneOf(outline.game))?.roles.map(({ name }) => name) ?? ['player', ...roleNames]);
  const { takes, values = [] } = ABOUT.get(attribute) ?? {};
  if (takes === 'roles') return roles;
  if (/^data-(when|if|then)$/.test(attribute)) {
    const clause = before.replace(/.*[,、]/s, '').trimStart();
    if (/\D\.$/.test(clause)) return plain(vocabulary.properties);
    if (/^sound\s+$/i.test(clause)) return plain(vocabulary.sounds);
    const wantsButton = (/** @type {string} */ button) =>
      vocabulary.triggers.some(({ text }) => text === clause.toLowerCase() + button);
    if (vocabulary.buttons.some(wantsButton)) return plain(vocabulary.buttons);
    if (!clause)
      return [
        ...templates(
          attribute === 'data-then' ? vocabulary.actions : attribute === 'data-when' ? vocabulary.triggers : [],
        ),
        ...names,
      ];
    const verbs =
      attribute === 'data-when' && /^\S+\s+$/.test(clause)
        ? vocabulary.triggers.flatMap(({ text }) => /^A ([a-z]+)/.exec(text)?.[1] ?? [])
        : [];
    return verbs.length && roleNames.includes(clause.trim()) ? plain(verbs) : [...names, ...plain(vocabulary.words)];
  }
  // After its first word, a movement names what it follows or avoids.
  if (attribute === 'data-move' && before.trim()) return [...roles, ...plain(vocabulary.words)];
  return plain(values);
}
