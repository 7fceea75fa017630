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
