package dev.parlour.city.internal.route;

import dev.parlour.city.internal.level.Square;
import java.util.List;

/**
 * A way to win a city without a guess.
 *
 * @param boxes in the order that they are opened, each by a shortest walk from the one before
 * @param isFewest whether it is proved that no route without a guess has fewer moves
 */
public record Route(List<Square> boxes, int moves, boolean isFewest) {}
