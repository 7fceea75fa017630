// The camera and its controls. A scene's x, y and z (east, south, up) are three.js's x, z and y.
// The map from above has the same camera, held upright and far away, so both drawings pan, zoom and pick alike.

import { MathUtils, MOUSE, PerspectiveCamera, Plane, Raycaster, TOUCH, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

/** @import {Ray} from 'three' */
/** @import {Region} from '../protocol.js' */
/** @import {Point} from './footprint.js' */

/** How far the camera sees, in multiples of its distance from what it looks at. */
export const REACH = 4;

const LEVEL = new Plane(new Vector3(0, 1, 0), 0);
const CORNERS = [new Vector2(-1, -1), new Vector2(1, -1), new Vector2(1, 1), new Vector2(-1, 1)];
const MARGIN = 0.12;
const FIRST_TILT = 1.04;
const FIRST_BEARING = 0.42;

export class SceneCamera {
  width = 1;
  height = 1;
  /** @type {Region} */
  ground = { x: 0, y: 0, width: 1, depth: 1 };
  #caster = new Raycaster();
  #controls;
  #upright;
  #changed;

  /**
   * @param {HTMLElement} surface
   * @param {boolean} upright whether it may only look straight down
   * @param {() => void} changed
   */
  constructor(surface, upright, changed) {
    this.#upright = upright;
    this.#changed = changed;
    this.camera = new PerspectiveCamera(upright ? 2 : 35);
    this.#controls = new OrbitControls(this.camera, surface);
    this.#controls.enableRotate = !upright;
    this.#controls.maxPolarAngle = upright ? 0 : 1.45;
    this.#controls.screenSpacePanning = false;
    this.#controls.zoomToCursor = true;
    this.#controls.mouseButtons = { MIDDLE: MOUSE.PAN, RIGHT: upright ? MOUSE.PAN : MOUSE.ROTATE };
    this.#controls.addEventListener('change', () => this.#settle());
  }

  get target() {
    return this.#controls.target;
  }

  get distance() {
    return this.#controls.getDistance();
  }

  /** The angle from looking north, anticlockwise. */
  get bearing() {
    return this.#controls.getAzimuthalAngle();
  }

  get metresPerPixel() {
    return (this.distance * this.#spread) / this.height;
  }

  /** The metres from the top of the picture to the bottom, for each metre of distance. */
  get #spread() {
    return 2 * Math.tan(MathUtils.degToRad(this.camera.fov / 2));
  }

  /** @param {boolean} free whether a plain drag moves the camera, rather than a tool */
  allowDrag(free) {
    this.#controls.mouseButtons.LEFT = free ? MOUSE.PAN : null;
    this.#controls.touches = {
      ONE: free ? TOUCH.PAN : null,
      TWO: free && !this.#upright ? TOUCH.DOLLY_ROTATE : TOUCH.DOLLY_PAN,
    };
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = width;
    this.height = height;
    this.camera.aspect = width / height;
    this.#settle();
  }

  /**
   * Looks at a point from the angle that a scene starts with.
   * @param {Point} point
   * @param {number} distance
   */
  lookAt({ x, y }, distance) {
    this.#controls.minDistance = Math.min(8, this.ground.width, this.ground.depth) / this.#spread;
    this.#controls.maxDistance = (6 * Math.max(this.ground.width, this.ground.depth)) / this.#spread;
    this.target.set(x, 0, y);
    this.#place(distance, this.#upright ? 0 : FIRST_TILT, this.#upright ? 0 : FIRST_BEARING);
  }

  /** @param {number} factor above 1 to move away */
  zoom(factor) {
    this.#place(this.distance * factor, this.#controls.getPolarAngle(), this.bearing);
  }

  /**
   * @param {number} turn
   * @param {number} tilt
   */
  orbit(turn, tilt) {
    if (!this.#upright) {
      this.#place(this.distance, Math.max(0.01, this.#controls.getPolarAngle() + tilt), this.bearing + turn);
    }
  }

  /**
   * @param {number} east
   * @param {number} south
   */
  pan(east, south) {
    this.#shift(east, south);
    this.#settle();
  }

  /**
   * Returns the ray through a pixel of the surface. It lasts until the next is asked for.
   * @param {number} left
   * @param {number} top
   */
  ray(left, top) {
    return this.#through(new Vector2((2 * left) / this.width - 1, 1 - (2 * top) / this.height));
  }

  /**
   * Returns the pixel that a point shows at, or null if it is behind the camera.
   * @param {Point} point
   */
  pixel({ x, y }, z = 0) {
    const seen = new Vector3(x, z, y).project(this.camera);
    const behind = new Vector3(x, z, y).applyMatrix4(this.camera.matrixWorldInverse).z >= 0;
    return behind ? null : { x: ((seen.x + 1) * this.width) / 2, y: ((1 - seen.y) * this.height) / 2 };
  }

  /**
   * Returns whether a point of the ground shows in the middle share of the picture.
   * @param {Point} point
   * @param {number} share
   */
  shows(point, share) {
    const at = this.pixel(point);
    return at !== null && Math.max(Math.abs(at.x / this.width - 0.5), Math.abs(at.y / this.height - 0.5)) <= share / 2;
  }

  /**
   * Returns the ground in sight, with a margin. That includes what is under the camera, over which things may fly.
   * @param {number} reach how far to look, in multiples of the camera's distance
   * @returns {Region}
   */
  sight(reach = 1.3 * REACH) {
    const points = CORNERS.map((corner) => {
      const ray = this.#through(corner);
      return ray.at(Math.min(ray.distanceToPlane(LEVEL) ?? Infinity, reach * this.distance), new Vector3());
    });
    points.push(this.camera.position);
    const [x, width] = span(
      points.map((point) => point.x),
      this.ground.x,
      this.ground.width,
    );
    const [y, depth] = span(
      points.map((point) => point.z),
      this.ground.y,
      this.ground.depth,
    );
    return { x, y, width, depth };
  }

  dispose() {
    this.#controls.dispose();
  }

  /** @param {Vector2} point */
  #through(point) {
    this.#caster.setFromCamera(point, this.camera);
    return this.#caster.ray;
  }

  /**
   * @param {number} distance
   * @param {number} tilt
   * @param {number} bearing
   */
  #place(distance, tilt, bearing) {
    this.camera.position.setFromSphericalCoords(distance, tilt, bearing).add(this.target);
    this.#controls.update();
    this.#settle();
  }

  /**
   * @param {number} east
   * @param {number} south
   */
  #shift(east, south) {
    const step = new Vector3(east, 0, south);
    this.target.add(step);
    this.camera.position.add(step);
  }

  /** Keeps the camera looking at the ground, and its depth range in proportion to the zoom. */
  #settle() {
    const { x, y, width, depth } = this.ground;
    const { x: east, z: south } = this.target;
    this.#shift(MathUtils.clamp(east, x, x + width) - east, MathUtils.clamp(south, y, y + depth) - south);
    this.camera.near = this.distance / 20;
    this.camera.far = this.distance * 2 * REACH;
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
    this.#changed();
  }
}

/**
 * Returns where a ray meets the ground, or a level above it; null if it never does.
 * @param {Ray} ray
 * @returns {Point | null}
 */
export function groundHit(ray, height = 0) {
  const point = ray.intersectPlane(new Plane(LEVEL.normal, -height), new Vector3());
  return point && { x: point.x, y: point.z };
}

/**
 * @param {Region} region
 * @returns {Point[]}
 */
export function cornersOf({ x, y, width, depth }) {
  return CORNERS.map((corner) => ({ x: corner.x < 0 ? x : x + width, y: corner.y < 0 ? y : y + depth }));
}

/**
 * Returns the start and length of a stretch around some positions, clipped to another stretch.
 * @param {number[]} positions
 * @param {number} start
 * @param {number} length
 */
function span(positions, start, length) {
  const margin = MARGIN * (Math.max(...positions) - Math.min(...positions));
  const low = MathUtils.clamp(Math.min(...positions) - margin, start, start + length);
  const high = MathUtils.clamp(Math.max(...positions) + margin, start, start + length);
  return [low, high - low];
}
