// The page's copy of a scene's instances, and the animation of those that are moving.

/** @import {Model, SceneChanges} from '../protocol.js' */

/** @typedef {{x: number, y: number, z: number, heading: number}} Pose the heading is in radians */
/** @typedef {Pose & {id: string, model: Model, length: number, width: number, height: number}} Thing */
/** @typedef {{from: Pose, to: Pose, start: number, millis: number}} Glide */
/**
 * A thing keeps its model and size for life: one that changes either is removed and added again.
 * @typedef {object} Watcher
 * @property {() => void} cleared
 * @property {(thing: Thing) => void} added
 * @property {(thing: Thing) => void} moved
 * @property {(thing: Thing) => void} removed
 */

const POSE_NUMBERS = 8;

export class Store {
  /** @type {Map<string, Thing>} */
  things = new Map();
  /** @type {Map<Model, number>} how many things have each model */
  modelCounts = new Map();
  /** @type {Model[]} */
  #models = [];
  /** @type {Map<Thing, Glide>} */
  #glides = new Map();
  #watcher;

  /** @param {Watcher} watcher */
  constructor(watcher) {
    this.#watcher = watcher;
  }

  /**
   * @param {SceneChanges} changes
   * @param {number} millis how long a moved thing glides; more than 0
   */
  apply(changes, millis) {
    if (changes.reset) {
      this.#clear();
    }
    this.#models.push(...changes.models);
    changes.removed.forEach((id) => this.#remove(id));
    const start = performance.now();
    this.advance(start);
    changes.ids.forEach((id, index) => {
      const at = index * POSE_NUMBERS;
      const [number, x, y, z, length, width, height, degrees] = changes.poses.slice(at, at + POSE_NUMBERS);
      const model = this.#models[number];
      const heading = (degrees * Math.PI) / 180;
      const old = this.things.get(id);
      if (old?.model === model && old.length === length && old.width === width && old.height === height) {
        const from = { x: old.x, y: old.y, z: old.z, heading: old.heading };
        const to = { x, y, z, heading: old.heading + shorterWay(heading - old.heading) };
        this.#glides.set(old, { from, to, start, millis });
      } else {
        this.#remove(id);
        this.#add({ id, model, x, y, z, heading, length, width, height });
      }
    });
  }

  /**
   * Moves what is gliding, and returns whether anything has further to go.
   * @param {number} now
   */
  advance(now) {
    this.#glides.forEach(({ from, to, start, millis }, thing) => {
      const share = Math.min(1, (now - start) / millis);
      thing.x = from.x + (to.x - from.x) * share;
      thing.y = from.y + (to.y - from.y) * share;
      thing.z = from.z + (to.z - from.z) * share;
      thing.heading = from.heading + (to.heading - from.heading) * share;
      this.#watcher.moved(thing);
      if (share === 1) {
        this.#glides.delete(thing);
      }
    });
    return this.#glides.size > 0;
  }

  #clear() {
    this.things.clear();
    this.modelCounts.clear();
    this.#glides.clear();
    this.#models = [];
    this.#watcher.cleared();
  }

  /** @param {Thing} thing */
  #add(thing) {
    this.things.set(thing.id, thing);
    this.modelCounts.set(thing.model, (this.modelCounts.get(thing.model) ?? 0) + 1);
    this.#watcher.added(thing);
  }

  /** @param {string} id */
  #remove(id) {
    const thing = this.things.get(id);
    if (thing) {
      this.things.delete(id);
      this.modelCounts.set(thing.model, (this.modelCounts.get(thing.model) ?? 0) - 1);
      this.#glides.delete(thing);
      this.#watcher.removed(thing);
    }
  }
}

/** @param {number} turn */
function shorterWay(turn) {
  return Math.atan2(Math.sin(turn), Math.cos(turn));
}
