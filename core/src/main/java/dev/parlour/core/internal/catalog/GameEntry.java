package dev.parlour.core.internal.catalog;

import dev.parlour.core.GameInfo;
import java.util.List;
import java.util.Optional;

/**
 * One entry of the menu: a game and all that goes with it.
 *
 * @param commands the candidates; which of them are offered depends on the class of the state
 * @param worlds in menu order
 */
public record GameEntry(FoundGame found, List<FoundCommand> commands, List<FoundWorld> worlds) {

    public GameInfo info() {
        return found.info();
    }

    /** Returns the world with this id, in any letter case. */
    public Optional<FoundWorld> world(String id) {
        return worlds.stream()
                .filter(world -> world.info().id().equalsIgnoreCase(id))
                .findFirst();
    }
}
