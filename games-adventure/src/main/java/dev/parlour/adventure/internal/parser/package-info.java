/**
 * Works out which direction, place or thing a typed line means, and asks when that is unclear.
 * It then calls the rules.
 */
@NullMarked
package dev.parlour.adventure.internal.parser;

import org.jspecify.annotations.NullMarked;
