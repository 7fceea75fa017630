// Works the hand by mouse, pen or finger. The rig's controls take whatever moves the camera.

import { pick } from './picking.js';
import { landing } from './rig.js';

/** @import {Hand} from './hand.js' */
/** @import {Rig} from './rig.js' */
/** @import {Store} from './store.js' */

/** A press that strays further than this many pixels is a drag. */
const SLACK = 6;

/**
 * @param {HTMLElement} surface
 * @param {Rig} rig
 * @param {Store} store
 * @param {Hand} hand
 */
export function followPointer(surface, rig, store, hand) {
  let pressedAt = { x: 0, y: 0 };

  /** @param {PointerEvent} event */
  function aim(event) {
    const { left, top } = surface.getBoundingClientRect();
    const ray = rig.ray(event.clientX - left, event.clientY - top);
    const hit = hand.tool?.needsInstance && !hand.start ? pick(store.things.values(), ray) : undefined;
    hand.point(hit ?? landing(ray) ?? (hand.start && hand.aim));
  }

  /** @param {PointerEvent} event */
  function strayed(event) {
    return Math.hypot(event.clientX - pressedAt.x, event.clientY - pressedAt.y) > SLACK;
  }

  surface.addEventListener('pointerdown', (event) => {
    // A second finger, or another button, is for the camera.
    hand.drop();
    if (event.isPrimary && event.button === 0) {
      pressedAt = { x: event.clientX, y: event.clientY };
      aim(event);
      hand.press();
    }
  });
  surface.addEventListener('pointermove', (event) => {
    if (event.buttons !== 0 && (!hand.start || (strayed(event) && !hand.builds))) {
      hand.drop();
      hand.point(null);
    } else if (event.isPrimary) {
      aim(event);
    }
  });
  surface.addEventListener('pointerup', (event) => {
    if (hand.tool?.gesture === 'carry' && !strayed(event)) {
      hand.drop();
    }
    hand.release();
  });
  surface.addEventListener('pointercancel', () => hand.drop());
  surface.addEventListener('pointerleave', () => {
    if (!hand.start) {
      hand.point(null);
    }
  });
}
