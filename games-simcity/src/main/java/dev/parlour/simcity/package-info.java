/** SimCity for add-on commands, which act on a {@link dev.parlour.simcity.City}, and the item model's driver. */
@NullMarked
package dev.parlour.simcity;

import org.jspecify.annotations.NullMarked;
