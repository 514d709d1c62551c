// The image files that one game paints.

export class Images {
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  #onSettled;

  /** @param {() => void} onSettled One has come, or has failed to. */
  constructor(onSettled) {
    this.#onSettled = onSettled;
  }

  /**
   * @param {string} address
   * @param {string | null} [crossOrigin]
   * @returns {HTMLImageElement | undefined} Nothing if it has failed. It may still be on its way.
   */
  get(address, crossOrigin = null) {
    let image = this.#images.get(address);
    if (!image) {
      image = Object.assign(new Image(), { crossOrigin, src: address, onload: this.#onSettled });
      image.onerror = () => (image?.removeAttribute('src'), this.#onSettled());
      this.#images.set(address, image);
    }
    return image.src ? image : undefined;
  }
}
