// What the author is told: the cause, then the remedy.

import { refusal } from '../refusal.js';

/** @type {(en: string, ja: string) => () => import('../refusal.js').Refusal} */
const useLevel = (en, ja) => () =>
  refusal(
    `${en} Write it in the level attribute, with / between rows: level="P.#/..G". Or put it in a file, and name that in src.`,
    `${ja}level 属性に、level="P.#/..G" のように行を / で区切って書いてください。ファイルに書いて src に指定することもできます。`,
  );

export const formatted = useLevel(
  'Markdown took part of the grid for a heading, a list, code or emphasis.',
  'Markdown がグリッドの一部を見出し、リスト、コード、強調に変えました。',
);

export const typeset = useLevel(
  "Markdown's typographer has changed the grid's dots or dashes.",
  'Markdown の約物変換が、グリッドのピリオドやハイフンを書き換えました。',
);

export const escaped = useLevel(
  'Markdown drops a \\ that stands before a symbol, so the grid may lack some.',
  'Markdown は記号の前の \\ を消すので、グリッドから欠けたかもしれません。',
);

export const joined = useLevel(
  'The grid is one row with spaces in it, as if JSX had joined its lines.',
  'グリッドが空白入りの 1 行です。JSX が行をつなげた可能性があります。',
);

export const lookalike = useLevel(
  'A grid stands just after this game, outside its tag, and is not played. Is it the level?',
  'このゲームの直後、タグの外にあるグリッドは使われません。これがレベルなら、',
);

export const blankRow = () =>
  refusal(
    'Markdown split the grid at a blank line, so rows may be missing. Write an empty row as dots, or use the level attribute.',
    'Markdown が空行でグリッドを分けたため、行が欠けたかもしれません。空の行はピリオドで書くか、level 属性を使ってください。',
  );

export const ragged = () =>
  refusal(
    "The grid's rows differ in length, and Markdown drops the spaces that begin one. Fill them with dots, or use the level attribute.",
    'グリッドの行の長さが違います。Markdown は行頭の空白を消すので、ピリオドで埋めるか level 属性を使ってください。',
  );

export const shownAsCode = () =>
  refusal(
    "Markdown turned part of this game's HTML into a code block. Remove the blank lines inside <taco-game>, and indent by fewer than four spaces.",
    'Markdown がこのゲームの HTML の一部をコードブロックに変えました。<taco-game> の中の空行を消し、字下げを空白 3 つ以下にしてください。',
  );

export const leftOpen = () =>
  refusal(
    'A <pre> is not closed, so it swallows what follows it. Write </pre> after the last row of its grid.',
    '<pre> が閉じられていないため、続く内容を取り込んでいます。グリッドの最後の行のあとに </pre> を書いてください。',
  );

export const cutTag = () =>
  refusal(
    'WordPress took a > inside an attribute for the end of its tag, and spoiled the rest. Write it as &gt;, as in data-if="keys &gt; 0".',
    'WordPress が属性の中の > をタグの終わりとみなし、続きを書き換えました。data-if="keys &gt; 0" のように &gt; と書いてください。',
  );

/** @param {Element} element */
export const starred = (element) =>
  refusal(
    'Markdown took a * between braces for emphasis. Put a space on each side of it, as in {coins * 2}.',
    'Markdown が波かっこの中の * を強調とみなしました。{coins * 2} のように、* の両側に空白を入れてください。',
    { element },
  );

/** @param {Element} element */
export function spoiltArt(element) {
  const tag = `<${element.localName} data-role="${element.getAttribute('data-role')}">`;
  // Markdown leaves a block of HTML at a blank line, and makes paragraphs of the rest.
  const [en, ja] = element.querySelector('p:not(:empty), h1, h2, h3, h4, h5, h6')
    ? ['Remove any blank line inside it, and write', '中の空行を消し、']
    : ['Write', ''];
  return refusal(
    `${tag}: Markdown took this pixel art for prose, and changed its dots or symbols. ${en} it as a <pre> that begins a line, with letters for its colours.`,
    `${tag}: Markdown がこのドット絵を文章とみなし、ピリオドや記号を書き換えました。${ja}行の先頭から始まる <pre> に書き、色には英字を使ってください。`,
    { element },
  );
}

/** @param {Element} element */
export const cutDialogue = (element) =>
  refusal(
    `A <p> has ended the <${element.localName}> around it, so this dialogue has lost its pages. Write the rule as a <div>.`,
    `<p> が外側の <${element.localName}> を閉じたため、会話のページが外に出ています。このルールは <div> で書いてください。`,
    { element },
  );

/** @param {Element} element */
export const pagesAsCode = (element) =>
  refusal(
    'Markdown turned pages or choices of this dialogue into a code block. Indent them by fewer than four spaces. If the code is meant as a sample, give its <pre> a class.',
    'Markdown がこの会話のページや選択肢をコードブロックに変えました。字下げを空白 3 つ以下にしてください。コードの見本なら、<pre> に class を付けてください。',
    { element },
  );

/** @param {Element} element */
export const unsaid = (element) =>
  refusal(
    'This rule has pages or choices inside it, but never shows them. Add say to its data-then.',
    'このルールにはページや選択肢がありますが、表示されません。data-then に say を加えてください。',
    { element, attribute: 'data-then' },
  );

export const omitted = () =>
  refusal(
    'Hugo left out the HTML inside this game. Set markup.goldmark.renderer.unsafe to true, or pass it through a shortcode without markdownify.',
    'Hugo がこのゲームの中の HTML を省きました。markup.goldmark.renderer.unsafe を true にするか、markdownify しないショートコードを使ってください。',
  );

/** @param {string} name */
const at = (name) => (name === '<pre>' ? {} : { attribute: name });

/** @type {(scene: string, name: string) => import('../refusal.js').Refusal} */
export const noUse = (scene, name) =>
  refusal(
    `Scene "${scene}" has no use for ${name}, and ignores it. Remove it, or choose another scene.`,
    `シーン「${scene}」は ${name} を使わないので無視します。消すか、別のシーンを選んでください。`,
    at(name),
  );

/** @type {(name: string, used: string) => import('../refusal.js').Refusal} */
export const outranked = (name, used) =>
  refusal(
    `${name} is ignored, since ${used} gives the level. Keep one of them.`,
    `レベルは ${used} で決まるので、${name} は無視します。どちらか一方にしてください。`,
    at(name),
  );

export const wallsWithoutMap = () =>
  refusal(
    'walls names the layers of a Tiled map, and is ignored with a text grid. Remove it, and draw walls with #.',
    'walls は Tiled のレイヤー名の指定なので、グリッドでは無視します。消して、壁は # で描いてください。',
    at('walls'),
  );

export const slashInLevel = () =>
  refusal(
    "In the level attribute, / ends a row, so it can't be a data-char. Choose another character, or use a <pre>.",
    'level 属性では / は行の区切りなので、data-char には使えません。別の文字にするか、<pre> を使ってください。',
    at('level'),
  );

export const loopWithoutReplay = () =>
  refusal(
    'loop is ignored without replay. Remove it, or add a recording.',
    'replay がないので loop は無視します。消すか、記録を指定してください。',
    at('loop'),
  );

/** @param {string} value */
export const levelIsGrid = (value) =>
  refusal(
    `level="${value}" is read as a grid, not as a number or a file. Draw the rows, as in level="P.#/..G", or name a file in src.`,
    `level="${value}" は番号やファイル名ではなくグリッドとして読みます。level="P.#/..G" のように描くか、ファイルは src に指定してください。`,
    at('level'),
  );

/** @type {(name: string, meant: string, place: { element?: Element, attribute: string }) => import('../refusal.js').Refusal} */
export const misspelt = (name, meant, place) =>
  refusal(
    `The attribute "${name}" is unknown, and ignored. Did you mean "${meant}"?`,
    `属性「${name}」は不明なので無視します。「${meant}」の誤りではありませんか？`,
    place,
  );

/** @type {(name: string, scene: string) => import('../refusal.js').Refusal} */
export const onlyInCustom = (name, scene) =>
  refusal(
    `Scene "${scene}" has no use for ${name}, and ignores it. Remove it, or use scene="custom".`,
    `シーン「${scene}」は ${name} を使わないので無視します。消すか、scene="custom" にしてください。`,
  );

export const ignoredAudio = () =>
  refusal(
    'The game ignores this <audio>. In scene "custom", give it a name, as in data-sound="meow", and play it in a rule: data-then="sound meow". Otherwise move it out of <taco-game>.',
    'この <audio> は無視されます。シーン「custom」では、data-sound="meow" のように名前を付け、ルールの data-then="sound meow" で鳴らせます。それ以外では <taco-game> の外に出してください。',
  );

export const audioWithoutFile = () =>
  refusal(
    'This <audio> has no file to play. Name one, as in src="meow.mp3".',
    'この <audio> には鳴らすファイルがありません。src="meow.mp3" のように指定してください。',
  );

/** @param {string} tag */
export const ignoredChild = (tag) =>
  refusal(
    `${tag} is not shown, since it has no data-role. Give it one, or move it out of <taco-game>. If it is for readers who can't play, put it in a <figure>.`,
    `${tag} には data-role がないので、表示されません。data-role を付けるか、<taco-game> の外に出してください。遊べない読者に見せるものなら、<figure> に入れてください。`,
  );

/** @param {string} attribute */
export const musicOnHost = (attribute) =>
  refusal(
    `<taco-game> has no use for ${attribute}. In scene="custom", a rule starts a tune: <span data-when="start" data-then="music sunny"></span>.`,
    `<taco-game> の ${attribute} は使われません。scene="custom" では、<span data-when="start" data-then="music sunny"></span> のようなルールで曲を流してください。`,
    { attribute },
  );

/** @param {string} attribute */
export const onHost = (attribute) =>
  refusal(
    `<taco-game> has no use for ${attribute}. Move it to the child element that it is about.`,
    `<taco-game> の ${attribute} は使われません。対象の子要素に移してください。`,
    { attribute },
  );
