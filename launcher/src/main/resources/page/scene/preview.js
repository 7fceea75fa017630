// Shows what the tool is about to do. It lies over the picture, so pointing never repaints the scene.

import { el, svg } from '../dom.js';
import { cornersOf } from './camera.js';

/** @import {Spot} from '../protocol.js' */
/** @import {Point} from './footprint.js' */
/** @import {ToolState} from './tool-state.js' */
/** @import {SceneCamera} from './camera.js' */
/** @import {Thing} from './store.js' */

const metres = new Intl.NumberFormat('en', { maximumFractionDigits: 2, useGrouping: false }).format;

export class Preview {
  #footprint = svg('path', { class: 'scene-footprint' });
  #subject = svg('path', { class: 'scene-subject' });
  #cursor = svg('path', { class: 'scene-cursor' });
  #pin = svg('path', { class: 'scene-pin' });
  marks = svg(
    'svg',
    { class: 'scene-marks', 'aria-hidden': 'true' },
    this.#footprint,
    this.#subject,
    this.#pin,
    this.#cursor,
  );
  /** @type {Spot | undefined} what the last reply pointed at */
  spot;
  caption = el('p', { class: 'scene-chip scene-caption' });

  /**
   * @param {SceneCamera} sceneCamera
   * @param {ToolState} toolState
   * @param {string} words the game's own, such as a price
   */
  show(sceneCamera, toolState, words) {
    const { footprint, subject, aim, start, tool } = toolState;
    const level = start && tool?.needsInstance ? aim?.z : 0;
    const pin = this.spot && sceneCamera.pixel(this.spot, this.spot.z);
    const cursor = aim && sceneCamera.pixel(aim);
    const outline = footprint ? loop(cornersOf(footprint).map((point) => sceneCamera.pixel(point, level))) : '';
    this.#footprint.setAttribute('d', outline);
    this.#subject.setAttribute('d', subject ? cage(sceneCamera, subject) : '');
    this.#cursor.setAttribute('d', cursor ? `M${cursor.x - 8},${cursor.y}h16m-8,-8v16` : '');
    this.#pin.setAttribute('d', pin ? `M${pin.x},${pin.y}l-9,-20a10,10 0 1 1 18,0Z` : '');
    this.caption.textContent = describe(toolState, words);
  }
}

/**
 * Says in words what the preview shows.
 * @param {ToolState} toolState
 * @param {string} words
 */
function describe({ footprint, aim }, words) {
  if (footprint) {
    const { x, y, width, depth } = footprint;
    return `${metres(width)} × ${metres(depth)} m at ${metres(x)}, ${metres(y)}${words && ` · ${words}`}`;
  }
  return aim ? `${aim.thing?.model.name ?? 'ground'} at ${Math.floor(aim.x)}, ${Math.floor(aim.y)}` : '';
}

/**
 * Returns a path along the edges of a thing's box.
 * @param {SceneCamera} sceneCamera
 * @param {Thing} thing
 */
function cage(sceneCamera, { x, y, z, length, width, height, heading }) {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const corners = cornersOf({ x: -length / 2, y: -width / 2, width: length, depth: width }).map((corner) => ({
    x: x + cos * corner.x - sin * corner.y,
    y: y + sin * corner.x + cos * corner.y,
  }));
  const [base, top] = [z, z + height].map((level) => corners.map((corner) => sceneCamera.pixel(corner, level)));
  return [base, top, ...base.map((corner, index) => [corner, top[index]])].map(loop).join('');
}

/** @param {(Point | null)[]} pixels */
function loop(pixels) {
  return pixels.includes(null) ? '' : `M${pixels.map((pixel) => `${pixel?.x},${pixel?.y}`).join('L')}Z`;
}
