/**
 * @param {number} value
 * @param {number} least wins if it is above `most`
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
