// Names the record of a game's kept counters, by its post's address and its place in that post. Its
// rules play no part, so the author can change them. Readers' records are found by these names for ever.

/**
 * @typedef {object} Name
 * @property {string} key
 * @property {string} title What tells it from the post's other games, if it has no `id`.
 * @property {string} basis What the author wrote that the name follows from.
 */

/** What blogs put around each post. */
const POST = 'article,.hentry,.h-entry,.post';
/** Parameters that say how the reader came, or how they see the page, and not which page it is. */
const INCIDENTAL =
  /^(_|(utm|mc|mtm|pk|hsa|gad|ref|fb)_)|clid$|^(ref|referrer|source|src|from|via|share|si|igsh|igshid|srsltid|[gw]braid|mkt_tok|trk|amp|m|lang|hl|replytocom)$/i;

/**
 * Returns nothing for a game that is to store nothing.
 * @param {Element} host
 * @param {(key: string) => string | undefined} storedTitle
 * @param {Name} [last] It stands unless the author has changed something, since a page may rewrite its address as it scrolls.
 * @returns {Name | undefined}
 */
export function nameOf(host, storedTitle, last) {
  const [shared, title] = [sharedNameOf(host), titleOf(host)];
  const basis = JSON.stringify([shared, host.id, title, countersOf(host)]);
  if (basis === last?.basis) return last;
  if (shared) return { key: `site:${shared}`, title, basis };
  // A blob or a srcdoc has no address of its own.
  if (!countersOf(host).length || /^(about|blob):/.test(location.href)) return;
  const address = addressOf(host);
  const peers = [...new Set([...gamesIn(document), host])].filter(
    (game) => game.id === host.id && !sharedNameOf(game) && countersOf(game).length && addressOf(game) === address,
  );
  const keyOf = (/** @type {number} */ number) => `page:${address}#${host.id}#${number}`;
  return { key: keyOf(numberOf(host, peers, (number) => storedTitle(keyOf(number)))), title, basis };
}

/**
 * Each game keeps the number that is stored with its title, so one can be added above it. The rest
 * take the free numbers in order, so a title can be corrected.
 * @param {Element} host
 * @param {Element[]} peers
 * @param {(number: number) => string | undefined} storedTitle
 */
function numberOf(host, peers, storedTitle) {
  // Games that have been removed may have left gaps.
  const numbers = Array.from({ length: peers.length + 20 }, (_, index) => index + 1);
  const titles = peers.map(titleOf);
  const known = titles.map((title) =>
    titles.indexOf(title) === titles.lastIndexOf(title) ? numbers.find((it) => storedTitle(it) === title) : undefined,
  );
  const free = numbers.filter((number) => !known.includes(number));
  return known.map((number) => number ?? Number(free.shift()))[peers.indexOf(host)];
}

/** @param {Element} game */
const sharedNameOf = (game) => game.getAttribute('keep-as')?.trim() ?? '';

/** @param {Element} game */
const countersOf = (game) => [...game.querySelectorAll('[data-keep]')].map((it) => it.getAttribute('data-counter'));

/** @param {Element} game */
const titleOf = (game) => game.getAttribute('heading')?.trim() || countersOf(game).join(' ');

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
