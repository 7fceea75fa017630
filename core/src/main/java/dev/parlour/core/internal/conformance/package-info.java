/**
 * The conformance check: seeded random play on several copies of a game that must stay alike. It is public for the
 * launcher's sake and may change in any release.
 */
@NullMarked
package dev.parlour.core.internal.conformance;

import org.jspecify.annotations.NullMarked;
