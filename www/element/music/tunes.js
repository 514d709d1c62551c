// The built-in tunes. Each is a melody, two voices that follow its chords, and perhaps drums.

const NAMES = ['c', 'c+', 'd', 'e-', 'e', 'f', 'f+', 'g', 'a-', 'a', 'b-', 'b'];

/**
 * @typedef {object} Score
 * @property {number} tempo
 * @property {string} lead The MML that sets up the melody's voice.
 * @property {string} melody In MML, but each bar begins in octave 5.
 * @property {string} chords One for each bar.
 * @property {string} harmony A bar of MML, with the chord's Root, Third, Fifth, Octave and tenth (X) for notes.
 * @property {string} bass The same, an octave lower.
 * @property {string} [drums] Four bars.
 */

/**
 * @param {Score} score
 * @returns {string} MML.
 */
function arrange({ tempo, lead, melody, chords, harmony, bass, drums }) {
  const bars = chords.split(' ');
  /** @type {(pattern: string, lowest: number) => string} */
  const following = (pattern, lowest) => bars.map((chord) => voiced(pattern, chord, lowest)).join('|');
  const voices = [
    `t${tempo} ${lead} o5 ${melody.replaceAll('|', '| o5')}`,
    following(harmony, 53),
    following(bass, 41),
  ];
  return [...voices, ...(drums ? [`@6 [${drums}]${bars.length / 4}`] : [])].join(',');
}

/** @type {(pattern: string, chord: string, lowest: number) => string} */
function voiced(pattern, chord, lowest) {
  const root = lowest + ((NAMES.indexOf(chord.replace('m', '').toLowerCase()) + 120 - lowest) % 12);
  const third = chord.endsWith('m') ? 3 : 4;
  return pattern.replace(/[RTFOX]/g, (degree) => {
    const key = root + [0, third, 7, 12, 12 + third]['RTFOX'.indexOf(degree)];
    return `o${Math.floor(key / 12) - 1}${NAMES[key % 12]}`;
  });
}

/** By the names of `TUNES` in src/rules/language/mod.rs. @type {Record<string, Score>} */
const SCORES = {
  sunny: {
    tempo: 138,
    lead: '@0 v9 q6 l8',
    melody: `e g r e c4 r d | f a r f c4 r d | e g >c< g a g e c | d4. e d4 r4 |
      e g r e c4 r d | f a r f >c4< a f | g r b g a g f d | c4 e4 c4 r4 |
      a4. e a b >c< a | b4. g e4 r g | a4. f a b >c d | >e4 c4< g4 r e |
      f f r a >d4< a f | g g r b >d4< b g | a >c< a f r f g a | g4 f4 d4 r4`,
    chords: 'C F C G C F G C Am Em F C Dm G F G',
    harmony: '@1 v5 q4 l8 r T r F r T r F',
    bass: '@2 v9 q6 l8 R4 F4 R4 F O',
    drums: 'v7 l8 [c g d g c c d g]3 c g d g c d d16 d16 d',
  },
  calm: {
    tempo: 76,
    lead: '@3 v8 q8 l4',
    melody: `a. g8 f c | e. f8 e2 | d f b-. a8 | g2. r | a. >c8 d< a | >c.< a8 e2 |
      f8 g8 a f d | e g2 r | b-. >c8 d< f | a2 >c< a | g. a8 b- d | e2 g r`,
    chords: 'F Am B- C Dm Am B- C B- F Gm C',
    harmony: '@4 v4 l8 R F O F X O F T',
    bass: '@2 v6 q8 R2. F4',
  },
  puzzle: {
    tempo: 104,
    lead: '@4 v9 q4 l8',
    melody: `d r <b> d r g r f+ | e r <b> e r4 g r | e r c e r a r g | f+ e d <a r2 |
      d r <b> d r g r f+ | e r <b> e r4 b r | a r e c r e a r | f+ r d r a4 r4 |
      g a g e r4 c e | f+ g f+ d r4 <b> d | e f+ e c r <a> c e | d4 <b4 g4 r4 |
      g a g e r4 >c< g | b r f+ r d r f+ r | e r a r >c< b a e | f+ r e r d r r4`,
    chords: 'G Em C D G Em Am D C Bm Am G C Bm Am D',
    harmony: '@5 v6 q5 l8 r4 T F r4 O F',
    bass: '@2 v10 q4 l4 R. R8 F r',
    drums: 'v4 l8 [r4 g4 r4 g g]4',
  },
  quest: {
    tempo: 116,
    lead: '@1 v9 q7 l4',
    melody: `d <a8.> d16 f e8 d8 | e g8. e16 c2 | d <b-8.> d16 f b- | a g8. f16 e2 |
      d <a8.> d16 f e8 d8 | e g8. a16 >c2 | b- a8. g16 f d | e8. f16 g g r |
      a. g8 f8 a8 >c | g. f8 e8 g8 c | g8. a16 b- >d< b- | a f d r |
      f12 g12 a12 b- f d | g12 a12 b-12 >d< b- g | a. e8 c+ e | a2 <a r`,
    chords: 'Dm C B- A Dm C B- C F C Gm Dm B- Gm A A',
    harmony: '@0 v5 q5 T4 T8. T16 F4 T4',
    bass: '@2 v9 q6 l4 R F O F',
    drums: 'v6 [c4 d8. d16 c4 d4]3 c4 d8. d16 d12 d12 d12 d4',
  },
  chase: {
    tempo: 168,
    lead: '@0 v9 q6 l8',
    melody: `e r e g r e b4 | a g f+ g r e r4 | e r e g r e >c4 | b a g a r f+ d4 |
      e r e g r e b4 | a g a b r >e r4 | >e d c< g r g >c4 | b a g f+ d+4 r4 |
      a4. >c4.< a4 | e a b >c< r b a4 | g4. b4. g4 | e f+ g b r a g4 |
      e g >c< g e g >c e | >d< a f+ a >d< a f+ a | b r b r f+ r d+ r | <b> d+ f+ a b4 r4`,
    chords: 'Em Em C D Em Em C B Am Am Em Em C D B B',
    harmony: '@5 v5 l16 [R T F T]4',
    bass: '@2 v9 q6 l8 [R O]4',
    drums: 'v7 l8 [c g d g g c d g]3 c g d g l16 d d d d e e e e',
  },
  boss: {
    tempo: 152,
    lead: '@1 v9 q7 l8',
    melody: `c4. e-4. g4 | f+ g r e- c4 r4 | d-4. f4. a-4 | g f e- d- c4 r4 |
      c4. e-4. g4 | f+ g r g >c4 r4 | >c4< a- e- r a- >c4 | b4 g d b4 r4 |
      a-2 g f r c | f g a- >c< r a- f4 | g2 f e- r c | e- f g >c< r g e-4 |
      f f r f a-4 f4 | >d- d- r c< a-4 f4 | g a- g d g a- g d | <b4> d4 g r r4`,
    chords: 'Cm Cm C+ Cm Cm Cm A- G Fm Fm Cm Cm C+ C+ G G',
    harmony: '@0 v4 q5 l8 F r r F r r T F',
    bass: '@1 v9 q6 [R8 R16 R16]3 O8 R8',
    drums: 'v8 l8 [c g d c g c d g]3 c c d c l16 e e e e d d d d',
  },
  spooky: {
    tempo: 92,
    lead: '@4 v9 q8 l8',
    melody: `e4 r d+ e r a r | >c4< b4 e4 r4 | f4 r e f r a r | g+4. f e4 r4 |
      e4 r d+ e r a r | >c4 e4 d+ e r4 | >d< r a r f r d r | e f e <b g+4 r4 |
      f4. g+ a4 d4 | e4. d+ e4 c4 | d r f r b-4 a4 | g+2 r <b> d d+`,
    chords: 'Am Am F E Am Am Dm E Dm Am B- E',
    harmony: '@3 v3 q8 T2 F2',
    bass: '@5 v11 q4 l4 R F8 r8 O F8 r8',
    drums: 'v5 l8 [c c r2.]3 c c r4 g r g r',
  },
  space: {
    tempo: 108,
    lead: '@3 v8 q8 l2',
    melody: `g. e4 | f+ a | g4 >c< b4 | a. r4 | b. g4 | f+ d |
      e4 g4 >e | >d. r4 | >c< b4 a4 | b e | a >c4< a4 | g d4 r4`,
    chords: 'C D C D Em Bm C D Am Em F G',
    harmony: '@5 l16 v7 R F O X v5 O F R F v6 O X O F v4 R F O F',
    bass: '@2 v7 q7 R4. R4. F4',
    drums: 'v5 l8 [c r g c r4 g g]4',
  },
  waltz: {
    tempo: 156,
    lead: '@3 v10 q7 l4',
    melody: `d g8 a8 b | >d.< b8 g | a f+8 g8 a | d2 r | d f+8 g8 a | >c.< a8 f+ | g8 a8 b g | d2 r |
      d g8 a8 b | >d.< b8 >d | >e c8< b8 >c | g2 e | d b g | a8 b8 a f+ | g b g | g r r |
      b8 >c8< b g | e2 g | a8 b8 a e | c2 e | g e >c | b g d | c+ e a | f+ a r`,
    chords: 'G G D D D D G G G G C C G D G G Em Em Am Am C G A D',
    harmony: '@1 v6 q4 l4 r T F',
    bass: '@2 v11 q5 R4 r2',
    drums: 'v4 l4 [c g g]4',
  },
  festival: {
    tempo: 126,
    lead: '@3 v10 q7 l8',
    melody: `b8. b16 a g e4 g a | b4 >d< b a4 r4 | g8. g16 a b >d4< b g | a8. b16 a g e4 r4 |
      b8. b16 a g e4 g a | b4 >d e d4< b4 | a8. a16 b a g e d4 | e4 e4 r2 |
      >d4. e d< b a b | >d2< b4 r4 | >e4. g e d< b >d | >e2< a4 r4 |
      b8. >d16< b a g4 a b | a8. b16 a g d4 e g | e4 b4 a g e d | e2 r2`,
    chords: 'E E G A E E D E G G A A G D E E',
    harmony: '@5 v7 q5 R8. R16 F8 O8 r8 F8 O8 F8',
    bass: '@2 v7 q5 R2 F2',
    drums: 'v9 l8 [e4 g8. g16 e e g4]3 e e r e e4 g g',
  },
  shop: {
    tempo: 120,
    lead: '@4 v9 q6 l12',
    melody: `a6 >c< r6 a f4 r6 g | a6 g f6 d r2 | b-6 >d< r6 b- g4 r6 a | g6 e d6 c r2 |
      a6 >c< r6 a f4 r6 g | a6 >c d6< a r4 f4 | g6 a b-6 d r6 f g4 | e4 g4 c4 r4 |
      d6 f g6 b- r6 g f4 | >d4 c6< b- f4 r4 | c6 f g+6 a r6 >c< a4 | f+4 a6 f+ d4 r4 |
      g6 a b-6 >d< r6 b- g4 | >c4< b-6 g e6 c r4 | f4 a6 g f4 r4 | r4 c6 d e6 g r4`,
    chords: 'F Dm Gm C F Dm Gm C B- B- F D Gm C F C',
    harmony: '@5 v6 q5 T4 r6 F12 r4 T4',
    bass: '@2 v8 q7 l4 R T F T',
    drums: 'v5 [g4 g6 g12]8',
  },
};

/** Each tune's MML, in up to four voices. */
export const TUNES = Object.fromEntries(Object.entries(SCORES).map(([name, score]) => [name, arrange(score)]));
