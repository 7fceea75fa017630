// Paints a scene as a map from above, for a browser without WebGL.

import { HAZE, LAWN } from './landscape.js';
import { colour, isTooFine, mainColour, piecesOf, upwards } from './pieces.js';

/** @import {Model, Part, Region} from '../protocol.js' */
/** @import {Painter} from './scene.js' */
/** @import {Thing} from './store.js' */

/** A thing shorter than this many pixels is one patch of colour. A crowd needs more, or it would be slow. */
const MIN_DETAILED = 6;
const MIN_DETAILED_IN_CROWD = 24;
const CROWD = 3000;
const ROUND = new Set(['disc', 'cylinder', 'cone', 'ball']);

/** @returns {Painter} */
export function canvasPainter() {
  const canvas = document.createElement('canvas');
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  /** @type {Set<Thing>} */
  const things = new Set();
  /** @type {WeakMap<Model, {parts: Part[], patch: string}>} */
  const looks = new WeakMap();

  /**
   * @param {Thing} thing
   * @param {number} pixel in metres
   */
  function paintThing(thing, pixel) {
    const { model, length, width, height } = thing;
    const look = looks.get(model) ?? { parts: upwards(model.parts), patch: mainColour(model.parts) };
    looks.set(model, look);
    if (Math.max(length, width) < (things.size > CROWD ? MIN_DETAILED_IN_CROWD : MIN_DETAILED) * pixel) {
      pen.fillStyle = look.patch;
      pen.fillRect(-length / 2, -width / 2, Math.max(pixel, length), Math.max(pixel, width));
      return;
    }
    for (const part of look.parts.filter((one) => !isTooFine(one, 2 * pixel))) {
      paintPart(pen, thing, part, height > 0 ? pixel / 2 : 0);
    }
  }

  return {
    canvas,
    watcher: {
      cleared: () => things.clear(),
      added: (thing) => things.add(thing),
      moved: () => undefined,
      removed: (thing) => things.delete(thing),
    },
    resize(width, height, density) {
      canvas.width = width * density;
      canvas.height = height * density;
    },
    paint(sceneCamera, gridMetres) {
      const { ground, metresPerPixel, target } = sceneCamera;
      const scale = canvas.height / sceneCamera.height / metresPerPixel;
      const left = canvas.width / 2 - target.x * scale;
      const top = canvas.height / 2 - target.z * scale;
      pen.resetTransform();
      pen.fillStyle = HAZE;
      pen.fillRect(0, 0, canvas.width, canvas.height);
      pen.setTransform(scale, 0, 0, scale, left, top);
      pen.fillStyle = LAWN;
      pen.fillRect(ground.x, ground.y, ground.width, ground.depth);
      if (gridMetres > 0) {
        paintGrid(pen, sceneCamera.sight(), gridMetres, metresPerPixel);
      }
      pen.strokeStyle = '#0005';
      for (const thing of [...things].sort(lowestFirst)) {
        const cos = scale * Math.cos(thing.heading);
        const sin = scale * Math.sin(thing.heading);
        pen.setTransform(cos, sin, -sin, cos, left + thing.x * scale, top + thing.y * scale);
        paintThing(thing, metresPerPixel);
      }
    },
    dispose: () => things.clear(),
  };
}

/**
 * @param {Thing} one
 * @param {Thing} other
 */
function lowestFirst(one, other) {
  return one.z + one.height - (other.z + other.height) || other.length * other.width - one.length * one.width;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Thing} thing
 * @param {Part} part
 * @param {number} outline the width of its edge, or 0
 */
function paintPart(pen, thing, part, outline) {
  pen.beginPath();
  for (const { ahead, aside, length, width } of piecesOf(thing, { ...part, repeatUp: 0 })) {
    if (ROUND.has(part.shape)) {
      pen.moveTo(ahead + Math.abs(length) / 2, aside);
      pen.ellipse(ahead, aside, Math.abs(length) / 2, Math.abs(width) / 2, 0, 0, 2 * Math.PI);
    } else {
      pen.rect(ahead - length / 2, aside - width / 2, length, width);
    }
    if (part.shape === 'roof') {
      pen.moveTo(ahead - length / 2, aside);
      pen.lineTo(ahead + length / 2, aside);
    }
  }
  pen.fillStyle = colour(part.rgb);
  pen.fill();
  if (outline > 0) {
    pen.lineWidth = outline;
    pen.stroke();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Region} region
 * @param {number} step
 * @param {number} pixel
 */
function paintGrid(pen, { x, y, width, depth }, step, pixel) {
  pen.fillStyle = '#1d3a1f24';
  for (let east = Math.ceil(x / step) * step; east < x + width; east += step) {
    pen.fillRect(east, y, pixel, depth);
  }
  for (let south = Math.ceil(y / step) * step; south < y + depth; south += step) {
    pen.fillRect(x, south, width, pixel);
  }
}
