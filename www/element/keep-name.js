// Names the record of a game's kept counters, by its post's address and its place in that post.
// Readers' records are found by these names for ever.

/**
 * What tells a game from the post's others, if it has no `id`.
 * @typedef {{ title: string, rules: number }} Marks
 */

/**
 * @typedef {object} Name
 * @property {string} key
 * @property {Marks} marks
 * @property {string} basis What the author wrote that the name follows from.
 */

/** How many games may have been at an address besides those that are there now. */
const MOST_GONE = 100;
/** What blogs put around each post. */
const POST = 'article,.hentry,.h-entry,.post';
/** Parameters that say how the reader came, or how they see the page, and not which page it is. */
const INCIDENTAL =
  /^(_|(utm|mc|mtm|pk|hsa|gad|ref|fb)_)|clid$|^(ref|referrer|source|src|from|via|share|si|igsh|igshid|srsltid|[gw]braid|mkt_tok|trk|amp|m|lang|hl|replytocom)$/i;

/**
 * Returns nothing for a game that is to store nothing.
 * @param {Element} host
 * @param {(key: string) => Partial<Marks> | undefined} storedMarks
 * @param {Name} [last] It stands unless the author has changed something, since a page may rewrite its address as it scrolls.
 * @returns {Name | undefined}
 */
export function nameOf(host, storedMarks, last) {
  const [shared, marks] = [sharedNameOf(host), marksOf(host)];
  const basis = JSON.stringify([shared, host.id, marks.title, countersOf(host)]);
  if (basis === last?.basis) return { ...last, marks };
  if (shared) return { key: `site:${shared}`, marks, basis };
  // A blob or a srcdoc has no address of its own.
  if (!countersOf(host).length || /^(about|blob):/.test(location.href)) return;
  const address = addressOf(host);
  const peers = [...new Set([...gamesIn(document), host])].filter(
    (game) => game.id === host.id && !sharedNameOf(game) && countersOf(game).length && addressOf(game) === address,
  );
  const keyOf = (/** @type {number} */ number) => `page:${address}#${host.id}#${number}`;
  return { key: keyOf(numberOf(host, peers, (number) => storedMarks(keyOf(number)))), marks, basis };
}

/**
 * A game finds its record by its title or its rules, so the author can change either, or add a game
 * above it. Twins go by their order. With no `id`, one that differs in both is another game.
 * @param {Element} host
 * @param {Element[]} peers
 * @param {(number: number) => Partial<Marks> | undefined} storedMarks
 */
function numberOf(host, peers, storedMarks) {
  const records = Array.from({ length: peers.length + MOST_GONE }, (_, index) => storedMarks(index + 1));
  const [marks, free] = [peers.map(marksOf), new Set(records.keys())];
  /** @type {Map<Marks, number>} */
  const places = new Map();
  /** @param {(own: Marks, record?: Partial<Marks>) => boolean} fits */
  const claim = (fits) => {
    for (const own of marks.filter((own) => !places.has(own))) {
      const place = [...free].find((place) => fits(own, records[place]));
      if (place !== undefined && free.delete(place)) places.set(own, place);
    }
  };
  for (const mark of /** @type {const} */ (['title', 'rules']))
    claim((own, record) => own[mark] === record?.[mark] && marks.every((it) => it === own || it[mark] !== own[mark]));
  claim(
    (own, record) => Boolean(host.id) || !record?.title || own.title === record.title || own.rules === record.rules,
  );
  claim(() => true);
  return Number(places.get(marks[peers.indexOf(host)])) + 1;
}

/** @param {Element} game */
const sharedNameOf = (game) => game.getAttribute('keep-as')?.trim() ?? '';

/** @param {Element} game */
const countersOf = (game) => [...game.querySelectorAll('[data-keep]')].map((it) => it.getAttribute('data-counter'));

/**
 * @param {Element} game
 * @returns {Marks}
 */
function marksOf(game) {
  const rules = [...game.querySelectorAll('[data-then]')].map((rule) => rule.getAttribute('data-then')).join();
  return {
    title: game.getAttribute('heading')?.trim() || countersOf(game).join(' '),
    rules: rules.split('').reduce((hash, unit) => (Math.imul(hash, 31) + unit.charCodeAt(0)) | 0, 0),
  };
}

/**
 * @param {ParentNode} root
 * @returns {Element[]}
 */
const gamesIn = (root) =>
  [...root.querySelectorAll('*')].flatMap((element) =>
    element.localName === 'taco-game' ? element : element.shadowRoot ? gamesIn(element.shadowRoot) : [],
  );

/**
 * The address of the game's post, which on a front page is not the page's.
 * @param {Element} game
 */
function addressOf(game) {
  const canonical = urlOf(document.querySelector('link[rel~=canonical]'));
  // Some sites call the front page every page's canonical address.
  const isTrusted = canonical?.pathname === location.pathname && plain(canonical) !== '/';
  const page = isTrusted ? canonical : new URL(location.href);
  const link = permalinkOf(game);
  return plain((!link?.getAttribute('href')?.match(/^#(?![/!])/) && urlOf(link)) || page);
}

/**
 * The link in the title of the post that holds a game.
 * @param {Element} game
 */
function permalinkOf(game) {
  const post = game.closest(POST);
  // A later heading, or a list of related posts, links elsewhere.
  const title = post?.querySelector('h1,h2,h3');
  return title ? (title.querySelector('a') ?? title.closest('a')) : post?.querySelector('a[rel~=bookmark],a.u-url');
}

/**
 * Where a link leads, if that is on this site.
 * @param {Element | null | undefined} link
 */
function urlOf(link) {
  const href = /** @type {HTMLAnchorElement | undefined} */ (link)?.href;
  return href?.startsWith(`${location.protocol}//${location.host}/`) ? new URL(href) : undefined;
}

/** @param {URL} url */
function plain({ pathname, searchParams, hash }) {
  const query = new URLSearchParams([...searchParams].filter(([name]) => !INCIDENTAL.test(name)));
  query.sort();
  const path = pathname.replace(/(\/index)?\.html?$|\/index\.php$|\/$/, '') || '/';
  // Some sites keep the page's name after #/ or #!.
  return path + `?${query}`.replace(/\?$/, '') + (/^#[/!][^?]*/.exec(hash)?.[0] ?? '');
}
