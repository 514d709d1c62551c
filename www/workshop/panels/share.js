// The Share tab: a link, one file, a zip, and HTML to paste.

import { byId, h, render, showValue, tell, wordsOf } from '../common/dom.js';
import { nameOf } from '../document/files.js';
import { titleOf } from '../document/scenes.js';
import { toOneFile, toZip } from '../export/pages.js';
import { changed, setRun } from '../document/edits.js';
import { outline as outlineOf } from '../document/outline.js';
import { asLink, prepare } from '../export/prepare.js';
import { activeParts } from '../export/sanitize.js';
import { asIframe, asPanes, asTag, asWholeTag, embedAddress } from '../export/snippets.js';
import { recall, remember } from '../storage/drafts.js';

/** @typedef {import('../common/dom.js').Words} Words */
/** @typedef {import('../export/prepare.js').Work} Work */
/** @typedef {import('../preview/preview.js').Result} Result */

/** Discord and some other chat programs cut a longer message. */
const LONGEST_IN_CHAT = 2000;
/** Hosts that only this computer or its own network can reach. */
const LOCAL_HOST =
  /^([^.]*|.*\.(localhost|local|test|internal|home\.arpa)|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

/** For a game that doesn't play, and so can't be measured. */
const USUAL_SIZE = { width: 640, height: 480 };

/** @param {string} id */
const fieldOf = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {number} bytes */
const inKilobytes = (bytes) => `${Math.ceil(bytes / 1000).toLocaleString('en')} KB`;

/**
 * Sentences as one text in each language.
 * @param {(Words | false | undefined)[]} sentences
 */
const joined = (...sentences) =>
  [' ', ''].map((space, index) => sentences.flatMap((words) => (words ? words[index] : [])).join(space));

/**
 * @param {string} address
 * @returns {Words | undefined}
 */
function ifLocal(address) {
  const host = /^(?:https?:)?\/\/(\[.*\]|[^/:?#]+)/i.exec(address)?.[1];
  if (!host || !LOCAL_HOST.test(host)) return;
  return [
    `${host} is on your own computer or network, so this won’t open for other people. Put the file on a public site, or send them the file.`,
    `${host} は手元のコンピューターかネットワークのアドレスなので、ほかの人は開けません。ファイルを公開サイトに置くか、ファイルを送ってください。`,
  ];
}

export class SharePanel {
  #model;
  #result;
  /** @type {Promise<unknown>} Resolves when the fields hold the game as it is now. */
  #written = Promise.resolve();
  #writings = 0;

  /**
   * @param {import('../document/model.js').Model} model
   * @param {() => Promise<Result>} result The preview's, on the game as it is now.
   */
  constructor(model, result) {
    this.#model = model;
    this.#result = result;
    for (const id of ['link', 'tag', 'iframe', 'pen-html', 'pen-js'])
      byId(`copy-${id}`).addEventListener('click', () => this.#copy(id));
    for (const id of ['download-file', 'file-instead'])
      byId(id).addEventListener('click', () => this.#download(id, 'html', toOneFile));
    byId('download-zip').addEventListener('click', () => this.#download('download-zip', 'zip', toZip));
    for (const id of ['folder', 'uploaded']) {
      fieldOf(id).value = recall(id) ?? '';
      byId(id).addEventListener('input', () => (remember(id, fieldOf(id).value), this.show()));
    }
    byId('forms').addEventListener('change', () => this.show());
  }

  /** What goes into a page must be sound, or it could swallow what follows it there. */
  async #soundWork() {
    this.#model.checkSound();
    return this.#work();
  }

  /** A run that no longer fits its game would stop it, so it is left out here as it is in the preview. */
  async #work() {
    const { outline, kept, files, stock } = this.#model;
    const hasRun = outline.tags.some((tag) => tag.attributes.has('replay'));
    const { problems } = hasRun ? await this.#result() : { problems: [] };
    const stale = outline.tags.filter((tag) => problems.some(({ staleRunOf }) => staleRunOf?.from === tag.from));
    const changes = stale.flatMap((game) => setRun(outline.html, game, ''));
    return prepare({ outline: stale.length ? outlineOf(changed(outline.html, changes)) : outline, kept, files, stock });
  }

  /** For its files. */
  get #name() {
    return (
      titleOf(this.#model.outline)
        .normalize('NFKC')
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 40) ?? 'game'
    );
  }

  show() {
    const form = /** @type {HTMLInputElement} */ (byId('forms').querySelector(':checked')).value;
    for (const box of byId('share').querySelectorAll('[data-form]'))
      box.toggleAttribute('hidden', box.getAttribute('data-form') !== form);
    for (const news of byId('share').querySelectorAll('.news')) news.replaceChildren();
    this.#showActiveParts();
    const writing = ++this.#writings;
    this.#written = Promise.all([this.#writeLink(writing), this.#writeForm(form, writing)]);
  }

  /** Lists what could run, in full, for the author to choose from. */
  #showActiveParts() {
    const model = this.#model;
    const [box, texts] = [byId('scripts'), [...new Set(activeParts(model.outline).map(({ text }) => text))]];
    const boxes = () => [...box.querySelectorAll('input')];
    const onchange = () => model.keep(texts.filter((_, index) => boxes()[index].checked));
    byId('scripts-group').hidden = !texts.length;
    render(box, texts, () =>
      texts.map((text) =>
        h('label', { class: 'tick' }, h('input', { type: 'checkbox', onchange }), h('code', {}, text)),
      ),
    );
    boxes().forEach((input, index) => (input.checked = model.kept.includes(texts[index])));
  }

  /** @param {number} writing */
  async #writeLink(writing) {
    showValue(fieldOf('link'), '');
    tell(byId('link-advice'));
    try {
      const { link, heaviest, isReduced } = await asLink(await this.#work());
      if (writing !== this.#writings) return;
      showValue(fieldOf('link'), link);
      byId('short-link').hidden = !link;
      byId('long-link').hidden = Boolean(link);
      const advice = joined(
        ifLocal(link),
        link.length > LONGEST_IN_CHAT && [
          `It has ${link.length.toLocaleString('en')} characters, and some chat programs cut a message at 2,000. Send it by mail, or send the file.`,
          `${link.length.toLocaleString('en')} 文字あり、チャットによっては 2,000 文字で切れます。メールで送るか、ファイルを送ってください。`,
        ],
        isReduced && [
          'Its pictures are smaller copies. Your draft keeps the originals.',
          'リンクの絵は縮小したものです。下書きには元の絵が残ります。',
        ],
        heaviest !== undefined && [
          `${nameOf(heaviest)} takes the most room, and can’t be made small enough. Without it, a link may do.`,
          `いちばん大きいのは ${nameOf(heaviest)} で、これ以上は小さくできません。外せばリンクにできるかもしれません。`,
        ],
      );
      tell(byId('link-advice'), advice[0] ? advice : []);
    } catch (cause) {
      if (writing === this.#writings) tell(byId('link-advice'), wordsOf(cause), 'bad');
    }
  }

  /**
   * @param {string} form
   * @param {number} writing
   */
  async #writeForm(form, writing) {
    /** @type {(id: string, text: string, advice?: Words) => void} */
    const put = (id, text, advice) => {
      if (writing !== this.#writings) return;
      showValue(fieldOf(id), text);
      if (advice) tell(byId(`${id}-advice`), advice);
    };
    for (const id of ['tag', 'iframe']) put(id, '', []);
    for (const id of ['pen-html', 'pen-js']) put(id, '');
    try {
      const work = await this.#soundWork();
      if (form === 'tag') put('tag', ...(await this.#tag(work)));
      if (form === 'iframe') put('iframe', ...(await this.#iframe(work)));
      if (form === 'pen') for (const [pane, text] of Object.entries(await asPanes(work))) put(`pen-${pane}`, text);
    } catch (cause) {
      if (writing === this.#writings) tell(byId('paste-news'), wordsOf(cause), 'bad');
    }
  }

  /**
   * @param {Work} work
   * @returns {Promise<[string, Words]>}
   */
  async #tag(work) {
    const folder = fieldOf('folder').value.trim();
    const zip = `${this.#name}.zip`;
    if (folder) {
      const advice = [
        `Download ${zip} above, and upload what is in it to ${folder}. If that is another site than your post’s, it must allow CORS.`,
        `上の ${zip} をダウンロードし、中身を ${folder} にアップロードしてください。記事と別のサイトなら、CORS の許可が必要です。`,
      ];
      return [await asTag(work, folder), joined(advice, ifLocal(folder))];
    }
    const tag = await asWholeTag(work);
    const size = inKilobytes(new Blob([tag]).size);
    return [
      tag,
      [
        `Everything is inside (${size}), so there is nothing to upload.`,
        `すべて入っているので（${size}）、アップロードはいりません。`,
      ],
    ];
  }

  /**
   * @param {Work} work
   * @returns {Promise<[string, Words]>}
   */
  async #iframe(work) {
    const { size = USUAL_SIZE } = await this.#result();
    const [uploaded, file] = [fieldOf('uploaded').value.trim(), `${this.#name}.html`];
    const embedded = !uploaded && embedAddress(work);
    if (embedded)
      return [
        asIframe(work, embedded, size),
        joined(
          [
            `It plays from ${location.host}, so there is nothing to upload.`,
            `${location.host} から読み込むので、アップロードはいりません。`,
          ],
          ifLocal(embedded),
        ),
      ];
    const advice = uploaded
      ? [
          `Download ${file} above, and upload it as ${uploaded}.`,
          `上の ${file} をダウンロードし、${uploaded} としてアップロードしてください。`,
        ]
      : [
          `Download ${file} above, and upload it beside your post, or give its address here.`,
          `上の ${file} をダウンロードして記事と同じ場所に置くか、置いた場所をここに書いてください。`,
        ];
    return [asIframe(work, uploaded || file, size), joined(advice, ifLocal(uploaded))];
  }

  /** @param {string} id A field's. */
  async #copy(id) {
    const field = fieldOf(id);
    for (let written; written !== this.#written;) await (written = this.#written);
    if (!field.value) return this.show();
    try {
      await navigator.clipboard.writeText(field.value);
      await this.#announce(`copy-${id}`, ['Copied.', 'コピーしました。']);
    } catch {
      // Plain HTTP has no clipboard.
      field.focus();
      field.select();
      await this.#announce(`copy-${id}`, [
        'Selected. Press Ctrl+C or ⌘C.',
        '選択しました。Ctrl+C か ⌘C を押してください。',
      ]);
    }
  }

  /**
   * @param {string} button
   * @param {string} extension
   * @param {(work: Work) => Promise<BlobPart>} write
   */
  async #download(button, extension, write) {
    const download = `${this.#name}.${extension}`;
    try {
      // Under any other type, the blob's address would show the author's HTML as a page of this site.
      const blob = new Blob([await write(await this.#soundWork())], { type: 'application/octet-stream' });
      const href = URL.createObjectURL(blob);
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      await this.#announce(button, [
        `Downloaded ${download} (${inKilobytes(blob.size)}).`,
        `${download}（${inKilobytes(blob.size)}）をダウンロードしました。`,
      ]);
    } catch (cause) {
      tell(newsOf(button), wordsOf(cause), 'bad');
    }
  }

  /**
   * Says what was done, and what is wrong with the game, beside the button that was pressed.
   * @param {string} button
   * @param {Words} done
   */
  async #announce(button, done) {
    const news = newsOf(button);
    const { outline, kept } = this.#model;
    const [problem] = (await this.#result()).problems.filter(({ isActive }) => !isActive);
    const warning = problem?.isWarning
      ? ['But take note:', 'ただし、注意があります:']
      : ['But the game won’t start like this:', 'ただし、このままではゲームが始まりません:'];
    const leftOut = activeParts(outline).some(({ text }) => !kept.includes(text)) && [
      'What is not ticked under “Scripts and the like” was left out.',
      '「スクリプトなど」でチェックしていないものは除きました。',
    ];
    const words = joined(done, leftOut, problem && warning.map((words) => `${words} ${problem.message}`));
    tell(news, words, problem || leftOut ? 'bad' : 'good');
    news.scrollIntoView({ block: 'nearest' });
  }
}

/** @param {string} button */
const newsOf = (button) => /** @type {HTMLElement} */ (byId(button).closest('.way')?.querySelector('.news'));
