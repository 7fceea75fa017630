// Fetches the caption, such as a price, for the ground that the tool would cover. Requests are sent one at a time.

/** @import {PanelActions} from '../protocol.js' */
/** @import {ToolState} from './tool-state.js' */

export class ToolCaption {
  /** The request that the current caption answers. */
  #answered = '';
  #text = '';
  #isStale = false;
  #isAsking = false;
  #panelActions;
  #changed;

  /**
   * @param {PanelActions} panelActions
   * @param {() => void} changed
   */
  constructor(panelActions, changed) {
    this.#panelActions = panelActions;
    this.#changed = changed;
  }

  /** Marks the caption as stale after the game has changed. It stays visible until the new one arrives. */
  expire() {
    this.#isStale = true;
  }

  /**
   * Returns the caption for the ground that is covered now, or an empty string until it has arrived.
   * @param {ToolState} toolState
   * @param {number} panel
   */
  of({ footprint, index }, panel) {
    if (!footprint) {
      return '';
    }
    const request = { ...footprint, tool: index, panel };
    const key = JSON.stringify(request);
    if (!this.#isAsking && (this.#isStale || key !== this.#answered)) {
      this.#isAsking = true;
      this.#isStale = false;
      void this.#panelActions.readToolCaption(request).then((caption) => {
        this.#isAsking = false;
        this.#answered = key;
        this.#text = caption?.text ?? '';
        this.#changed();
      });
    }
    return key === this.#answered ? this.#text : '';
  }
}
