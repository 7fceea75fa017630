/** @import {BoardWindow, Entry, Frame} from '../protocol.js' */
import { el } from '../dom.js';
import { GlyphPictures } from './glyph-pictures.js';
import { renderMessage } from './message.js';

const MOST_ENTRIES = 200;

/** The commands and replies. Its ARIA role is `log`, so screen readers announce new entries. */
export class Transcript {
  element = el('div', { class: 'transcript', role: 'log', 'aria-label': 'Transcript', tabindex: 0 });
  #glyphs = new GlyphPictures();
  #watcher = new ResizeObserver(() => this.#showLast());

  constructor() {
    this.#watcher.observe(this.element);
  }

  /** @param {Frame} frame */
  update({ entries, whole, panels }) {
    // A reloaded transcript is not announced, unless it holds only the game's introduction.
    this.element.ariaLive = whole && entries.length > 1 ? 'off' : 'polite';
    if (whole) {
      this.element.replaceChildren();
    }
    const places = panels.flatMap((panel) => (panel.kind === 'map' ? panel.places.map(({ name }) => name) : []));
    for (const entry of entries) {
      const drawn = draw(entry, places);
      this.element.append(drawn);
      if (entry.ok && (entry.line === '' || entry.line === 'restart')) {
        this.#glyphs.illustrate(drawn);
      }
    }
    while (this.element.childElementCount > MOST_ENTRIES) {
      this.element.firstElementChild?.remove();
    }
    if (entries.length > 0) {
      this.#showLast();
    }
  }

  /**
   * Takes the pictures for the introduction from a board's cells.
   * @param {BoardWindow | null} cells
   */
  illustrate(cells) {
    if (cells) {
      this.#glyphs.learn(cells);
    }
  }

  dispose() {
    this.#watcher.disconnect();
  }

  /** A long reply is shown from its start. */
  #showLast() {
    const last = this.element.lastElementChild;
    this.element.scrollTop = last instanceof HTMLElement ? last.offsetTop - 6 : 0;
  }
}

/**
 * @param {Entry} entry
 * @param {string[]} places the names on the game's map; a message that is one of them is shown as a heading
 */
function draw({ line, ok, messages }, places) {
  const typed = line === '' ? [] : [el('p', { class: 'typed' }, line)];
  const paragraphs = messages.map((message) =>
    places.includes(message.text) ? el('p', { class: 'caption' }, message.text) : renderMessage(message),
  );
  return el('div', { class: ok ? 'entry' : 'entry refused' }, ...typed, ...paragraphs);
}
