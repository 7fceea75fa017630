// Ray casting, which finds the thing under the pointer.

import { Box3, MathUtils, Ray, Vector3 } from 'three';
import { isFlat, piecesOf } from './pieces.js';

/** @import {Aim} from './tool-state.js' */
/** @import {Piece} from './pieces.js' */
/** @import {Thing} from './store.js' */

const UP = new Vector3(0, 1, 0);
const SAME_DISTANCE = 1e-6;
/** A base lower than this many metres is on the ground. */
const GROUND = 0.5;
/** A wall is on the edge of its ground, so a point is kept this share inside, where it can't snap to the next square. */
const INSIDE = 0.999;

/**
 * Returns the thing whose parts the ray meets, or else one whose box it passes through, so that thin things are easy to
 * hit.
 * @param {Map<string, Thing>} things
 * @param {Ray} ray
 */
export function pick(things, ray) {
  return first(things.values(), ray, partsOf) ?? first(things.values(), ray, (thing) => [wholeOf(thing)]);
}

/**
 * Returns what the ray meets of the things that stand on the ground.
 * @param {Map<string, Thing>} things
 * @param {Ray} ray
 */
export function pickStanding(things, ray) {
  return first(things.values(), ray, (thing) => (thing.z < GROUND && thing.height > 0 ? partsOf(thing) : []));
}

/**
 * @param {Thing} thing
 * @returns {Piece[]}
 */
function partsOf(thing) {
  return thing.model.parts.flatMap((part) =>
    piecesOf(thing, part).map((piece) => (isFlat(part) ? { ...piece, height: 0 } : piece)),
  );
}

/**
 * @param {Thing} thing
 * @returns {Piece}
 */
function wholeOf({ length, width, height }) {
  return { ahead: 0, aside: 0, above: 0, length, width, height };
}

/**
 * Returns the thing, and the spot where the ray meets it. Of flat things that lie together the smallest is picked, as it
 * is the hardest to point at.
 * @param {Iterable<Thing>} things
 * @param {Ray} ray
 * @param {(thing: Thing) => Piece[]} solidsOf
 * @returns {Aim | undefined}
 */
function first(things, ray, solidsOf) {
  const local = new Ray();
  const box = new Box3();
  const point = new Vector3();
  /** @type {Aim | undefined} */
  let best;
  let nearest = Infinity;
  for (const thing of things) {
    const { x, y, z, length, width, height, heading } = thing;
    if (ray.distanceSqToPoint(point.set(x, z, y)) > (length + width + height) ** 2) {
      continue;
    }
    local.origin.subVectors(ray.origin, point).applyAxisAngle(UP, heading);
    local.direction.copy(ray.direction).applyAxisAngle(UP, heading);
    for (const piece of solidsOf(thing)) {
      box.min.set(piece.ahead - piece.length / 2, piece.above, piece.aside - piece.width / 2);
      box.max.set(piece.ahead + piece.length / 2, piece.above + piece.height, piece.aside + piece.width / 2);
      if (!local.intersectBox(box, point)) {
        continue;
      }
      const distance = point.distanceTo(local.origin);
      const rival = Math.abs(distance - nearest) < SAME_DISTANCE ? best?.thing : undefined;
      if (rival ? length * width <= rival.length * rival.width : distance < nearest) {
        point.x = MathUtils.clamp(point.x, (-INSIDE * length) / 2, (INSIDE * length) / 2);
        point.z = MathUtils.clamp(point.z, (-INSIDE * width) / 2, (INSIDE * width) / 2);
        point.applyAxisAngle(UP, -heading);
        best = { x: x + point.x, y: y + point.z, z: z + point.y, thing };
        nearest = distance;
      }
    }
  }
  return best;
}
