const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

/** Returns whether the system is set to reduce motion. */
export function prefersReducedMotion() {
  return REDUCED_MOTION.matches;
}
