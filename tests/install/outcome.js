/**
 * Shows `html` as a post, and tells what came of its first game: the `game` as a text to compare, the
 * `message` in its box, and the words that the page has `shown`.
 */
export const outcomeOf = (page, html) =>
  page.evaluate(async (html) => {
    if (html !== undefined) document.body.innerHTML = `<article>${html}</article>`;
    await Promise.allSettled(games.map((game) => game.ready));
    const textOf = (part) => game.shadowRoot.querySelector(`[part=${part}]`)?.textContent ?? '';
    const [message, shown] = [textOf('notice'), document.body.innerText];
    game.step(40, ['right']);
    game.step(40, ['down', 'action']);
    // An author's words keep their white space, which a browser shows as one space at most.
    const words = ['status', 'caption'].map((part) => textOf(part).replace(/\s+/g, ' ').trim());
    const art = [...game.querySelectorAll('[data-pixels] path')].map((path) => path.outerHTML).sort();
    return { game: JSON.stringify([game.state, ...words, ...art]), message, shown };
  }, html);
