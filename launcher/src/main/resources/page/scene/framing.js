// Finds the closest view that shows all of a scene's focus, with its skyline, and brings single spots into sight.

import { Vector3 } from 'three';
import { cornersOf } from './camera.js';

/** @import {Region, Spot} from '../protocol.js' */
/** @import {SceneCamera} from './camera.js' */
/** @import {Thing} from './store.js' */

const SKYLINE_THINGS = 20;
/** A top higher than this share of the focus's longer side is left out, or everything else would be tiny. */
const HIGHEST = 0.5;
const EDGE_PIXELS = 14;
const SLAB_PIXELS = 20;
const MAX_TRIES = 200;
/** Further than this many times the camera's distance, a spot is lost in the haze. */
const CLEAR_REACH = 2.5;
/** Looking past the middle, by these shares of the focus, makes room for a skyline. */
const AIMS = [0, 0.06, 0.12, 0.18, 0.24, 0.3, 0.36];

/**
 * @param {SceneCamera} sceneCamera
 * @param {Region} focus
 * @param {Iterable<Thing>} things
 * @param {number} toolbarPixels how far down the picture is covered
 */
export function frame(sceneCamera, focus, things, toolbarPixels) {
  const { x, y, width, depth } = focus;
  const skyline = [...things]
    .map((thing) => ({ x: thing.x, y: thing.y, z: thing.z + thing.height }))
    .filter((top) => top.x >= x && top.x <= x + width && top.y >= y && top.y <= y + depth)
    .filter((top) => top.z <= HIGHEST * Math.max(width, depth))
    .sort((one, other) => other.z - one.z)
    .slice(0, SKYLINE_THINGS);
  const points = [...cornersOf(focus).map((corner) => ({ ...corner, z: 0 })), ...skyline];
  const fits = () =>
    points.every((point) => {
      const at = sceneCamera.pixel(point, point.z);
      const bottom = sceneCamera.height - SLAB_PIXELS;
      return at && Math.min(at.x, sceneCamera.width - at.x, at.y - toolbarPixels, bottom - at.y) >= EDGE_PIXELS;
    });
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    for (const aim of AIMS) {
      const target = { x: x + width / 2, y: y + depth * (0.5 - aim) };
      sceneCamera.lookAt(target, (Math.max(width, depth) / 2) * 1.03 ** tries);
      if (fits()) {
        return;
      }
    }
  }
}

/**
 * Leaves the camera alone if a spot shows. Otherwise looks at the ground under it, from far enough to see both.
 * @param {SceneCamera} sceneCamera
 * @param {Spot} spot
 * @param {number} toolbarPixels how far down the picture is covered
 */
export function reveal(sceneCamera, spot, toolbarPixels) {
  const shows = () => {
    const at = sceneCamera.pixel(spot, spot.z);
    const away = sceneCamera.camera.position.distanceTo(new Vector3(spot.x, spot.z, spot.y));
    const room = at ? Math.min(at.x, sceneCamera.width - at.x, at.y - toolbarPixels, sceneCamera.height - at.y) : 0;
    return room >= EDGE_PIXELS && away <= CLEAR_REACH * sceneCamera.distance;
  };
  if (!shows()) {
    sceneCamera.pan(spot.x - sceneCamera.target.x, spot.y - sceneCamera.target.z);
    for (let tries = 0; tries < MAX_TRIES && !shows(); tries++) {
      sceneCamera.zoom(1.3);
    }
  }
}
