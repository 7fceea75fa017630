/** @import {Layer} from '../protocol.js' */
/** @import {Pictures} from './pictures.js' */
import { el } from '../dom.js';
import { cssColor, inkOn } from './colors.js';

/**
 * Draws a cell's layers, an element for each.
 * @param {Layer[]} layers
 * @param {number | undefined} background the board's colour at this cell
 * @param {Pictures} pictures
 */
export function drawLayers(layers, background, pictures) {
  let ground = background;
  return layers.map((layer) => {
    ground = layer.color ?? ground;
    const face = pictures.draw(layer.picture, ground === undefined ? glyph(layer) : caption(layer, ground));
    if (layer.color === undefined) return face;
    const shape = el('span', { class: 'board-shape', 'data-shape': layer.shape }, face);
    shape.toggleAttribute('data-piece', layer.id !== undefined);
    shape.style.backgroundColor = cssColor(layer.color);
    return shape;
  });
}

/**
 * Draws a glyph in the page's own colours.
 * @param {Layer} layer
 */
function glyph({ caption, tone }) {
  const element = el('span', { class: 'board-glyph', 'aria-hidden': 'true' }, caption);
  element.toggleAttribute('data-dot', caption === '.');
  element.toggleAttribute('data-wide', [...caption].length > 1);
  element.toggleAttribute('data-ground', tone === 'dim' || caption.trim() === '');
  return element;
}

/**
 * Draws a caption on a colour that the game chose.
 * @param {Layer} layer
 * @param {number} ground
 */
function caption({ caption, tone, color }, ground) {
  const element = el('span', { class: 'board-caption', 'aria-hidden': 'true' }, caption);
  element.style.setProperty('--letters', String(Math.max(1, [...caption].length)));
  const isTinted = color === undefined && tone !== 'plain';
  element.style.color = isTinted ? `color-mix(in oklab, var(--tone-${tone}) 40%, ${inkOn(ground)})` : inkOn(ground);
  return element;
}
