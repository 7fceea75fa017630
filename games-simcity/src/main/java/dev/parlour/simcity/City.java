package dev.parlour.simcity;

import dev.parlour.core.State;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Vehicle;
import java.util.stream.Stream;

/**
 * The state of a sandbox or a town. An add-on command uses this as its state type. Use it or mock it, but don't
 * implement it: a later release may add methods.
 */
public interface City extends State {
    /** Returns the game space, which holds everything that is built and enforces the placement rules. */
    GameSpace space();

    /** Returns copies of a town's cars and trucks, where they are now. They are too many to be items of the space. */
    default Stream<Vehicle> traffic() {
        return Stream.empty();
    }
}
