package dev.parlour.core.testing;

import dev.parlour.core.Choice;
import dev.parlour.core.Command;
import dev.parlour.core.Dice;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.Snapshots;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.function.BiFunction;

/** A dice race to 60, with one flaw at most. */
final class RaceGame implements Game<RaceGame.Runner>, Snapshots<RaceGame.Runner> {
    enum Flaw {
        NONE,
        WORLD_DOES_NOT_START,
        WORLD_IGNORES_SEED,
        SHARED_DICE,
        REFUSAL_MOVES,
        QUERY_ROLLS_THE_DICE,
        VIEW_ROLLS_THE_DICE,
        SNAPSHOT_LOSES_PLACE,
        SNAPSHOT_LOSES_DICE,
        UNKNOWN_CHOICE,
        TAKES_A_HOST_WORD,
        THROWS_ON_NONSENSE,
        ACCEPTS_NONSENSE,
        VIEW_THROWS_LATE,
        LOOKING_REOPENS,
        SNAPSHOT_REOPENS
    }

    private final Flaw flaw;
    private final Dice shared = Dice.of(0);

    RaceGame(Flaw flaw) {
        this.flaw = flaw;
    }

    final class Runner implements State {
        Dice dice = shared;
        int place;
        boolean won;
        boolean seen;

        @Override
        public Status status() {
            return won ? Status.WON : Status.PLAYING;
        }

        @Override
        public List<Choice> choices() {
            return List.of(
                    Choice.of("Roll", flaw == Flaw.UNKNOWN_CHOICE && place > 9 ? "throw" : "roll"),
                    Choice.of("Quit", "quit"));
        }

        @Override
        public View view() {
            if (flaw == Flaw.VIEW_ROLLS_THE_DICE && !seen) {
                dice.nextLong();
            }
            seen = true;
            if (flaw == Flaw.VIEW_THROWS_LATE && place > 30) {
                throw new IllegalStateException("too far");
            }
            won &= flaw != Flaw.LOOKING_REOPENS;
            return View.of(Text.of("At " + place));
        }
    }

    GameKit kit() {
        return GameKit.of(this)
                .withWorlds(new Track())
                .withCommands(
                        new Verb(Usage.of("roll", "Roll"), this::roll),
                        new Verb(Usage.of(flaw == Flaw.TAKES_A_HOST_WORD ? "save" : "where", "Ask"), this::where),
                        new Verb(Usage.of("back", "Step back").withArguments("N"), this::back));
    }

    private Reply roll(Runner runner, Input input) {
        runner.place += 1 + (flaw == Flaw.SHARED_DICE ? shared : runner.dice).nextInt(6);
        runner.won = runner.place >= 60;
        return input.arguments().isEmpty() ? Reply.changed() : Reply.changed("Just roll.");
    }

    private Reply where(Runner runner, Input input) {
        if (flaw == Flaw.QUERY_ROLLS_THE_DICE) {
            runner.dice.nextLong();
        }
        return Reply.told(input.name() + ": " + runner.place);
    }

    private Reply back(Runner runner, Input input) {
        int steps = flaw == Flaw.THROWS_ON_NONSENSE
                ? Integer.parseInt(input.rest())
                : input.integer(0).orElse(flaw == Flaw.ACCEPTS_NONSENSE ? 1 : 0);
        if (steps < 1 || steps > 3) {
            runner.place -= flaw == Flaw.REFUSAL_MOVES ? 1 : 0;
            return Reply.refused("Go back 1 to 3.");
        }
        runner.place -= steps;
        return Reply.changed();
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("race", "Race", "Roll to 60.");
    }

    @Override
    public Runner start(String worldText, long seed) throws InvalidWorldException {
        if (worldText.isEmpty()) {
            throw new InvalidWorldException("No track.");
        }
        Runner runner = new Runner();
        runner.dice = Dice.of(seed);
        return runner;
    }

    @Override
    public Optional<Snapshots<Runner>> snapshots() {
        return Optional.of(this);
    }

    @Override
    public void write(Runner runner, Writer out) throws IOException {
        out.write(runner.place + " " + runner.dice.state());
    }

    @Override
    public Runner read(Reader in, String worldText, long seed) {
        Scanner words = new Scanner(in);
        Runner runner = new Runner();
        runner.place = words.nextInt() * (flaw == Flaw.SNAPSHOT_LOSES_PLACE ? 0 : 1);
        runner.dice = Dice.of(flaw == Flaw.SNAPSHOT_LOSES_DICE ? seed : words.nextLong());
        runner.won = runner.place >= 60 && flaw != Flaw.SNAPSHOT_REOPENS;
        runner.seen = true;
        return runner;
    }

    private final class Track implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("race", "track", "Track", "");
        }

        @Override
        public String text(long seed) {
            return flaw == Flaw.WORLD_DOES_NOT_START
                    ? ""
                    : "track " + (flaw == Flaw.WORLD_IGNORES_SEED ? shared.nextLong() : seed);
        }
    }

    private record Verb(Usage usage, BiFunction<Runner, Input, Reply> body) implements Command<Runner> {
        @Override
        public Class<Runner> stateType() {
            return Runner.class;
        }

        @Override
        public Reply run(Runner runner, Input input) {
            return body.apply(runner, input);
        }
    }
}
