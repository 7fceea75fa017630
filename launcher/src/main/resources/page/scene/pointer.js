// Controls the tool with a mouse, pen or touch. The camera's own controls handle panning, orbiting and zooming.

import { pick, pickStanding } from './picking.js';
import { groundHit } from './camera.js';

/** @import {ToolState} from './tool-state.js' */
/** @import {SceneCamera} from './camera.js' */
/** @import {Store} from './store.js' */

/** A press that strays further than this many pixels is a drag. */
const SLACK = 6;

/**
 * @param {HTMLElement} surface
 * @param {SceneCamera} sceneCamera
 * @param {Store} store
 * @param {ToolState} toolState
 */
export function followPointer(surface, sceneCamera, store, toolState) {
  let pressedAt = { x: 0, y: 0 };

  /** @param {PointerEvent} event */
  function aim(event) {
    const { left, top } = surface.getBoundingClientRect();
    const ray = sceneCamera.ray(event.clientX - left, event.clientY - top);
    const { tool, start } = toolState;
    if (tool?.needsInstance && start) {
      // What is carried stays level with the spot where it was taken, so a plane keeps under the pointer.
      const point = groundHit(ray, start.z);
      toolState.point(point ? { ...point, z: start.z } : toolState.aim);
      return;
    }
    const picker = tool?.needsInstance ? pick : tool?.aimsAtThings ? pickStanding : undefined;
    toolState.point(picker?.(store.things, ray) ?? groundHit(ray) ?? (start && toolState.aim));
  }

  /** @param {PointerEvent} event */
  function strayed(event) {
    return Math.hypot(event.clientX - pressedAt.x, event.clientY - pressedAt.y) > SLACK;
  }

  surface.addEventListener('pointerdown', (event) => {
    // A second finger, or another button, is for the camera.
    toolState.drop();
    if (event.isPrimary && event.button === 0) {
      pressedAt = { x: event.clientX, y: event.clientY };
      aim(event);
      toolState.press();
    }
  });
  surface.addEventListener('pointermove', (event) => {
    if (event.buttons !== 0 && (!toolState.start || (strayed(event) && !toolState.builds))) {
      toolState.drop();
      toolState.point(null);
    } else if (event.isPrimary) {
      aim(event);
    }
  });
  surface.addEventListener('pointerup', (event) => {
    if (toolState.tool?.gesture === 'carry' && !strayed(event)) {
      toolState.drop();
    }
    toolState.release();
  });
  surface.addEventListener('pointercancel', () => toolState.drop());
  surface.addEventListener('pointerleave', () => {
    if (!toolState.start) {
      toolState.point(null);
    }
  });
}
