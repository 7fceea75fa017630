package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.Problem;
import java.util.List;

/** What a jar offers, and what of it had to be left out. */
record Contents(List<FoundGame> games, List<FoundCommand> commands, List<FoundWorld> worlds, List<Problem> problems) {

    static Contents none(Problem why) {
        return new Contents(List.of(), List.of(), List.of(), List.of(why));
    }

    boolean isEmpty() {
        return games.isEmpty() && commands.isEmpty() && worlds.isEmpty();
    }
}
