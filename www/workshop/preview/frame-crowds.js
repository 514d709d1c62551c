// Notices a kind that has more moving elements than a slow phone can keep up with.

const CROWD = 150;

/**
 * A suggestion of `data-paint` for each such kind on the stage now.
 * @param {Element} game
 * @param {string} lang
 * @returns {{ element: Element, message: string }[]} `element` declares the kind.
 */
export function crowdsIn(game, lang) {
  const moving = [...game.querySelectorAll(':scope > [data-role][data-look~=moving]')];
  const roleOf = (/** @type {Element} */ element) => element.getAttribute('data-role');
  const declared = [...game.querySelectorAll('[data-role]:not([data-taco-copy])')];
  return [...new Set(moving.map(roleOf))].flatMap((role) => {
    const element = declared.find((element) => roleOf(element) === role);
    if (!element || !couldBePainted(element) || moving.filter((body) => roleOf(body) === role).length < CROWD)
      return [];
    const message =
      lang === 'ja'
        ? `「${role}」が同時に ${CROWD} 個以上動いていて、スマートフォンでは遅くなります。data-paint を付けると、まとめて描かれて速くなります。`
        : `${CROWD} or more of "${role}" are moving at once, which is slow on a phone. Add data-paint to it, and they are painted together, much faster.`;
    return { element, message };
  });
}

/**
 * Words and drawings in SVG can't be.
 * @param {Element} kind
 */
const couldBePainted = (kind) =>
  !kind.matches('[data-paint], svg') &&
  (kind.matches('[data-pixels]') ||
    !(kind.querySelector(':not(img)') || /[\p{L}{]./u.test(kind.textContent?.trim() ?? '')));
