/** @import {BoardWindow} from '../protocol.js' */
import { el } from '../dom.js';
import { Pictures } from '../panels/pictures.js';

const GLYPH = /(?<= )(\(\S\))/u;

/** An introduction names a cell by its glyph in brackets, as in "a box (b)". The page shows that cell's picture instead. */
export class GlyphPictures {
  #pictures = new Pictures();
  /** @type {Map<string, string>} */
  #paths = new Map();
  /** @type {HTMLElement[]} */
  #waiting = [];

  /**
   * Pictures come with the board, which is read later. Until then a glyph stays as it was written.
   * @param {HTMLElement} entry
   */
  illustrate(entry) {
    for (const paragraph of entry.querySelectorAll('p:not([class])')) {
      const parts = (paragraph.textContent ?? '')
        .split(GLYPH)
        .map((part, index) => (index % 2 === 0 ? part : el('span', { class: 'glyph-picture' }, part)));
      paragraph.replaceChildren(...parts);
      this.#waiting.push(...parts.filter((part) => part instanceof HTMLElement));
    }
    this.#draw();
  }

  /** @param {BoardWindow} window */
  learn({ cells, pictures }) {
    this.#pictures.add(pictures);
    for (const { caption, picture } of cells.flat().flatMap((cell) => cell.layers)) {
      if (picture) {
        this.#paths.set(`(${caption})`, picture);
      }
    }
    this.#draw();
  }

  #draw() {
    this.#waiting = this.#waiting.filter((glyph) => {
      const words = glyph.textContent ?? '';
      const path = this.#paths.get(words);
      if (path) {
        glyph.replaceChildren(this.#pictures.draw(path, el('span', {}, words)));
      }
      return !path && glyph.isConnected;
    });
  }
}
