package dev.parlour.core.internal.catalog;

import dev.parlour.core.GameInfo;
import java.util.List;
import java.util.Optional;

/**
 * One entry of the menu: a game and all that goes with it.
 *
 * @param commands the candidates; which of them are offered depends on the class of the state
 * @param worlds in menu order, with each level of a pack as a world of its own
 * @param bots the candidates, as for commands
 */
public record GameEntry(FoundGame found, List<FoundCommand> commands, List<FoundWorld> worlds, List<FoundBot> bots) {

    /** Creates an entry without bots. */
    public GameEntry(FoundGame found, List<FoundCommand> commands, List<FoundWorld> worlds) {
        this(found, commands, worlds, List.of());
    }

    public GameInfo info() {
        return found.info();
    }

    /** Returns the world with this id, in any letter case, or else the first level of the pack with this id. */
    public Optional<FoundWorld> world(String id) {
        return worlds.stream()
                .filter(world -> world.info().id().equalsIgnoreCase(id))
                .findFirst()
                .or(() -> worlds.stream()
                        .filter(world -> world.pack()
                                .filter(pack -> pack.id().equalsIgnoreCase(id))
                                .isPresent())
                        .findFirst());
    }

    /** Returns the level that follows one in its pack. */
    public Optional<FoundWorld> levelAfter(FoundWorld level) {
        return worlds.stream()
                .skip(worlds.indexOf(level) + 1L)
                .findFirst()
                .filter(next -> level.pack().isPresent() && next.pack().equals(level.pack()));
    }
}
