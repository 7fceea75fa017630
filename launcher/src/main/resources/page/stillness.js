const STILLNESS = matchMedia('(prefers-reduced-motion: reduce)');

/** Says whether the player has asked for no animation. */
export function prefersStillness() {
  return STILLNESS.matches;
}
