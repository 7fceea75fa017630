// Panels are redrawn many times a second while a clock runs. Changing only what differs keeps selections and focus.

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Gives a parent this many children, keeping those that it has.
 * @param {Element} parent
 * @param {number} count
 * @param {() => Element} make
 */
export function setChildCount(parent, count, make) {
  while (parent.childElementCount > count) parent.lastElementChild?.remove();
  while (parent.childElementCount < count) parent.append(make());
}

/**
 * @param {number} value
 * @param {number} least wins if it is above `most`
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** Says whether the player has asked for no animation. */
export function prefersStillness() {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
