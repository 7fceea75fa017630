package dev.parlour.core.internal.catalog;

import dev.parlour.core.GameInfo;
import java.util.List;
import java.util.Optional;

/**
 * A menu entry: a game with its commands, worlds and bots.
 *
 * @param commands the candidate commands; the class of the state decides which ones apply
 * @param worlds in menu order, with each level of a pack as a world of its own
 * @param bots the candidate bots, which are filtered in the same way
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
