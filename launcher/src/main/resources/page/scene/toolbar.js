// The buttons over a scene: its tools, and the camera's.

import { button, el } from '../dom.js';
import { TURN_STEP, ZOOM_STEP } from './keys.js';

/** @import {ToolState} from './tool-state.js' */
/** @import {SceneCamera} from './camera.js' */

const HOW = {
  click: 'Click',
  line: 'Drag along a line',
  area: 'Drag from corner to corner',
  carry: 'Drag from one place to another',
};

export class Toolbar {
  element = el('div', { class: 'scene-tools', role: 'group', 'aria-label': 'Tools' });
  #shown = '';

  /** How many pixels down the picture it reaches, since it may wrap. */
  get bottom() {
    return this.element.offsetTop + this.element.offsetHeight;
  }

  /** @param {ToolState} toolState */
  show(toolState) {
    const wanted = toolState.tools.map(({ name, gesture }) => `${gesture} ${name}`).join('\n');
    if (wanted !== this.#shown) {
      this.#shown = wanted;
      this.element.replaceChildren(
        ...toolState.tools.map(({ name, gesture }, index) =>
          button({ title: HOW[gesture] }, () => toolState.take(index), name),
        ),
      );
    }
    const buttons = [...this.element.children];
    buttons.forEach((one, index) => one.setAttribute('aria-pressed', `${index === toolState.index}`));
  }
}

/**
 * @param {SceneCamera} sceneCamera
 * @param {boolean} canOrbit
 * @param {() => void} home
 */
export function cameraButtons(sceneCamera, canOrbit, home) {
  const named = (/** @type {string} */ name) => ({ title: name, 'aria-label': name });
  const turning = [
    button(named('Turn left'), () => sceneCamera.orbit(2 * TURN_STEP, 0), '↺'),
    button(named('Turn right'), () => sceneCamera.orbit(-2 * TURN_STEP, 0), '↻'),
  ];
  return el(
    'div',
    { class: 'scene-camera', role: 'group', 'aria-label': 'Camera' },
    button(named('Zoom in'), () => sceneCamera.zoom(1 / ZOOM_STEP), '+'),
    button(named('Zoom out'), () => sceneCamera.zoom(ZOOM_STEP), '−'),
    ...(canOrbit ? turning : []),
    button(named('Reset the view'), home, '⌂'),
  );
}
