package dev.parlour.launcher.cli;

import com.google.common.base.Strings;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Lists the named saves and the automatic ones. */
@Command(
        name = "saves",
        description = "List, delete or rename saves",
        subcommands = {SavesCommand.Delete.class, SavesCommand.Rename.class})
final class SavesCommand implements Subcommand {

    @Command(name = "delete", description = "Delete a save, and keep its records")
    static final class Delete implements Subcommand {
        @Parameters(arity = "1..*", paramLabel = "NAME", description = "A name that \"parlour saves\" lists")
        List<String> nameWords = new ArrayList<>();

        @Inject
        Saves saves;

        @Inject
        Streams streams;

        @Override
        public boolean needsGames() {
            return false;
        }

        @Override
        public void run() throws Failure {
            SaveInfo save = saves.byName(String.join(" ", nameWords));
            saves.delete(save);
            streams.println("Deleted " + Suggestions.quote(save.name()) + ": " + save.title() + ".");
        }
    }

    @Command(name = "rename", description = "Rename a save")
    static final class Rename implements Subcommand {
        @Parameters(index = "0", paramLabel = "OLD", description = "A name that \"parlour saves\" lists")
        String oldName = "";

        @Parameters(index = "1", paramLabel = "NEW", description = "A name that is not in use")
        String newName = "";

        @Inject
        Saves saves;

        @Inject
        Streams streams;

        @Override
        public boolean needsGames() {
            return false;
        }

        @Override
        public void run() throws Failure {
            SaveInfo save = saves.byName(oldName);
            String name = saves.rename(save, newName);
            streams.println("Renamed " + Suggestions.quote(save.name()) + " to " + Suggestions.quote(name) + ".");
        }
    }

    @Inject
    Saves saves;

    @Inject
    Streams streams;

    @Override
    public boolean needsGames() {
        return false;
    }

    @Override
    public void run() {
        List<SaveInfo> named = saves.named();
        List<SaveInfo> plays = saves.plays();
        print("Named saves:", named);
        print("Plays:", plays);
        streams.println(
                named.isEmpty() && plays.isEmpty()
                        ? "There are no saves yet."
                        : "To continue one, run: parlour resume NAME");
    }

    private void print(String heading, List<SaveInfo> list) {
        if (!list.isEmpty()) {
            streams.println(heading);
        }
        int width = list.stream().mapToInt(save -> save.name().length()).max().orElse(0);
        for (SaveInfo save : list) {
            streams.println("  " + Strings.padEnd(save.name(), width + 2, ' ') + save.when() + "  "
                    + save.title() + ", " + save.progress()
                    + (save.summary().isEmpty() ? "" : " (" + save.summary() + ")"));
        }
    }
}
