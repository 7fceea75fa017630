package dev.parlour.launcher.ui.screen;

import dev.parlour.core.Choice;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A plugin with a clock, a command that runs until it is interrupted, and one that not even that stops. */
public final class ClockGame implements Game<ClockGame.Beats> {
    static final class Beats implements State {
        int count;

        @Override
        public Status status() {
            return count < 0 ? Status.WON : Status.PLAYING;
        }

        @Override
        public List<Choice> choices() {
            return List.of(Choice.of("Finish", "do win"));
        }

        @Override
        public View view() {
            return View.of(Text.of(count < 3 ? "Beats: " + count : "Beats: many"))
                    .withClock("tick", Duration.ofMillis(20));
        }
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("metronome", "Metronome", "Keeps time.");
    }

    @Override
    public Beats start(String world, long seed) {
        return new Beats();
    }

    public static final class Verbs implements Command<Beats> {
        @Override
        public Class<Beats> stateType() {
            return Beats.class;
        }

        @Override
        public Usage usage() {
            return Usage.of("do", "Does something").withAliases("tick");
        }

        @Override
        public Reply run(Beats beats, Input input) {
            beats.count = input.rest().equals("win") ? -1 : beats.count + 1;
            while (input.rest().equals("hang")
                    || (input.rest().equals("wait") && !Thread.currentThread().isInterrupted())) {
                try {
                    Thread.sleep(Long.MAX_VALUE);
                } catch (InterruptedException e) {
                    if (input.rest().equals("wait")) {
                        Thread.currentThread().interrupt();
                    }
                }
            }
            return Reply.changed();
        }
    }

    /** Copies the plugin to a folder of classes. */
    static Path install(Path folder) throws IOException {
        for (Class<?> type : List.of(ClockGame.class, Beats.class, Verbs.class)) {
            String name = type.getName().replace('.', '/') + ".class";
            Files.createDirectories(folder.resolve(name).getParent());
            Files.copy(Path.of("target", "test-classes", name), folder.resolve(name));
        }
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Game.class.getName()), ClockGame.class.getName());
        Files.writeString(services.resolve(Command.class.getName()), Verbs.class.getName());
        return folder;
    }
}
