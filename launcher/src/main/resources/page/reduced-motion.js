const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

/** Says whether the player has asked for no animation. */
export function prefersReducedMotion() {
  return REDUCED_MOTION.matches;
}
