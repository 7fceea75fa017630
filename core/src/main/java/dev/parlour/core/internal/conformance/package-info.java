/**
 * The conformance check, which plays seeded random games on several copies of a state and compares them.
 * {@code GameKit} and {@code parlour check} both use it.
 */
@NullMarked
package dev.parlour.core.internal.conformance;

import org.jspecify.annotations.NullMarked;
