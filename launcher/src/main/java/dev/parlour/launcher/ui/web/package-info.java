/**
 * Serves the page, and plays for it. The routes are private to that page, whose {@code protocol.js} describes them.
 * Like every front end, this one knows panels and no game.
 */
@NullMarked
package dev.parlour.launcher.ui.web;

import org.jspecify.annotations.NullMarked;
