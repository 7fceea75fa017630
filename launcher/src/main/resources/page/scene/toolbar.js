// The buttons over a scene: its tools, and the camera's.

import { button, el } from '../dom.js';
import { TURN_STEP, ZOOM_STEP } from './keys.js';

/** @import {Hand} from './hand.js' */
/** @import {Rig} from './rig.js' */

const HOW = {
  click: 'Click',
  line: 'Drag along a line',
  area: 'Drag from corner to corner',
  carry: 'Drag from one place to another',
};

export class Toolbar {
  element = el('div', { class: 'scene-tools', role: 'group', 'aria-label': 'Tools' });
  #shown = '';

  /** @param {Hand} hand */
  show(hand) {
    const wanted = hand.tools.map(({ name, gesture }) => `${gesture} ${name}`).join('\n');
    if (wanted !== this.#shown) {
      this.#shown = wanted;
      this.element.replaceChildren(
        ...hand.tools.map(({ name, gesture }, index) => button({ title: HOW[gesture] }, () => hand.take(index), name)),
      );
    }
    [...this.element.children].forEach((one, index) => one.setAttribute('aria-pressed', `${index === hand.index}`));
  }
}

/**
 * @param {Rig} rig
 * @param {boolean} turns
 * @param {() => void} home
 */
export function cameraButtons(rig, turns, home) {
  const named = (/** @type {string} */ name) => ({ title: name, 'aria-label': name });
  const turning = [
    button(named('Turn left'), () => rig.orbit(2 * TURN_STEP, 0), '↺'),
    button(named('Turn right'), () => rig.orbit(-2 * TURN_STEP, 0), '↻'),
  ];
  return el(
    'div',
    { class: 'scene-camera', role: 'group', 'aria-label': 'Camera' },
    button(named('Zoom in'), () => rig.zoom(1 / ZOOM_STEP), '+'),
    button(named('Zoom out'), () => rig.zoom(ZOOM_STEP), '−'),
    ...(turns ? turning : []),
    button(named('Reset the view'), home, '⌂'),
  );
}
