/**
 * What a game shows, as data. A {@link dev.parlour.core.view.View} is a list of panels, which the terminal and the web
 * page each draw in their own way. Values here are immutable, and nothing takes or returns null.
 */
@NullMarked
package dev.parlour.core.view;

import org.jspecify.annotations.NullMarked;
