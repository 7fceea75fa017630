/** @import {Frame} from '../protocol.js' */
import { ask } from '../server.js';
import { showError, withBusyNotice } from '../notices.js';

/** The request queue of one play. Requests are sent in order, one at a time. */
export class Connection {
  #latest;
  #isClosed = false;
  #waiting = 0;

  /** Counts failed and stale responses. Each one discards the commands that were already queued. */
  #failures = 0;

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
   * Sends a request that changes the play. Returns null if it was discarded, or if it failed and the error was shown.
   * @param {'send' | 'tick' | 'tool' | 'clock'} route
   * @param {object} body
   * @param {(latest: Frame) => boolean} isWanted asked when the request's turn comes
   * @returns {Promise<Frame | null>}
   */
  change(route, body, isWanted = () => true) {
    const failures = this.#failures;
    const commands = route === 'tick' ? 0 : 1;
    this.#waiting += commands;
    return this.#enqueue(async () => {
      if (!isWanted(this.#latest)) {
        this.#waiting -= commands;
        return null;
      }
      /** @type {Frame | null} */
      const frame = failures === this.#failures ? await this.#ask(route, body) : null;
      this.#waiting -= commands;
      if (failures === this.#failures && (!frame || frame.stale)) {
        this.#failures++;
      }
      this.#latest = frame ?? this.#latest;
      return frame;
    });
  }

  /**
   * Reads part of a panel. Returns null if the panel has gone or the server is unreachable.
   * @template {object} T
   * @param {'board' | 'card-pictures' | 'scene' | 'tool-caption'} route
   * @param {object} body
   * @returns {Promise<T | null>}
   */
  read(route, body) {
    return this.#enqueue(async () => {
      /** @type {T | null} */
      const answer = await this.#ask(route, body);
      return answer && 'gone' in answer ? null : answer;
    });
  }

  /** Closes the play on the server. A failure is ignored here, because the next screen reports it. */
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
  #enqueue(request) {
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
