// Asks the game for its words on what the tool would cover, such as a price. Only one request is out at a time.

/** @import {PanelActions} from '../protocol.js' */
/** @import {ToolState} from './tool-state.js' */

export class ToolCaption {
  /** The request that the words answer. */
  #answered = '';
  #words = '';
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

  /** Has the words asked for again, since the game has moved on. They stand until the answer comes. */
  expire() {
    this.#isStale = true;
  }

  /**
   * Returns the words for the ground that is covered now, which are empty until they have come.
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
        this.#words = caption?.text ?? '';
        this.#changed();
      });
    }
    return key === this.#answered ? this.#words : '';
  }
}
