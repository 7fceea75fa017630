// Controls the tool and the camera with the keyboard, with a cursor on the ground.

import { MathUtils, Ray, Vector3 } from 'three';
import { ARROWS, isShortcut } from '../keyboard.js';
import { stride } from './footprint.js';
import { pick } from './picking.js';

/** @import {Point} from './footprint.js' */
/** @import {ToolState} from './tool-state.js' */
/** @import {SceneCamera} from './camera.js' */
/** @import {Store} from './store.js' */

export const ZOOM_STEP = 1.3;
export const TURN_STEP = Math.PI / 12;

const MIN_STEP_PIXELS = 8;
const ABOVE_EVERYTHING = 1e5;

/**
 * @param {HTMLElement} surface
 * @param {SceneCamera} sceneCamera
 * @param {Store} store
 * @param {ToolState} toolState
 * @param {{home: () => void, moved: () => void}} on
 */
export function followKeys(surface, sceneCamera, store, toolState, on) {
  /** @type {Point | null} */
  let cursor = null;

  /**
   * Steps along whichever of the ground's axes looks most like the arrow, and takes the camera along at the edge.
   * @param {number} right
   * @param {number} down
   */
  function step(right, down) {
    const snap = toolState.tool?.snap ?? 1;
    const length = stride(snap, MIN_STEP_PIXELS * sceneCamera.metresPerPixel);
    const quarter = (Math.round(sceneCamera.bearing / (Math.PI / 2)) * Math.PI) / 2;
    const [cos, sin] = [Math.round(Math.cos(quarter)), Math.round(Math.sin(quarter))];
    const [east, south] = [length * (right * cos + down * sin), length * (down * cos - right * sin)];
    const last = toolState.aim ?? cursor;
    const from = last && sceneCamera.shows(last, 1) ? last : { x: sceneCamera.target.x, y: sceneCamera.target.z };
    const middle = (/** @type {number} */ position, /** @type {number} */ end) =>
      (MathUtils.clamp(Math.floor(position / snap), 0, Math.ceil(end / snap) - 1) + 0.5) * snap;
    const { width, depth } = sceneCamera.ground;
    cursor = { x: middle(from.x + east, width), y: middle(from.y + south, depth) };
    if (!sceneCamera.shows(cursor, 0.7)) {
      sceneCamera.pan(east, south);
    }
    const plumb = new Ray(new Vector3(cursor.x, ABOVE_EVERYTHING, cursor.y), new Vector3(0, -1, 0));
    toolState.point({ ...cursor, thing: pick(store.things, plumb)?.thing });
    on.moved();
  }

  function enter() {
    step(0, 0);
    if (toolState.start) {
      toolState.release();
      return;
    }
    toolState.press();
    if (toolState.tool?.gesture === 'click') {
      toolState.release();
    }
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    Enter: enter,
    Home: on.home,
    '+': () => sceneCamera.zoom(1 / ZOOM_STEP),
    '=': () => sceneCamera.zoom(1 / ZOOM_STEP),
    '-': () => sceneCamera.zoom(ZOOM_STEP),
  };

  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const { key, shiftKey } = event;
    const arrow = ARROWS[key];
    if (isShortcut(event)) {
      return undefined;
    }
    if (key === 'Escape' && (toolState.start || toolState.builds)) {
      return () => (toolState.start ? toolState.drop() : toolState.take(0));
    }
    if (arrow) {
      return () => (shiftKey ? sceneCamera.orbit(arrow[0] * TURN_STEP, (arrow[1] * TURN_STEP) / 2) : step(...arrow));
    }
    return actions[key];
  }

  surface.addEventListener('keydown', (event) => {
    const action = actionFor(event);
    if (action) {
      event.preventDefault();
      action();
    }
  });
  surface.addEventListener('focus', () => {
    if (surface.matches(':focus-visible')) {
      step(0, 0);
    }
  });
  surface.addEventListener('blur', () => {
    toolState.drop();
    toolState.point(null);
  });
}
