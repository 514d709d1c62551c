// Who lives in the built-in village. All but `name` and `at` become Tiled properties.

/** @typedef {{ name: string, at: number[] } & Record<string, any>} Villager */

export const START = [14, 12];

export const HINT = { hint: 'Ask Frog in the west for strawberries', hint_ja: '西の畑でカエルにイチゴをもらおう' };

/** Those of the errand come first, so that a small `count` keeps them. @type {Villager[]} */
export const PEOPLE = [
  {
    name: 'Cthulhu',
    name_ja: 'クトゥルフ',
    at: [15, 19],
    sheet: 'cthulhu.svg',
    fixed: true,
    says: 'I slept a thousand years, just to wake up on my birthday.\nDo you think anyone remembers?',
    says_ja: '千年ねむって、やっと誕生日に目がさめたんだ。\nだれか、おぼえてるかなあ…',
    wants: 'cake, candle',
    thanks: 'A cake! With a candle! For me?\nI was going to end the world today, but it can wait. Have a slice, Taco!',
    thanks_ja: 'ケーキだ！ろうそくも！ぼくに？\n世界をほろぼすのは、また今度にするよ。タコくんも食べよう！',
    ends: true,
  },
  {
    name: 'Frog',
    name_ja: 'カエル',
    at: [5, 14],
    sheet: 'frog.svg',
    fixed: true,
    says: "For Cthulhu's birthday cake? Take my reddest strawberries!\nCrab will do the baking.",
    says_ja: 'クトゥルフの誕生日ケーキ？いちばん赤いイチゴをどうぞ！\nカニさんが焼いてくれるケロ。',
    gives: 'strawberries',
    hint: "Take them to Crab's bakery",
    hint_ja: 'イチゴをカニのケーキ屋へ届けよう',
  },
  {
    name: 'Crab',
    name_ja: 'カニ',
    at: [19, 9],
    sheet: 'crab.svg',
    fixed: true,
    says: 'No strawberries, no cake. Frog grows them, over to the west.',
    says_ja: 'イチゴがないとケーキは焼けないよ。西の畑のカエルさんにきいてごらん。',
    wants: 'strawberries',
    thanks: 'Snip, snip, and a pinch of sugar. One birthday cake!\nIt only needs a candle. Try the lighthouse.',
    thanks_ja: 'チョキチョキ、お砂糖ひとつまみ。ケーキのできあがり！\nあとはろうそくだね。灯台へ行ってごらん。',
    gives: 'cake',
    hint: 'Get a candle at the lighthouse',
    hint_ja: '東の灯台でろうそくをもらおう',
  },
  {
    name: 'Granny Turtle',
    name_ja: 'カメばあちゃん',
    at: [25, 9],
    sheet: 'turtle.svg',
    fixed: true,
    says: 'A candle with no cake? Bring the cake first, dear.',
    says_ja: 'ろうそくかい？先にケーキを持っておいで。',
    wants: 'cake',
    thanks: "He needs a million candles, but one will do.\nOff you go. He's waiting on the pier.",
    thanks_ja: 'ほんとは百万本いるんだけど、一本でいいさね。\nさあ、桟橋で待ってるよ。',
    gives: 'candle',
    hint: 'Bring the cake to Cthulhu on the pier',
    hint_ja: '桟橋のクトゥルフにケーキを届けよう',
  },
  {
    name: 'Cat',
    name_ja: 'ネコ',
    at: [11, 10],
    sheet: 'cat.svg',
    says: "It's Cthulhu's birthday, and he thinks we forgot. Shh!",
    says_ja: '今日はクトゥルフの誕生日。ケーキのことは、ないしょだニャ。',
  },
  {
    name: 'Penguin',
    name_ja: 'ペンギン',
    at: [11, 15],
    says: 'Eight legs, and you still take one tile at a time?',
    says_ja: '足が八本あるのに、一マスずつ歩くんだね。',
  },
  {
    name: 'Little Penguin',
    name_ja: 'ちびペンギン',
    at: [6, 17],
    says: "I built R'lyeh out of sand! It sinks twice a day.",
    says_ja: '砂でルルイエを作ったよ！一日に二回しずむんだ。',
  },
];

/** @type {Villager[]} */
export const SIGNS = [
  {
    name: 'Sign',
    name_ja: 'かんばん',
    at: [13, 13],
    fixed: true,
    says: '← Garden   ↑ Shrine   → Lighthouse   ↓ Pier',
    says_ja: '← 畑　↑ 神社　→ 灯台　↓ 桟橋',
  },
  {
    name: 'Shrine',
    name_ja: 'おみくじ',
    at: [14, 2],
    fixed: true,
    says: 'Your fortune: great luck. You will never walk through a wall.',
    says_ja: '大吉。かべをすりぬけることは、決してないでしょう。',
  },
];
