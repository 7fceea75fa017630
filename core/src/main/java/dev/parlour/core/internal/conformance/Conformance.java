package dev.parlour.core.internal.conformance;

import dev.parlour.core.Dice;
import dev.parlour.core.Game;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Usage;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Runs the conformance check, and chooses its worlds, seeds and input. It is deterministic, so failures are repeatable.
 */
public final class Conformance {
    private static final int MOST_SEEDS = 4;
    private static final int PLAYS = 15;
    private static final int LEVELS_PLAYED = 5;
    private static final int STEPS = 120;
    private static final int STEPS_OF_ADD_ON = 40;
    private static final int SNAPSHOT_EVERY = 25;

    /** A world whose text or snapshot is longer than this gets one short play. */
    private static final int LARGE = 100_000;

    private static final int STEPS_IF_LARGE = 8;
    private static final String GIBBERISH = "~zq#%";
    private static final Pattern FREE_TEXT = Pattern.compile("(?i)text|name|word");

    /** No large number here fits in a long, since a command such as {@code tick} would rightly take its time. */
    private static final List<String> NONSENSE = List.of(
            GIBBERISH,
            "",
            "-1",
            "0",
            "-2147483648",
            "99999999999999999999",
            "NaN",
            "1e999",
            "0.5",
            "½ 猫",
            "-1 -1",
            "999 999",
            "1 2 3 4 5 6 7 8 9");

    /** What a check did: how many commands it tried, and the pictures that it saw named. */
    public record Result(int commands, List<String> pictures) {}

    private final GameEntry game;
    private final Predicate<String> isChecked;
    private final boolean isAddOn;
    private final Consumer<String> progress;
    private final TurnChecks turnChecks;
    private final ViewChecks viewChecks = new ViewChecks();
    private int commands;

    private Conformance(GameEntry game, Predicate<String> isChecked, Consumer<String> progress) {
        this.game = game;
        this.isChecked = isChecked;
        this.progress = progress;
        isAddOn = !isChecked.test(game.found().source());
        turnChecks = new TurnChecks(game);
    }

    /** Returns how many commands were tried, or throws a {@link ContractViolation} that tells how to reproduce it. */
    public static int check(GameEntry game) {
        return new Conformance(game, source -> true, stage -> {}).run().commands();
    }

    /**
     * Checks what one jar adds to a game. For an add-on, it plays short games with the add-on's worlds and commands.
     *
     * @param progress receives the name of the current stage before each step
     */
    public static Result check(GameEntry game, String source, Consumer<String> progress) {
        return new Conformance(game, source::equals, progress).run();
    }

    private Result run() {
        List<FoundWorld> own = game.worlds().stream()
                .filter(world -> isChecked.test(world.source()))
                .toList();
        List<FoundWorld> sample = sample(own);
        List<Optional<FoundWorld>> worlds = sample.isEmpty()
                ? List.of(game.worlds().stream().findFirst())
                : sample.stream().map(Optional::of).toList();
        // A game with many worlds gets its variety from them, and is still checked quickly.
        int seeds = isAddOn ? 1 : Math.max(1, Math.min(MOST_SEEDS, PLAYS / worlds.size()));
        worlds.forEach(world -> playAtRandom(world, seeds));
        tryAllNonsense(worlds.get(0));
        if (!isAddOn) {
            turnChecks.requireRandomizedGuess();
        }
        own.stream()
                .filter(world -> !sample.contains(world))
                .forEach(level -> start(level, Map.of(), ContractRule.STARTS));
        for (FoundWorld world : sample) {
            for (Option option : world.options()) {
                limits(option).stream()
                        .filter(value -> !value.equals(option.defaultValue()))
                        .forEach(value -> start(world, Map.of(option.name(), value), ContractRule.OPTIONS));
            }
        }
        return new Result(commands, viewChecks.pictures());
    }

    /** Returns the commands under check, of those that a play has. */
    private List<Usage> checkedUsages(LockstepPlay play) {
        return play.vocabulary().gameUsages().stream()
                .filter(usage -> play.vocabulary()
                        .command(usage.name())
                        .filter(command -> isChecked.test(command.source()))
                        .isPresent())
                .toList();
    }

    /** Returns the worlds to play: every stand-alone world, and a few evenly spaced levels from each pack. */
    private static List<FoundWorld> sample(List<FoundWorld> worlds) {
        Map<WorldInfo, List<FoundWorld>> packs = new LinkedHashMap<>();
        worlds.forEach(world -> packs.computeIfAbsent(world.pack().orElse(world.info()), pack -> new ArrayList<>())
                .add(world));
        return packs.values().stream()
                .flatMap(levels -> IntStream.range(0, LEVELS_PLAYED)
                        .map(i -> i * (levels.size() - 1) / (LEVELS_PLAYED - 1))
                        .distinct()
                        .mapToObj(levels::get))
                .toList();
    }

    private static List<String> limits(Option option) {
        int min = option.min();
        int max = option.max();
        return switch (option.kind()) {
            case RANGE -> List.of(Integer.toString(min), Integer.toString(max));
            case SIZE -> List.of(min + "x" + min, min + "x" + max, max + "x" + min, max + "x" + max);
            case CHOICE, TOGGLE -> option.choices();
        };
    }

    /** Starts a world and looks at it once. */
    private void start(FoundWorld world, Map<String, String> options, ContractRule rule) {
        progress.accept(options.isEmpty() ? "starting the other levels" : "trying the options' limits");
        ReproLog log = new ReproLog(game, world.info().id(), 1, options);
        State state = log.under(
                rule, () -> new GameSetup(game, world.text(1, Options.of(world.options(), options)), 1).start());
        TurnChecks.checkSeats(state, log);
        viewChecks.check(log.dump(state, rule).view, ViewChecks.WIDE_REACH, log);
    }

    private void playAtRandom(Optional<FoundWorld> world, int seeds) {
        String stage = "playing "
                + world.map(one -> one.info().id()).orElse(game.info().id());
        boolean isLarge = false;
        for (long seed = 1; seed <= seeds && !isLarge; seed++) {
            progress.accept(stage);
            ReproLog log = log(world, seed);
            GameSetup setup = open(world, seed, log);
            LockstepPlay play = new LockstepPlay(setup, log, turnChecks, viewChecks);
            isLarge = Math.max(play.takeSnapshot(), setup.worldText().length()) > LARGE;
            if (seed == 1 && !isLarge && !isAddOn) {
                Game<?> rules = game.found().game();
                log.under(
                        ContractRule.NO_FAULT,
                        () -> Guard.call(rules, "check()", () -> rules.check(setup.worldText())));
            }
            Dice dice = Dice.of(seed);
            int steps = isLarge ? STEPS_IF_LARGE : isAddOn ? STEPS_OF_ADD_ON : STEPS;
            for (int step = 1; step <= steps && !play.isOver(); step++) {
                progress.accept(stage);
                step(play, dice);
                if (step % SNAPSHOT_EVERY == 0) {
                    play.takeSnapshot();
                }
            }
            play.takeSnapshot();
            play.checkReplay();
            play.playOut();
            commands += log.length();
        }
    }

    /** Mostly plays as the menu suggests, to reach a game's later states. An add-on's commands get half the steps. */
    private void step(LockstepPlay play, Dice dice) {
        List<String> others = new ArrayList<>(play.dump().otherLines);
        others.addAll(play.vocabulary().keys().values());
        List<Usage> usages = checkedUsages(play);
        int roll = dice.nextInt(isAddOn && !usages.isEmpty() ? 16 : 10);
        if (roll < 6 && !play.dump().choices.isEmpty()) {
            play.send(dice.pick(play.dump().choices), ContractRule.NO_FAULT);
        } else if (roll < 8 && !others.isEmpty()) {
            play.send(dice.pick(others), ContractRule.NO_FAULT);
        } else if (!usages.isEmpty()) {
            Usage usage = dice.pick(usages);
            if (usage.arguments().isEmpty()) {
                play.send(dice.pick(usage.names()), ContractRule.NO_FAULT);
            } else {
                String arguments = dice.nextInt(2) == 0 ? dice.pick(NONSENSE) : Integer.toString(dice.nextInt(10));
                play.send((usage.name() + " " + arguments).strip(), ContractRule.NONSENSE);
            }
        }
    }

    private void tryAllNonsense(Optional<FoundWorld> world) {
        ReproLog first = log(world, 1);
        GameSetup setup = open(world, 1, first);
        for (Usage usage : checkedUsages(new LockstepPlay(setup, first, turnChecks, viewChecks))) {
            ReproLog log = log(world, 1);
            LockstepPlay play = new LockstepPlay(setup, log, turnChecks, viewChecks);
            boolean mustRefuse = !usage.arguments().isEmpty()
                    && !FREE_TEXT.matcher(usage.arguments()).find();
            for (int i = 0; i < NONSENSE.size() && !play.isOver(); i++) {
                progress.accept("trying nonsense arguments");
                boolean changed = play.send((usage.name() + " " + NONSENSE.get(i)).strip(), ContractRule.NONSENSE)
                        .filter(reply -> reply.kind() == Reply.Kind.CHANGED)
                        .isPresent();
                log.require(
                        !(changed && mustRefuse && NONSENSE.get(i).equals(GIBBERISH)),
                        ContractRule.NONSENSE,
                        "\"" + usage
                                + "\" accepted a nonsense argument. Reject it, or call the argument TEXT, NAME or WORD.");
            }
            commands += log.length();
        }
    }

    private ReproLog log(Optional<FoundWorld> world, long seed) {
        return new ReproLog(game, world.map(one -> one.info().id()).orElse(""), seed, Map.of());
    }

    private GameSetup open(Optional<FoundWorld> world, long seed, ReproLog log) {
        ReproLog.Step<String> text = () -> world.isEmpty() ? "" : world.get().text(seed);
        String first = log.under(ContractRule.STARTS, text);
        log.requireSame(
                first, log.under(ContractRule.STARTS, text), ContractRule.SAME_SEED, "One seed gave two world texts.");
        return new GameSetup(game, first, seed);
    }
}
