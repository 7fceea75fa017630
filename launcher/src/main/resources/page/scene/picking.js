// Finds the thing that a ray meets first.

import { Box3, Ray, Vector3 } from 'three';

/** @import {Aim} from './tool-state.js' */
/** @import {Thing} from './store.js' */

const UP = new Vector3(0, 1, 0);
const SAME_DISTANCE = 1e-6;

/**
 * Returns the thing, and the ground under the spot where the ray meets it. Of flat things that lie together the
 * smallest is picked, as it is the hardest to point at.
 * @param {Iterable<Thing>} things
 * @param {Ray} ray
 * @returns {Aim | undefined}
 */
export function pick(things, ray) {
  const local = new Ray();
  const box = new Box3();
  const point = new Vector3();
  /** @type {Thing | undefined} */
  let best;
  let nearest = Infinity;
  for (const thing of things) {
    const { x, y, z, length, width, height, heading } = thing;
    if (ray.distanceSqToPoint(point.set(x, z, y)) > (length + width + height) ** 2) {
      continue;
    }
    local.origin.subVectors(ray.origin, point).applyAxisAngle(UP, heading);
    local.direction.copy(ray.direction).applyAxisAngle(UP, heading);
    box.min.set(-length / 2, 0, -width / 2);
    box.max.set(length / 2, height, width / 2);
    if (local.intersectBox(box, point)) {
      const distance = point.distanceTo(local.origin);
      const level = Math.abs(distance - nearest) < SAME_DISTANCE;
      if (best && level ? length * width <= best.length * best.width : distance < nearest) {
        best = thing;
        nearest = distance;
      }
    }
  }
  return best && { x: ray.at(nearest, point).x, y: point.z, thing: best };
}
