/**
 * The web server, which serves the page and its API. The routes are private to the page, and {@code protocol.js}
 * describes their JSON.
 */
@NullMarked
package dev.parlour.launcher.ui.web;

import org.jspecify.annotations.NullMarked;
