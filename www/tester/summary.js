// The play-tester's verdict in plain words.

/** How long it plays for, unless it is told. */
export const USUAL_SECONDS = 10;

/** @param {number} number */
const figure = (number) => number.toLocaleString('en', { maximumFractionDigits: 1 });

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${figure(number)} ${noun}${figure(number) === '1' ? '' : 's'}`;

/**
 * @param {import('./play.js').Report} report
 * @returns {{ en: string, ja: string }}
 */
export function summaryOf({ verdict, level, levels, score, seconds, moves, isFewest }) {
  if (verdict === 'won') {
    const [en, ja] = moves
      ? [count(moves, 'move'), `${moves} 手`]
      : [count(seconds, 'second'), `${figure(seconds)} 秒`];
    return {
      en: `It can be won. The tester won it in ${en}${isFewest ? ', which is the fewest possible' : ''}.`,
      ja: `クリアできます。テスターは ${ja}でクリアしました。${isFewest ? 'これが最短です。' : ''}`,
    };
  }
  if (verdict === 'endless') {
    return {
      en: `This game has no way to win, so the tester played for points. Its best score was ${figure(score)}.`,
      ja: `このゲームにはクリアがないため、テスターはスコアを目指しました。最高スコアは ${figure(score)} です。`,
    };
  }
  const [en, ja] =
    levels > 1
      ? [
          `It got as far as level ${level} of ${levels}.`,
          `全 ${levels} レベルのうち、レベル ${level} までは着けました。`,
        ]
      : score
        ? [`Its furthest run scored ${figure(score)}.`, `いちばん進んだときのスコアは ${figure(score)} です。`]
        : ['', ''];
  if (verdict === 'impossible') {
    return {
      en: `It can't be won. The tester tried everything that a player can do. ${en}`.trim(),
      ja: `クリアできません。テスターは、プレイヤーにできることをすべて試しました。${ja}`,
    };
  }
  return {
    en: `The tester found no win, though there may be one. ${en}`.trim(),
    ja: `テスターはクリアの方法を見つけられませんでした。方法がないとはかぎりません。${ja}`,
  };
}
