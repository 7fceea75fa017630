package dev.parlour.launcher.cli;

import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import java.util.List;

/** Lists the named saves and the plays. */
final class SavesAction implements Action {
    private final Saves saves;
    private final Streams streams;

    @Inject
    SavesAction(Saves saves, Streams streams) {
        this.saves = saves;
        this.streams = streams;
    }

    @Override
    public int run() {
        List<SaveInfo> named = saves.named();
        List<SaveInfo> plays = saves.plays();
        print("Named saves:", named);
        print("Plays:", plays);
        streams.println(
                named.isEmpty() && plays.isEmpty() ? "There are no saves yet." : "Go on with one: parlour resume NAME");
        return 0;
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
