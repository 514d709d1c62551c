// Makes each listing ready for another site, and copies it.

const COPIED = { en: 'Copied. Paste it into your page.', ja: 'コピーしました。ページに貼ってください。' };
const SELECTED = {
  en: 'The browser didn’t allow it. The source is selected: copy it from there.',
  ja: 'ブラウザが許可しませんでした。選択されたソースをコピーしてください。',
};

for (const address of document.querySelectorAll('[data-address]'))
  address.textContent = new URL(address.textContent ?? '', location.href).href;

for (const source of document.querySelectorAll('.source')) {
  const status = /** @type {Element} */ (source.querySelector('[role=status]'));
  source.querySelector('[data-copy]')?.addEventListener('click', async () => {
    const lang = document.documentElement.lang === 'ja' ? 'ja' : 'en';
    const code = /** @type {Element} */ (source.querySelector(`div[lang=${lang}] code`));
    document.querySelectorAll('.source [role=status]').forEach((other) => other.replaceChildren());
    try {
      await navigator.clipboard.writeText(code.textContent ?? '');
      status.textContent = COPIED[lang];
    } catch {
      getSelection()?.selectAllChildren(code);
      status.textContent = SELECTED[lang];
    }
  });
}
