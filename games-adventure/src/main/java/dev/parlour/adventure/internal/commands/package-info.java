/**
 * The built-in commands: their words and their help. Each is listed in {@code META-INF/services}, and hands its
 * line to the parser or the rules.
 */
@NullMarked
package dev.parlour.adventure.internal.commands;

import org.jspecify.annotations.NullMarked;
