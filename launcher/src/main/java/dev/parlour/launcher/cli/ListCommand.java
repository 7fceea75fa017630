package dev.parlour.launcher.cli;

import com.google.common.base.Strings;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.worlds.WorldGroup;
import jakarta.inject.Inject;
import java.util.List;
import picocli.CommandLine.Command;

/** Lists the games, their worlds, and anything that could not be loaded. */
@Command(name = "list", description = "List the games, their worlds, and any jar that was rejected")
final class ListCommand implements Subcommand {
    @Inject
    Catalog catalog;

    @Inject
    Streams streams;

    @Override
    public void run() {
        for (GameEntry game : catalog.games()) {
            streams.println(game.info().id() + "  " + game.info().title() + ": "
                    + game.info().blurb());
            listWorlds(game);
        }
        if (catalog.games().isEmpty()) {
            streams.println("No game is installed.");
        }
        catalog.problems().forEach(problem -> streams.println("Left out: " + problem));
    }

    private void listWorlds(GameEntry game) {
        List<WorldGroup> groups = WorldGroup.of(game);
        int width = groups.stream()
                .mapToInt(group -> group.info().id().length())
                .max()
                .orElse(0);
        String indent = " ".repeat(width + 4);
        for (WorldGroup group : groups) {
            WorldInfo info = group.info();
            streams.println("  " + Strings.padEnd(info.id(), width + 2, ' ') + info.title() + ": " + info.blurb());
            if (group.isPack()) {
                List<WorldGroup.Level> levels = group.levels();
                streams.println(
                        indent + group.size() + ", from " + levels.get(0).info().id() + " to "
                                + levels.get(levels.size() - 1).info().id());
            }
            game.worlds().stream()
                    .filter(world -> world.pack().orElse(world.info()).equals(info))
                    .flatMap(world -> world.options().stream())
                    .map(option -> indent + "--set " + option)
                    .distinct()
                    .forEach(streams::println);
        }
    }
}
