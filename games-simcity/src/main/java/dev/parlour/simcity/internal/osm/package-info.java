/** Converts an OpenStreetMap export to the text of an ordinary town. {@code OsmConverter} lists the steps. */
@NullMarked
package dev.parlour.simcity.internal.osm;

import org.jspecify.annotations.NullMarked;
