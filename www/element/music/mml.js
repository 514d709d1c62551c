// Reads a tune in MML (Music Macro Language). It needs no browser.

import { refusal } from '../refusal.js';

/**
 * @typedef {object} Note
 * @property {number} at Seconds from the start.
 * @property {number} seconds How long it is held.
 * @property {number} key As in MIDI: 60 is middle C.
 * @property {number} volume From 0 to 15.
 * @property {number} instrument
 */

/** @typedef {{ seconds: number, voices: Note[][] }} Tune */
/** @typedef {Omit<Note, 'at' | 'seconds'> & { from: number, to: number, gate: number }} Written A note, in beats. */

const MOST_SECONDS = 180;
/** Repeats within repeats multiply. */
const MOST_STEPS = 100_000;
/** @type {Record<string, number>} */
const SEMITONES = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
/** The least and the most that may follow each letter. @type {Record<string, [number, number]>} */
const RANGES = { o: [0, 8], t: [20, 400], v: [0, 15], q: [1, 8], '@': [0, 6] };

/**
 * What typographers, editors and HTML's entities make of MML, and what the author had typed.
 * @type {Record<string, string>}
 */
const TYPED = {
  ...{ '«': '<<', '»': '>>', '–': '--', '±': '+-', '°': '&deg', '®': '&reg' },
  ...{ '&lt;': '<', '&gt;': '>', '&amp;': '&', '&#038;': '&' },
  ...{ '−': '-', '‐': '-', ー: '-', '♭': '-', '♯': '+', '#': '+', '、': ',', ';': ',', '。': '.', '|': '', 'mml@': '' },
};

class Reader {
  #source;
  /** The text in plain characters, and for each of them its range in the source. */
  #text = '';
  /** @type {[number, number][]} */
  #ranges = [];
  #at = 0;
  /** Where the command that is being read begins. */
  #start = 0;
  #steps = 0;
  /** @type {{ beat: number, tempo: number }[]} */
  #tempos = [{ beat: 0, tempo: 120 }];
  /** @type {number | undefined} The tempo that an earlier voice begins with. */
  #opening;

  /** @param {string} source */
  constructor(source) {
    this.#source = source;
    for (const { 0: written, index } of source.matchAll(/&(lt|gt|amp|#038);|mml@|[^\s\p{Cf}]/giu)) {
      const plain = written.normalize('NFKC').toLowerCase();
      this.#text += TYPED[plain] ?? plain;
      while (this.#ranges.length < this.#text.length) this.#ranges.push([index, index + written.length]);
    }
  }

  /**
   * @param {number} mostVoices
   * @returns {Tune}
   */
  tune(mostVoices) {
    const voices = [];
    while (this.#at < this.#text.length) {
      this.#start = this.#at - 1;
      if (voices.length === mostVoices)
        this.#refuse(
          'begins a fourth voice, and a tune has at most three. Remove one.',
          'で 4 つめのパートが始まりますが、パートは 3 つまでです。1 つ減らしてください。',
        );
      voices.push(this.#voice());
    }
    const secondsAt = clockOf(this.#tempos);
    const seconds = secondsAt(Math.max(0, ...voices.map(({ beats }) => beats)));
    if (!voices.some(({ notes }) => notes.length))
      throw refusal(
        'it has no notes. Write some inside the element, such as "t140 l8 cdeg4".',
        '音符がありません。要素の中に「t140 l8 cdeg4」のように書いてください。',
      );
    if (seconds > MOST_SECONDS) throw tooLong();
    /** @type {(note: Written) => Note} */
    const timed = ({ from, to, gate, ...note }) => {
      const at = secondsAt(from);
      return { ...note, at, seconds: ((secondsAt(to) - at) * gate) / 8 };
    };
    return { seconds, voices: voices.map(({ notes }) => notes.map(timed)) };
  }

  #voice() {
    /** @type {Written[]} */
    const notes = [];
    /** @type {Record<string, number>} */
    const now = { o: 4, v: 10, q: 7, '@': 0 };
    /** @type {{ start: number, round: number, end?: number, rounds?: number }[]} */
    const repeats = [];
    let opening = this.#opening;
    let [beats, usual, isJoined] = [0, 1, false];
    for (let letter; (this.#start = this.#at), (letter = this.#text[this.#at++]) && letter !== ',';) {
      if (++this.#steps > MOST_STEPS) throw tooLong();
      const [last, repeat] = [notes.at(-1)?.to === beats ? notes.at(-1) : undefined, repeats.at(-1)];
      if (letter in SEMITONES) {
        const shift = [...this.#take(/[+-]*/y)].reduce((sum, sign) => sum + Number(`${sign}1`), 0);
        const key = 12 * (now.o + 1) + SEMITONES[letter] + shift;
        if (now.o < 0 || now.o > 8 || Math.abs(shift) > 2)
          this.#refuse(
            'is out of range. Keep within octaves 0 to 8: > goes up, and < goes down.',
            'は音域の外です。オクターブは 0 から 8 までにしてください（> で上がり、< で下がります）。',
          );
        const [from, to] = [beats, (beats += this.#length(usual))];
        const [, note, octave] = /^(\D+)([57])$/.exec(this.#text.slice(this.#start, this.#at)) ?? [];
        if (octave)
          this.#refuse(
            `has ${octave} for its length. For octave ${octave}, write "o${octave} ${note}". For that length, write "l${octave} ${note}".`,
            `の ${octave} は音の長さです。オクターブなら「o${octave} ${note}」、その長さなら「l${octave} ${note}」と書いてください。`,
          );
        if (isJoined && last?.key === key) last.to = to;
        else notes.push({ from, to, key, gate: now.q, volume: now.v, instrument: now['@'] });
        if (isJoined && last && last.key !== key) last.gate = 8;
        isJoined = false;
      } else if (letter === 'r' || letter === 'p') {
        beats += this.#length(usual);
      } else if (letter === '^' || (letter === '&' && /\d/.test(this.#text[this.#at] ?? ''))) {
        beats += this.#length(usual);
        if (last) last.to = beats;
      } else if (letter === '&') {
        isJoined = true;
      } else if (letter === '>' || letter === '<') {
        now.o += letter === '>' ? 1 : -1;
      } else if (letter === 'l') {
        usual = this.#length();
      } else if (letter === 't') {
        const tempo = this.#number(RANGES.t);
        if (!beats && (this.#opening ?? tempo) !== tempo)
          this.#refuse(
            `differs from t${this.#opening}, and all the voices have one tempo. Remove one. For a slower voice, write longer notes, as with l2.`,
            `は t${this.#opening} とちがいますが、テンポは全パートで 1 つです。片方を消してください。ゆっくりにするには、l2 のように音符を長くします。`,
          );
        if (!beats) opening = tempo;
        this.#tempos.push({ beat: beats, tempo });
      } else if (letter in RANGES) {
        now[letter] = this.#number(RANGES[letter]);
      } else if (letter === '[') {
        repeats.push({ start: this.#at, round: 1 });
      } else if (letter === ':' && repeat) {
        if (repeat.round === repeat.rounds) this.#at = repeats.pop()?.end ?? 0;
      } else if (letter === ']' && repeat) {
        Object.assign(repeat, { rounds: this.#number([1, 999], 2), end: this.#at });
        if (repeat.round++ === repeat.rounds) repeats.pop();
        else this.#at = repeat.start;
      } else {
        this.#refuseStray(letter);
      }
    }
    if (repeats.length) {
      [this.#start, this.#at] = [repeats[0].start - 1, repeats[0].start];
      this.#refuse(
        'is never closed. End the repeat with ].',
        'が閉じていません。くり返しの終わりに ] を書いてください。',
      );
    }
    this.#opening = opening;
    return { notes, beats };
  }

  /** @param {RegExp} pattern It is sticky, and may match nothing. */
  #take(pattern) {
    pattern.lastIndex = this.#at;
    const [taken = ''] = pattern.exec(this.#text) ?? [];
    this.#at += taken.length;
    return taken;
  }

  /**
   * @param {[number, number]} range
   * @param {number} [usual] Without it, the number can't be left out.
   */
  #number([least, most], usual) {
    const digits = this.#take(/\d*/y);
    const number = digits ? Number(digits) : (usual ?? NaN);
    if (!(number >= least && number <= most))
      this.#refuse(`needs a number from ${least} to ${most}.`, `には ${least} から ${most} までの数を書いてください。`);
    return number;
  }

  /**
   * A length, in beats.
   * @param {number} [usual]
   */
  #length(usual) {
    const beats = usual && !/\d/.test(this.#text[this.#at] ?? '') ? usual : 4 / this.#number([1, 96]);
    return beats * (2 - 0.5 ** this.#take(/\.*/y).length);
  }

  /** @param {string} letter */
  #refuseStray(letter) {
    if (letter === ']' || letter === ':')
      this.#refuse(
        'has no [ before it. Add one, or remove this.',
        'の前に [ がありません。足すか、これを消してください。',
      );
    if (/[\d.+-]/.test(letter))
      this.#refuse(
        'is out of place. Write a note, then + or -, then its length and dots, as in "c+4.".',
        'の位置がちがいます。「c+4.」のように、音名、+ か -、長さ、点の順に書いてください。',
      );
    this.#refuse(
      'means nothing in a tune. Write a note (c d e f g a b), a rest (r), or one of: o l t v q @ > < & ^ [ ] ,',
      'は曲の中では使えません。音符（c d e f g a b）、休符（r）、または o l t v q @ > < & ^ [ ] , のどれかを書いてください。',
    );
  }

  /**
   * Throws about the command that has just been read.
   * @param {string} en
   * @param {string} ja
   * @returns {never}
   */
  #refuse(en, ja) {
    const [start, end] = [this.#ranges[this.#start][0], this.#ranges[Math.max(this.#start, this.#at - 1)][1]];
    const [written, before] = [this.#source.slice(start, end).slice(0, 20), tail(this.#source.slice(0, start))];
    throw refusal(
      `"${written}"${before && `, after "${before}",`} ${en}`,
      `${before && `「${before}」のあとの`}「${written}」${ja}`,
      { start, end },
    );
  }
}

/** @param {string} text */
const tail = (text) => text.replace(/\s+/g, ' ').slice(-16).trim();

const tooLong = () =>
  refusal(
    'it is over three minutes long, or repeats too much. Shorten it: a tune repeats by itself.',
    '3 分を超えているか、くり返しが多すぎます。曲は自動でくり返すので、短くしてください。',
  );

/**
 * Turns beats into seconds. A change of tempo in one voice is for them all.
 * @param {{ beat: number, tempo: number }[]} tempos
 * @returns {(beat: number) => number}
 */
function clockOf(tempos) {
  const changes = [...new Map(tempos.map(({ beat, tempo }) => [beat, tempo]))].sort((a, b) => a[0] - b[0]);
  if (changes.length > 1000) throw tooLong();
  return (beat) =>
    changes.reduce(
      (sum, [from, tempo], index) =>
        sum + (Math.max(0, Math.min(beat, changes[index + 1]?.[0] ?? beat) - from) * 60) / tempo,
      0,
    );
}

/**
 * Throws a refusal, with the `start` and `end` of the mistake if it has a place.
 * @param {string} mml
 */
export const readTune = (mml, mostVoices = 3) => new Reader(mml).tune(mostVoices);

/**
 * What the author typed in an element, where HTML and Markdown have made tags of it. Throws if some is lost.
 * @param {any} element Of the DOM, or of parse5.
 */
export function mmlIn(element) {
  let mml = '';
  /** @param {any} node */
  const read = (node) => {
    const name = node.nodeName.toLowerCase();
    if (name.startsWith('#')) return void (mml += name === '#text' ? (node.data ?? node.value) : '');
    const attributes = [...(node.attributes ?? node.attrs)];
    const isWrapper =
      /^(br|p|div|code|span)$/.test(name) &&
      !attributes.some(({ name }) => /^data-(role|when|counter|tune)$/.test(name));
    // The notes of `<ceg>` are all there. An <a> or a <b> would go on into the rest of the page.
    const isNotes = /^(?![ab]$)[a-gr][a-gr\d.+#&^-]*$/.test(name) && !attributes.length;
    const mark = name === 'sup' ? '^' : '';
    if (!isWrapper && !isNotes && !mark) throw takenForTag(name, mml);
    mml += isWrapper ? ' '.repeat(name.length + 2) : mark || `<${name}>`;
    node.childNodes.forEach(read);
    mml += mark;
  };
  element.childNodes.forEach(read);
  return mml;
}

/** @type {(name: string, before: string) => import('../refusal.js').Refusal} */
function takenForTag(name, before) {
  const [tag, place] = [name.replace(/<.*/, '').slice(0, 20), { start: before.length, end: before.length + 1 }];
  if (name === 'blockquote')
    return refusal(
      'Markdown took a > at the start of a line for a quotation. Move it to the end of the line before.',
      '行の先頭の > を、Markdown が引用として読みました。前の行の終わりに移してください。',
      place,
    );
  return refusal(
    `"<${tag}", after "${tail(before)}", is read as an HTML tag. To go down an octave, write a space after the <. If it is a tag, close the tune before it.`,
    `「${tail(before)}」のあとの「<${tag}」が HTML のタグとして読まれています。オクターブを下げるなら < のあとに空白を入れ、タグならその前で曲を閉じてください。`,
    place,
  );
}

/**
 * Throws about notes that are written as in a list or in a chart of chords. As MML they are another tune.
 * @param {string} mml
 */
function refuseOtherNotations(mml) {
  if (/^\s*([a-g][#+-]?\s*,\s*)+[a-g][#+-]?\s*$/i.test(mml))
    throw refusal(
      'a comma begins another voice, so these notes sound together. For one after another, remove the commas. For a chord, give them a length, as in "c2, e2, g2".',
      'カンマで別のパートが始まるので、同時に鳴ります。順に鳴らすならカンマを消し、和音なら「c2, e2, g2」のように長さを書いてください。',
      { start: mml.indexOf(','), end: mml.indexOf(',') + 1 },
    );
  const words = [...mml.matchAll(/(?<![^\s,|])[a-g][^\s,|]*/gi)];
  const flat = words.find(([word]) => /^[abdeg]b/i.test(word));
  // Where all the other notes stand alone, "eb" is not two of them.
  if (!flat || words.length < 3 || !words.every(([word]) => /^[a-g][b#+-]?[\d.]*$/i.test(word))) return;
  const note = flat[0][0];
  throw refusal(
    `"${note}b" is two notes. For a flat, write "${note}-". For the two notes, write "${note} b".`,
    `「${note}b」は 2 つの音符です。フラットなら「${note}-」、2 つの音なら「${note} b」と書いてください。`,
    { start: flat.index, end: flat.index + 2 },
  );
}

/**
 * The first mistake in an element with `data-tune`, if it has one.
 * @param {any} element Of the DOM, or of parse5.
 * @param {string} name The tune's.
 * @returns {import('../refusal.js').Refusal | undefined}
 */
export function mistakeInTune(element, name) {
  try {
    const mml = mmlIn(element);
    refuseOtherNotations(mml);
    readTune(mml);
  } catch (/** @type {any} */ cause) {
    if (!cause.isRefusal) throw cause;
    const tag = `<${element.nodeName.toLowerCase()} data-tune="${name}">`;
    return { ...cause, en: `${tag}: ${cause.en}`, ja: `${tag}: ${cause.ja}` };
  }
}
