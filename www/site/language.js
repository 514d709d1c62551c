// Chooses the page's language: the one in ?lang=, or else the one chosen earlier in this tab, or else
// the browser's. It is a classic script in the head, so the choice is made before anything is drawn.
{
  const KEY = 'taco-game.lang';
  /** @param {readonly string[]} wishes Language tags, best first. */
  const firstKnown = (wishes) => wishes.map((tag) => /^\s*(en|ja)\b/i.exec(tag)?.[1].toLowerCase()).find(Boolean);
  const named = () => new URLSearchParams(location.search).get('lang') ?? '';
  const browsers = firstKnown(navigator.languages) ?? 'en';

  let chosen = '';
  /** @param {string} [lang] A new choice. */
  const recall = (lang) => {
    chosen = lang ?? chosen;
    try {
      if (lang) sessionStorage.setItem(KEY, lang);
      chosen = sessionStorage.getItem(KEY) ?? chosen;
    } catch {
      // Where storage is turned off, the choice lasts as long as the page.
    }
    return chosen;
  };

  /** @param {string} [choice] */
  const follow = (choice) => {
    const lang = firstKnown([recall(choice), named()]) ?? browsers;
    document.documentElement.lang = lang;
    document.title = document.querySelector('title')?.dataset[lang] ?? document.title;
    // So that a reload, or a copy of the address, is in this language too.
    if (lang === (firstKnown([named()]) ?? browsers)) return;
    const url = new URL(location.href);
    url.searchParams.set('lang', lang);
    history.replaceState(history.state, '', url);
  };

  // An address that the reader goes back to is older than their choice.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  follow(arrival?.type === 'back_forward' ? undefined : firstKnown([named()]));
  addEventListener('popstate', () => follow());
  addEventListener('pageshow', ({ persisted }) => persisted && follow());

  // Without a reload, so that games carry on.
  addEventListener('click', (event) => {
    const link = event.target;
    if (!(link instanceof HTMLAnchorElement && 'language' in link.dataset)) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow(link.hreflang);
    // The link has just been hidden, and the other takes its place.
    /** @type {HTMLElement} */ (link.nextElementSibling ?? link.previousElementSibling).focus();
  });
}
