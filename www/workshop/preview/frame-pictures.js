// Where the host's policy forbids `blob:` pictures, a canvas stands in for each <img>. A bitmap has no address to forbid.

const NAME = 'workshop-picture';

/**
 * @param {DocumentFragment} content
 * @param {Map<string, Blob>} blobs By address.
 */
export function drawPicturesOnCanvases(content, blobs) {
  if (!customElements.get(NAME)) define(blobs);
  for (const image of content.querySelectorAll('img[src^="blob:"]')) {
    const picture = content.ownerDocument.createElement(NAME);
    for (const attribute of image.attributes) picture.setAttributeNode(/** @type {Attr} */ (attribute.cloneNode()));
    // With content, the game doesn't take it for an empty element.
    picture.append(content.ownerDocument.createElement('span'));
    image.replaceWith(picture);
  }
}

/**
 * An element, so that the game's copies of it paint themselves.
 * @param {Map<string, Blob>} blobs
 */
function define(blobs) {
  /** @type {Map<string, Promise<ImageBitmap | undefined>>} */
  const bitmaps = new Map();
  customElements.define(
    NAME,
    class extends HTMLElement {
      async connectedCallback() {
        const src = this.getAttribute('src') ?? '';
        if (this.shadowRoot) return;
        const canvas = this.attachShadow({ mode: 'open' }).appendChild(document.createElement('canvas'));
        canvas.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain';
        if (!bitmaps.has(src))
          bitmaps.set(
            src,
            createImageBitmap(blobs.get(src) ?? new Blob()).catch(() => undefined),
          );
        const bitmap = await bitmaps.get(src);
        if (!bitmap) return;
        const scale = Math.min(1, 256 / Math.max(bitmap.width, bitmap.height));
        Object.assign(canvas, { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) });
        canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
      }
    },
  );
}
