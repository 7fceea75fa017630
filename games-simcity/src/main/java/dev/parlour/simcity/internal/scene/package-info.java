/** How a sandbox and a town are drawn, and the tools for building in them with the pointer. */
@NullMarked
package dev.parlour.simcity.internal.scene;

import org.jspecify.annotations.NullMarked;
