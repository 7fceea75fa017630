import { el } from '../dom.js';

/** The pictures that a panel has been sent, by their paths in the game's jar. */
export class Pictures {
  /** @type {Map<string, string>} */
  #addresses = new Map();

  get known() {
    return [...this.#addresses.keys()];
  }

  /** @param {Record<string, string>} addresses */
  add(addresses) {
    Object.entries(addresses).forEach(([path, address]) => this.#addresses.set(path, address));
  }

  /**
   * @param {string | undefined} path
   * @param {HTMLElement} words stands in for a picture that is missing or broken
   */
  draw(path, words) {
    const address = path && this.#addresses.get(path);
    if (!address) return words;
    // A plugin's SVG must only be shown in an img element, where it can't run scripts.
    const picture = el('img', { src: address, alt: '', draggable: 'false', decoding: 'sync' });
    picture.addEventListener('error', () => picture.replaceWith(words));
    return picture;
  }
}
