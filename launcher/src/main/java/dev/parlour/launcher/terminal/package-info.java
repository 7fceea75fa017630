/** The front ends that read standard input: plain lines for people and screen readers, JSON lines for programs. */
@NullMarked
package dev.parlour.launcher.terminal;

import org.jspecify.annotations.NullMarked;
