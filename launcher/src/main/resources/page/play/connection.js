/** @import {Frame} from '../protocol.js' */
import { ask } from '../server.js';
import { showError, withBusyNotice } from '../notices.js';

/** The requests to one play, which go in order and one at a time. */
export class Connection {
  #latest;
  #isClosed = false;
  #waiting = 0;

  /** Counts the times that the play was not as the player saw it. What they had asked for by then is dropped. */
  #surprises = 0;

  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {Frame} frame */
  constructor(frame) {
    this.#latest = frame;
  }

  /** Whether a command is still to be answered. */
  get isBusy() {
    return this.#waiting > 0;
  }

  /**
   * Changes the play. Gives null if that came to nothing, in which case the player has been told why,
   * unless it was no longer wanted.
   * @param {'send' | 'tick' | 'tool' | 'clock'} route
   * @param {object} body
   * @param {(latest: Frame) => boolean} isWanted asked when the request's turn comes
   * @returns {Promise<Frame | null>}
   */
  change(route, body, isWanted = () => true) {
    const surprises = this.#surprises;
    const commands = route === 'tick' ? 0 : 1;
    this.#waiting += commands;
    return this.#inTurn(async () => {
      if (!isWanted(this.#latest)) {
        this.#waiting -= commands;
        return null;
      }
      /** @type {Frame | null} */
      const frame = surprises === this.#surprises ? await this.#ask(route, body) : null;
      this.#waiting -= commands;
      if (surprises === this.#surprises && (!frame || frame.stale)) {
        this.#surprises++;
      }
      this.#latest = frame ?? this.#latest;
      return frame;
    });
  }

  /**
   * Reads a part of a panel. Gives null if the panel has gone or the server can't be reached.
   * @template {object} T
   * @param {'board' | 'card-pictures' | 'scene' | 'tool-caption'} route
   * @param {object} body
   * @returns {Promise<T | null>}
   */
  read(route, body) {
    return this.#inTurn(async () => {
      /** @type {T | null} */
      const answer = await this.#ask(route, body);
      return answer && 'gone' in answer ? null : answer;
    });
  }

  /** Lets the server put the play away. If the server has gone, the next screen says so. */
  async close() {
    if (!this.#isClosed) {
      this.#isClosed = true;
      await ask('leave', { play: this.#latest.id }).catch(() => undefined);
    }
  }

  /**
   * @template T
   * @param {() => Promise<T>} request
   */
  #inTurn(request) {
    const answer = this.#last.then(request);
    this.#last = answer.catch(() => undefined);
    return answer;
  }

  /**
   * @template T
   * @param {string} route
   * @param {object} body
   * @returns {Promise<T | null>}
   */
  async #ask(route, body) {
    if (this.#isClosed) {
      return null;
    }
    const { id: play, revision } = this.#latest;
    try {
      /** @type {T} */
      const answer = await withBusyNotice(ask(route, { ...body, play, revision }), () =>
        ask('cancel', { play }).catch(showError),
      );
      return this.#isClosed ? null : answer;
    } catch (error) {
      showError(error);
      return null;
    }
  }
}
