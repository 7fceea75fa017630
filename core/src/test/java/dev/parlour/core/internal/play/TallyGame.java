package dev.parlour.core.internal.play;

import dev.parlour.core.Choice;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.Snapshots;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** A game of adding numbers, won at a million, that counts how many commands it has run. */
final class TallyGame implements Game<TallyGame.Sum>, Snapshots<TallyGame.Sum> {
    static final String JAR = "tally.jar";

    final List<FoundCommand> commands = new ArrayList<>();
    boolean offersSnapshots;
    int rulesVersion = 1;
    int runs;

    static final class Sum implements State {
        int total;
        boolean loud;

        @Override
        public Status status() {
            return total >= 1_000_000 ? Status.WON : Status.PLAYING;
        }

        @Override
        public List<Choice> choices() {
            return List.of(Choice.of("One more", "add 1"), Choice.of("Leave", "quit"));
        }

        @Override
        public View view() {
            if (total == -13) {
                throw new IllegalStateException("unlucky");
            }
            return View.of(Text.of(total + (loud ? "!" : ""))).withClock("tick", Duration.ofSeconds(1));
        }
    }

    TallyGame() {
        add(JAR, "add", (sum, input) -> {
            if (input.integer(0).isEmpty()) {
                return Reply.refused("Add what?");
            }
            sum.total += input.integer(0).getAsInt();
            return Reply.changed("Added.");
        });
        add(JAR, "tick", (sum, input) -> {
            sum.total += 10;
            return Reply.changed();
        });
        add(JAR, "shout", (sum, input) -> {
            sum.loud = true;
            return Reply.noted();
        });
        add(JAR, "peek", (sum, input) -> Reply.told("It is " + sum.total + "."));
    }

    void add(String source, String name, BiFunction<Sum, Input, Reply> body) {
        Command<Sum> command = new Command<>() {
            @Override
            public Class<Sum> stateType() {
                return Sum.class;
            }

            @Override
            public Usage usage() {
                Usage usage = Usage.of(name, "Does " + name);
                return name.equals("shout") ? usage.readOnly() : usage;
            }

            @Override
            public Reply run(Sum sum, Input input) {
                runs++;
                return body.apply(sum, input);
            }
        };
        commands.add(FoundCommand.of(command, source));
    }

    GameEntry entry() {
        return new GameEntry(FoundGame.of(this, JAR), commands, List.of());
    }

    Playthrough play(String... lines) throws InvalidWorldException {
        Playthrough play = Playthrough.start(new GameSetup(entry(), "", 1));
        List.of(lines).forEach(play::send);
        return play;
    }

    static String shown(Playthrough play) {
        return play.look(seen -> seen.view().text()).strip();
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("tally", "Tally", "Add up.").withRulesVersion(rulesVersion);
    }

    @Override
    public Sum start(String worldText, long seed) {
        return new Sum();
    }

    @Override
    public String rewrite(Sum sum, String line) {
        return line.equals("double") ? "add " + sum.total : line;
    }

    @Override
    public Optional<Snapshots<Sum>> snapshots() {
        return offersSnapshots ? Optional.of(this) : Optional.empty();
    }

    @Override
    public void write(Sum sum, Writer out) throws IOException {
        out.write(sum.total + "\n" + sum.loud);
    }

    @Override
    public Sum read(Reader in, String worldText, long seed) throws IOException {
        BufferedReader lines = new BufferedReader(in);
        Sum sum = new Sum();
        sum.total = Integer.parseInt(lines.readLine());
        sum.loud = Boolean.parseBoolean(lines.readLine());
        return sum;
    }
}
