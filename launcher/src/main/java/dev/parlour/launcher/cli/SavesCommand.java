package dev.parlour.launcher.cli;

import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import java.util.List;
import picocli.CommandLine.Command;

/** Lists the named saves and the plays. */
@Command(name = "saves", description = "List the saves and the plays")
final class SavesCommand implements Subcommand {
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
                named.isEmpty() && plays.isEmpty() ? "There are no saves yet." : "Go on with one: parlour resume NAME");
    }

    private void print(String heading, List<SaveInfo> list) {
        if (!list.isEmpty()) {
            streams.println(heading);
        }
        int width = list.stream().mapToInt(save -> save.name().length()).max().orElse(0);
        for (SaveInfo save : list) {
            streams.println("  " + save.name() + " ".repeat(width - save.name().length() + 2) + save.when() + "  "
                    + save.title() + ", " + save.progress());
        }
    }
}
