// The lesson's last step: the game is made of the lines that the reader has ticked.

const step = /** @type {HTMLElement} */ (document.getElementById('yours'));
const game = /** @type {HTMLElement} */ (step.querySelector('taco-game'));
const link = /** @type {HTMLAnchorElement} */ (step.querySelector('a.button'));
const boxes = [...step.querySelectorAll('input')];

/** @param {string} html */
async function workshopLink(html) {
  const packed = new Blob([JSON.stringify({ html })]).stream().pipeThrough(new CompressionStream('deflate'));
  const text = btoa(String.fromCharCode(...new Uint8Array(await new Response(packed).arrayBuffer())));
  return `workshop.html#game=1.${text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}.0`;
}

async function build() {
  const lines = [...step.querySelectorAll('li:has(:checked) code')].flatMap(
    ({ textContent }) => textContent?.split('\n') ?? [],
  );
  game.removeAttribute('replay');
  game.innerHTML = lines.join('');
  const html = [
    step.querySelector('.opening-tag')?.textContent,
    ...lines.map((line) => `  ${line}`),
    '</taco-game>\n',
  ].join('\n');
  const parts = boxes.filter(({ checked }) => checked).length;
  const href = await workshopLink(html);
  if (parts === boxes.filter(({ checked }) => checked).length) link.href = href;
}

// Each part needs those before it.
for (const [index, box] of boxes.entries()) {
  box.addEventListener('change', () => {
    for (const other of box.checked ? boxes.slice(0, index) : boxes.slice(index)) other.checked = box.checked;
    build();
  });
}

build();
