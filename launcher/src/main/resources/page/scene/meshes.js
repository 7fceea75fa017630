// Keeps the instanced meshes in sync with the store.

import { Group } from 'three';
import { Batch } from './batch.js';
import { isFlat, isTooFine, piecesOf } from './pieces.js';

/** @import {Model} from '../protocol.js' */
/** @import {Slot} from './batch.js' */
/** @import {Thing} from './store.js' */

/** Flat parts lower than this many centimetres count as lying on the ground. */
const GROUND_CENTIMETRES = 50;
const RANKS = 1000;

/** Whatever must be painted under every thing has a render order below this. */
export const LOWEST_LAYER = -GROUND_CENTIMETRES * RANKS;

export class Meshes {
  group = new Group();
  /** @type {Map<Model, Map<number, Batch>>} by layer for parts on the ground, and otherwise by rank */
  #batches = new Map();
  /** @type {Map<Thing, Slot[]>} */
  #slots = new Map();
  #grain = 0;

  cleared() {
    this.#batches.forEach((batches) => batches.forEach((batch) => batch.dispose()));
    this.#batches.clear();
    this.#slots.clear();
  }

  /** @param {Thing} thing */
  added(thing) {
    const slots = thing.model.parts.flatMap((part, rank) => {
      const pieces = isTooFine(part, this.#grain) ? [] : piecesOf(thing, part);
      return pieces.map((piece) => this.#batch(thing.model, rank, thing.z + piece.above).add(piece));
    });
    this.#slots.set(thing, slots);
    this.moved(thing);
  }

  /** @param {Thing} thing */
  moved(thing) {
    const cos = Math.cos(thing.heading);
    const sin = Math.sin(thing.heading);
    for (const slot of this.#slots.get(thing) ?? []) {
      slot.batch.place(slot, thing, cos, sin);
    }
  }

  /** @param {Thing} thing */
  removed(thing) {
    this.#slots.get(thing)?.forEach((slot) => slot.batch.remove(slot));
    this.#slots.delete(thing);
  }

  /**
   * Gets ready for a picture in which nothing shorter than `grain` can be made out.
   * @param {number} grain
   */
  flush(grain) {
    const before = this.#grain;
    this.#grain = 2 ** Math.round(Math.log2(grain));
    if (before !== this.#grain) {
      for (const thing of [...this.#slots.keys()]) {
        if (thing.model.parts.some((part) => isTooFine(part, before) !== isTooFine(part, this.#grain))) {
          this.removed(thing);
          this.added(thing);
        }
      }
    }
    this.#batches.forEach((batches) => batches.forEach((batch) => batch.flush()));
  }

  /**
   * @param {Model} model
   * @param {number} rank
   * @param {number} elevation
   */
  #batch(model, rank, elevation) {
    const part = model.parts[rank];
    const centimetres = Math.max(0, Math.ceil(elevation * 100));
    const lies = isFlat(part) && centimetres < GROUND_CENTIMETRES;
    const layer = lies ? LOWEST_LAYER + centimetres * RANKS + rank : null;
    const batches = this.#batches.get(model) ?? new Map();
    const batch = batches.get(layer ?? rank) ?? new Batch(this.group, part, rank, layer);
    this.#batches.set(model, batches.set(layer ?? rank, batch));
    return /** @type {Batch} */ (batch);
  }
}
