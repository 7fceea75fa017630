// Fetches the changes to the visible part of the scene. Each response is a diff, so requests are sent one at a time.

/** @import {SceneChanges, SceneRequest, PanelActions} from '../protocol.js' */

const SETTLE_MILLIS = 120;

export class SceneFetcher {
  #camera = crypto.randomUUID();
  #since = 0;
  #timer = 0;
  #stopped = false;
  #latest = Promise.resolve();
  #queued = false;
  #panelActions;
  #sight;
  #receive;

  /**
   * @param {PanelActions} panelActions
   * @param {() => Omit<SceneRequest, 'camera' | 'since'>} sight
   * @param {(changes: SceneChanges) => void} receive
   */
  constructor(panelActions, sight, receive) {
    this.#panelActions = panelActions;
    this.#sight = sight;
    this.#receive = receive;
  }

  /** Settles once a request made after this call has been answered. */
  refresh() {
    if (!this.#queued) {
      this.#queued = true;
      const read = () => this.#read();
      this.#latest = this.#latest.then(read, read);
    }
    return this.#latest;
  }

  /** Refreshes in a moment, so that a moving camera asks only a few times a second. */
  refreshSoon() {
    this.#timer ||= window.setTimeout(() => {
      this.#timer = 0;
      void this.refresh();
    }, SETTLE_MILLIS);
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #read() {
    this.#queued = false;
    if (this.#stopped) {
      return;
    }
    const changes = await this.#panelActions.readScene({ ...this.#sight(), camera: this.#camera, since: this.#since });
    if (changes && !this.#stopped) {
      this.#since = changes.serial;
      this.#receive(changes);
    }
  }
}
