// An instanced mesh, which draws every copy of one part of one model in a single draw call.

import { DynamicDrawUsage, InstancedMesh, MeshLambertMaterial } from 'three';
import { isFlat } from './pieces.js';
import { SHAPES } from './shapes.js';

/** @import {Object3D} from 'three' */
/** @import {Part} from '../protocol.js' */
/** @import {Piece} from './pieces.js' */
/** @import {Thing} from './store.js' */

/** @typedef {{batch: Batch, index: number, piece: Piece}} Slot */

const MATRIX = 16;
const INITIAL_CAPACITY = 32;
/** A size of 0 would leave the lighting without normals. */
const THINNEST = 1e-3;

export class Batch {
  /** @type {Slot[]} without gaps, in the order of the mesh's matrices */
  #slots = [];
  #firstChanged = Infinity;
  #lastChanged = -1;
  #parent;
  #mesh;

  /**
   * @param {Object3D} parent
   * @param {Part} part
   * @param {number} rank the part's place in its model
   * @param {number | null} layer for a part that lies on the ground, its turn to be painted, below 0
   */
  constructor(parent, part, rank, layer) {
    // What lies on the ground is painted in order and leaves no depth, so it can't flicker at any distance.
    const material = new MeshLambertMaterial({
      color: part.rgb,
      depthWrite: layer === null,
      polygonOffset: isFlat(part),
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -4 * (rank + 1),
    });
    this.#parent = parent;
    this.#mesh = new InstancedMesh(SHAPES[part.shape](), material, 0);
    this.#mesh.renderOrder = layer ?? 0;
    this.#mesh.castShadow = !isFlat(part);
    this.#grow(INITIAL_CAPACITY);
  }

  /**
   * Returns a slot, which shows once it has been placed.
   * @param {Piece} piece
   */
  add(piece) {
    if (this.#slots.length === this.#mesh.instanceMatrix.count) {
      this.#grow(2 * this.#slots.length);
    }
    const slot = { batch: this, index: this.#slots.length, piece };
    this.#slots.push(slot);
    return slot;
  }

  /** @param {Slot} slot */
  remove({ index }) {
    const last = this.#slots.pop();
    if (last && last.index !== index) {
      this.#mesh.instanceMatrix.array.copyWithin(index * MATRIX, last.index * MATRIX, (last.index + 1) * MATRIX);
      last.index = index;
      this.#slots[index] = last;
      this.#touch(index);
    }
  }

  /**
   * @param {Slot} slot
   * @param {Thing} thing
   * @param {number} cos of the thing's heading
   * @param {number} sin of the thing's heading
   */
  place({ index, piece }, thing, cos, sin) {
    const matrices = this.#mesh.instanceMatrix.array;
    const at = index * MATRIX;
    const length = Math.max(THINNEST, piece.length);
    const width = Math.max(THINNEST, piece.width);
    matrices[at] = cos * length;
    matrices[at + 2] = sin * length;
    matrices[at + 5] = Math.max(THINNEST, piece.height);
    matrices[at + 8] = -sin * width;
    matrices[at + 10] = cos * width;
    matrices[at + 12] = thing.x + cos * piece.ahead - sin * piece.aside;
    matrices[at + 13] = thing.z + piece.above;
    matrices[at + 14] = thing.y + sin * piece.ahead + cos * piece.aside;
    this.#touch(index);
  }

  /** Marks the matrices that changed for upload in the next frame. */
  flush() {
    this.#mesh.count = this.#slots.length;
    this.#mesh.visible = this.#slots.length > 0;
    if (this.#lastChanged >= 0) {
      const changed = this.#lastChanged - this.#firstChanged + 1;
      this.#mesh.instanceMatrix.addUpdateRange(this.#firstChanged * MATRIX, changed * MATRIX);
      this.#mesh.instanceMatrix.needsUpdate = true;
      this.#firstChanged = Infinity;
      this.#lastChanged = -1;
    }
  }

  dispose() {
    this.#mesh.removeFromParent().dispose();
    this.#mesh.geometry.dispose();
    this.#mesh.material.dispose();
  }

  /** @param {number} index */
  #touch(index) {
    this.#firstChanged = Math.min(this.#firstChanged, index);
    this.#lastChanged = Math.max(this.#lastChanged, index);
  }

  /** @param {number} capacity */
  #grow(capacity) {
    const old = this.#mesh;
    this.#mesh = new InstancedMesh(old.geometry, old.material, capacity);
    this.#mesh.instanceMatrix.setUsage(DynamicDrawUsage).array.set(old.instanceMatrix.array);
    this.#mesh.renderOrder = old.renderOrder;
    this.#mesh.castShadow = old.castShadow;
    this.#mesh.receiveShadow = true;
    this.#mesh.frustumCulled = false;
    old.removeFromParent().dispose();
    this.#parent.add(this.#mesh);
  }
}
