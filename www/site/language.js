// Chooses the page's language: the one in ?lang=, or else the browser's. It is a classic script in
// the head, so the choice is made before anything is drawn.
{
  /** @param {readonly string[]} wishes Language tags, best first. */
  const choose = (wishes) => {
    const lang = wishes.map((tag) => /^\s*(en|ja)\b/i.exec(tag)?.[1].toLowerCase()).find(Boolean) ?? 'en';
    document.documentElement.lang = lang;
    document.title = document.querySelector('title')?.dataset[lang] ?? document.title;
  };

  const follow = () => choose([new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages]);
  follow();
  addEventListener('popstate', follow);

  // Without a reload, so that games carry on.
  addEventListener('click', (event) => {
    const link = event.target;
    if (!(link instanceof HTMLAnchorElement && 'language' in link.dataset)) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const url = new URL(location.href);
    url.searchParams.set('lang', link.hreflang);
    history.replaceState(null, '', url);
    follow();
    // The link has just been hidden, and the other takes its place.
    /** @type {HTMLElement} */ (link.nextElementSibling ?? link.previousElementSibling).focus();
  });
}
