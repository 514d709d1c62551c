// Names the first mistake in the HTML itself. A browser would guess, and its guess is seldom what the author meant.

import vocabulary from '../../../src/rules/vocabulary.json';

/** @typedef {import('./outline.js').Range} Range */
/** @typedef {import('./outline.js').Tag} Tag */
/** @typedef {Range & { words: import('../common/dom.js').Words, isOfNesting?: boolean }} Mistake */
/** @typedef {{ code: string, at: number, tokenStart: number }} ParseError `code` is the HTML standard's. */

/** Errors after which the parser reads just what was written, such as a bare & or the < of `1 < 2`. */
const HARMLESS = /reference|input-stream|null-character|doctype|invalid-first-character|nested-comment|only-text/;
const END_IS_OPTIONAL = /^(p|li|dt|dd|rt|rp|option|optgroup|tr|td|th|thead|tbody|tfoot|caption|colgroup)$/;
const ATTRIBUTE =
  /([^\t\n\f\r />][^\t\n\f\r />=]*)(?:[\t\n\f\r ]*=[\t\n\f\r ]*(?:(")([^"]*)"?|(')([^']*)'?|([^\t\n\f\r >]*)))?/dy;

/** @type {(range: Range, ...words: string[]) => Mistake} */
const mistake = ({ from, to }, ...words) => ({ from, to, words });

/** @param {Tag} tag */
export const nameRange = (tag) => ({ from: tag.from + 1, to: tag.nameEnd });

/**
 * The attribute that begins at `from`, as it is written.
 * @param {string} html
 * @param {number} from
 */
export function attributeAt(html, from) {
  ATTRIBUTE.lastIndex = from;
  const match = ATTRIBUTE.exec(html);
  const [start, end] = match?.indices?.[3] ?? match?.indices?.[5] ?? match?.indices?.[6] ?? [];
  const inside = start === undefined || end === undefined ? undefined : { from: start, to: end };
  const [text, quote] = [inside && html.slice(start, end), match?.[2] ?? match?.[4]];
  return { from, to: from + (match?.[0].length ?? 0), name: match?.[1] ?? '', inside, text, quote };
}

/**
 * Only the first is named, since the rest mostly follow from it.
 * @param {string} html
 * @param {ParseError[]} errors
 * @param {Tag[]} tags
 * @param {(Range & { name: string })[]} ignored Tags that began or ended no element.
 */
export function firstMistake(html, errors, tags, ignored) {
  const note = noteTakenForTag(html, tags);
  if (note) return note;
  const [error, ...later] = errors.filter(({ code }) => !HARMLESS.test(code));
  // A value that lacks its first quote is read as several attributes, whose errors come before its last quote's.
  const lastQuote = later.find(({ at, tokenStart }) => tokenStart === error.tokenStart && /["']/.test(html[at]));
  const isSymptom = /^(duplicate|unexpected-(equals|solidus))/.test(error?.code);
  if (error) return explain(html, (isSymptom && lastQuote) || error, tags);
  // No error tells of curly quotes, or of a tag that the > of `score > 9"` has ended.
  const misquoted = tags
    .flatMap(({ attributes }) => [...attributes.values()].map(({ from }) => attributeAt(html, from)))
    .find(
      ({ quote, text, to }) =>
        !quote &&
        text &&
        (/^[“”‘’＂]./u.test(text) || /^[^<>"]*>[^<>"]+"(\s+[\w-]+=|>)/.test(html.slice(to, to + 200))),
    );
  if (misquoted) return quoteMistake(misquoted);
  const nesting = unclosed(tags) ?? stray(html, ignored[0]);
  return nesting && { ...nesting, isOfNesting: true };
}

/**
 * @param {string} html
 * @param {ParseError} error
 * @param {Tag[]} tags
 */
function explain(html, { code, at, tokenStart }, tags) {
  const here = { from: Math.min(at, html.length - 1), to: Math.min(at + 1, html.length) };
  if (/comment/.test(code)) {
    return mistake(
      code === 'eof-in-comment' ? { from: tokenStart, to: tokenStart + 2 } : here,
      'This comment is not closed or opened properly. Write it as <!-- words -->.',
      'コメントの始まりか終わりが正しくありません。<!-- 言葉 --> の形で書いてください。',
    );
  }
  if (code.startsWith('non-void')) {
    const tag = tags.findLast(({ from }) => from <= at);
    return mistake(
      tag ? { from: tag.content.from - 2, to: tag.content.from } : here,
      `/> does not close a <${tag?.name}> in HTML. Write ></${tag?.name}> in its place.`,
      `HTML では /> で <${tag?.name}> を閉じられません。代わりに ></${tag?.name}> と書いてください。`,
    );
  }

  const opening = /^<\/?[a-z][^\s/><]*/i.exec(html.slice(tokenStart, at + 1))?.[0] ?? '';
  const attributes = opening ? attributesFrom(html, tokenStart + opening.length) : [];
  const before = attributes.filter(({ from }) => from < at);
  // A value that lacks its last quote runs on to the next quote, which is mostly where another value begins.
  const runsOn = before.find(
    ({ quote, text = '', inside }) => quote && (inside?.to === html.length || /[\s>][\w-]+\s*=\s*$|>[^]*</.test(text)),
  );
  const unquoted = before.slice(before.findLastIndex(({ quote }) => quote) + 1);
  const badlyQuoted = runsOn ?? (/["']/.test(html[at]) && unquoted.find(({ text }) => text !== undefined));
  if (badlyQuoted) return quoteMistake(badlyQuoted);

  const lacksEnd = attributes.some(({ name, quote, text }) => `${name}${quote ? '' : text}`.includes('<'));
  if (opening && (lacksEnd || code === 'eof-in-tag' || html[tokenStart + opening.length] === '<')) {
    return mistake(
      { from: tokenStart, to: tokenStart + opening.length },
      `The tag that begins ${opening} has no > at its end. Add it. For a < that is only a character, write &lt;.`,
      `${opening} で始まるタグの終わりに > がありません。書き足してください。文字としての < は &lt; と書きます。`,
    );
  }
  const last = before.at(-1);
  if (last && code === 'duplicate-attribute') {
    return mistake(
      last,
      `${last.name} is written twice in this tag, and only the first counts. Join the two into one.`,
      `このタグには ${last.name} が 2 つあり、最初のものしか使われません。1 つにまとめてください。`,
    );
  }
  if (last && code === 'missing-whitespace-between-attributes') {
    return mistake(
      here,
      `A space or > must follow the closing quote of ${last.name}. For a quote inside the value, write &quot;.`,
      `${last.name} を閉じる引用符のあとには、空白か > が必要です。値の中の引用符は &quot; と書きます。`,
    );
  }
  if (last && /attribute-value/.test(code)) return quoteMistake(last);
  return mistake(
    here,
    `HTML can’t read the ${html[here.from]} here. A tag is written as <span name="value">…</span>.`,
    `ここの ${html[here.from]} は HTML として読めません。タグは <span 名前="値">…</span> の形で書いてください。`,
  );
}

/**
 * The attributes from a place in a tag to its end.
 * @param {string} html
 * @param {number} at
 */
function attributesFrom(html, at) {
  const attributes = [];
  while (at < html.length && html[at] !== '>') {
    if (/[\t\n\f\r /]/.test(html[at])) at++;
    else at = attributes[attributes.push(attributeAt(html, at)) - 1].to;
  }
  return attributes;
}

/** @param {ReturnType<typeof attributeAt>} attribute */
function quoteMistake({ from, to, name, inside, text = '', quote }) {
  const meant = text.replace(/(\s+[\w-]+\s*=\s*$|>[^>]*<[^]*|\n[^]*)/, '');
  const range = { from, to: inside ? inside.from + meant.length : to };
  // Attributes with no value, such as `effects`, may follow the last quote.
  const curly = /^[“”‘’＂]|[“”‘’＂](\s+[a-z-]+)*>?$/.exec(meant)?.[0][0];
  if (curly) {
    return mistake(
      range,
      `${name} has the curly quote ${curly}, which HTML takes for a letter. Type a straight " at each end of the value.`,
      `${name} の引用符 ${curly} は、HTML ではただの文字です。値の両端に半角の " を書いてください。`,
    );
  }
  return quote
    ? mistake(
        range,
        `${name} has no closing quote. Type ${quote} at the end of its value.`,
        `${name} を閉じる引用符がありません。値の終わりに ${quote} を書いてください。`,
      )
    : mistake(
        range,
        `${name} needs a quote at each end of its value, as in ${name}="…".`,
        `${name} の値は、${name}="…" のように両端を引用符で囲んでください。`,
      );
}

/**
 * In a tune, a < before a note was meant to go down an octave.
 * @type {(html: string, tags: Tag[]) => Mistake | undefined}
 */
function noteTakenForTag(html, tags) {
  for (const { content } of tags.filter(({ attributes }) => attributes.has('data-tune'))) {
    const from = html.indexOf('<', content.from);
    const isNote = /^<(?!br\b|code\b|div\b|\w+\s+data-)[a-gloqrtv]/i.test(html.slice(from, from + 30));
    if (isNote)
      return mistake(
        { from, to: from + 2 },
        'HTML takes this < for the start of a tag. To go down an octave, write a space after it.',
        'この < は HTML のタグの始まりとして読まれます。オクターブを下げるには、あとに空白を入れてください。',
      );
  }
}

/**
 * An element that is left open keeps those around it from closing too, so the innermost is to blame.
 * @param {Tag[]} tags
 */
function unclosed(tags) {
  const declares = (/** @type {Tag} */ { attributes }) =>
    vocabulary.attributes.some(({ name, declares }) => declares && attributes.has(name));
  const open = tags.filter(({ isVoid, hasEndTag }) => !isVoid && !hasEndTag);
  const needingEnds = open.filter(({ name }) => !END_IS_OPTIONAL.test(name));
  const declaring = tags.filter(declares);
  // A later end tag may have closed it, after the parts of the game that it has swallowed.
  const swallowing = declaring.find((tag, index) => declaring[index + 1]?.from < tag.to);
  const tag = swallowing ?? (needingEnds.length ? open.findLast(({ from }) => from < needingEnds[0].to) : undefined);
  return (
    tag &&
    mistake(
      nameRange(tag),
      `This <${tag.name}> is not closed, so what follows ends up inside it. Write </${tag.name}> where it ends.`,
      `この <${tag.name}> が閉じていないため、あとに続くものが中に入ってしまいます。終わりに </${tag.name}> を書いてください。`,
    )
  );
}

/**
 * @param {string} html
 * @param {(Range & { name: string }) | undefined} token
 */
function stray(html, token) {
  if (!token) return;
  return html[token.from + 1] === '/'
    ? mistake(
        token,
        `This </${token.name}> has no <${token.name}> to close. Remove it, or write the opening tag.`,
        `この </${token.name}> に対応する <${token.name}> がありません。消すか、開始タグを書いてください。`,
      )
    : mistake(
        token,
        `HTML allows no <${token.name}> here. Remove it, or use a <span>.`,
        `HTML ではここに <${token.name}> を書けません。消すか、<span> を使ってください。`,
      );
}
