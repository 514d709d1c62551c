// The Share tab: a link, one file, a zip, and HTML to paste.

import { byId, language, showValue, tell, wordsOf } from '../common/dom.js';
import { recall, remember } from '../storage/drafts.js';
import { LONGEST_LINK, toLink } from '../storage/link.js';
import { valueOf } from '../document/outline.js';
import { toOneFile, toZip } from '../export/pages.js';
import { titleOf } from '../document/scenes.js';
import { asIframe, asPanes, asTag, asWholeTag, embedAddress } from '../export/snippets.js';

/** @typedef {import('../common/dom.js').Words} Words */
/** @typedef {{ problems: import('../preview/diagnostics.js').Problem[], size?: { width: number, height: number } }} Result */

/** For a game that doesn't play, and so can't be measured. */
const USUAL_SIZE = { width: 640, height: 480 };

/** @param {string} id */
const fieldOf = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {number} bytes */
const inKilobytes = (bytes) => `${Math.ceil(bytes / 1000).toLocaleString('en')} KB`;

export class SharePanel {
  #model;
  #result;
  /** Resolves when the fields hold the game as it is now. */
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

  /** @returns {import('../export/pages.js').Work} */
  get #work() {
    const { outline, used } = this.#model;
    return {
      outline,
      used,
      title: titleOf(outline),
      lang: /^ja\b/i.test(valueOf(outline.game, 'lang') || language()) ? 'ja' : 'en',
    };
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
    this.#written = this.#write(form, ++this.#writings);
  }

  /**
   * @param {string} form
   * @param {number} writing
   */
  async #write(form, writing) {
    const work = this.#work;
    /** @type {(id: string, text: string, advice?: Words) => void} */
    const put = (id, text, advice) => {
      if (writing !== this.#writings) return;
      showValue(fieldOf(id), text);
      if (advice) tell(byId(`${id}-advice`), advice);
    };
    const link = await this.#link(work);
    if (writing !== this.#writings) return;
    put('link', link);
    byId('short-link').hidden = !link;
    byId('long-link').hidden = Boolean(link);
    try {
      if (form === 'tag') put('tag', ...(await this.#tag(work)));
      if (form === 'iframe') put('iframe', ...(await this.#iframe(work)));
      if (form === 'pen') for (const [pane, text] of Object.entries(await asPanes(work))) put(`pen-${pane}`, text);
    } catch (cause) {
      for (const id of ['tag', 'iframe', 'pen-html', 'pen-js']) put(id, '');
      tell(byId('paste-news'), wordsOf(cause), 'bad');
    }
  }

  /**
   * Nothing, if it would be too long.
   * @param {import('../export/pages.js').Work} work
   */
  async #link({ outline, used }) {
    const files = new Map([...used.pictures, ...used.levels]);
    // Deflate shrinks nothing more than about a thousand times, and trying takes long.
    if ([...files.values()].reduce((sum, { length }) => sum + length, 0) > 1000 * LONGEST_LINK) return '';
    const link = `${location.origin}${location.pathname}#game=${await toLink({ html: outline.html, files })}`;
    return link.length <= LONGEST_LINK ? link : '';
  }

  /**
   * @param {import('../export/pages.js').Work} work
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
      return [asTag(work, folder), advice];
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
   * @param {import('../export/pages.js').Work} work
   * @returns {Promise<[string, Words]>}
   */
  async #iframe(work) {
    const { size = USUAL_SIZE } = await this.#result();
    const [uploaded, file] = [fieldOf('uploaded').value.trim(), `${this.#name}.html`];
    const embedded = !uploaded && embedAddress(work);
    if (embedded)
      return [
        asIframe(work, embedded, size),
        [
          `It plays from ${location.host}, so there is nothing to upload.`,
          `${location.host} から読み込むので、アップロードはいりません。`,
        ],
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
    return [asIframe(work, uploaded || file, size), advice];
  }

  /** @param {string} id A field's. */
  async #copy(id) {
    const field = fieldOf(id);
    await this.#written;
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
   * @param {(work: import('../export/pages.js').Work) => Promise<BlobPart>} write
   */
  async #download(button, extension, write) {
    const download = `${this.#name}.${extension}`;
    try {
      // Under any other type, the blob's address would show the author's HTML as a page of this site.
      const blob = new Blob([await write(this.#work)], { type: 'application/octet-stream' });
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
    const [problem] = (await this.#result()).problems;
    const warning = problem?.isWarning
      ? ['But take note:', 'ただし、注意があります:']
      : ['But the game won’t start like this:', 'ただし、このままではゲームが始まりません:'];
    tell(
      news,
      problem ? done.map((words, index) => `${words} ${warning[index]} ${problem.message}`) : done,
      problem ? 'bad' : 'good',
    );
    news.scrollIntoView({ block: 'nearest' });
  }
}

/** @param {string} button */
const newsOf = (button) => /** @type {HTMLElement} */ (byId(button).closest('.way')?.querySelector('.news'));
