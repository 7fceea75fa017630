package dev.parlour.simcity.internal.worldfile;

import dev.parlour.core.Finding;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.mayor.TownCommands;
import dev.parlour.simcity.internal.mayor.TownPlay;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.CityCommand;
import dev.parlour.simcity.internal.play.ItemQueries;
import dev.parlour.simcity.internal.play.ItemSyntax;
import dev.parlour.simcity.internal.play.NotEnoughMemoryException;
import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.play.SimCityPlay;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.internal.sandbox.SandboxCommands;
import dev.parlour.simcity.internal.sandbox.SandboxPlay;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses and runs a world file: a {@code space} line, and then the commands that a player types. */
public final class WorldFile {
    private static final String TOWN_FORM = "town MONEY";
    private static final int MAX_REPORTED = 200;
    private static final int MAX_LINES = 2_000_000;
    private static final int LONGEST_LINE = 10_000;
    private static final int MAX_TICKS = 100 * Town.DAY;
    private static final Pattern ADD_OR_REMOVE = Pattern.compile("(?i)\\s*+(?:(add)|remove)\\s");
    private static final String SANDBOX_ONLY = "A town is built with road, home, shop, factory, park, airport and "
            + "bulldoze. To add, move and remove items at will, play the world empty or demo.";

    private interface LineHandler {
        Reply run(Input input) throws SyntaxException;
    }

    private final Map<String, LineHandler> handlers = new LinkedHashMap<>();
    private final GoalCheck goals = new GoalCheck();
    private final String text;
    private final GameSpace space;
    private final SandboxPlay sandbox;
    private final long seed;
    private @Nullable TownPlay town;
    private final List<String> report = new ArrayList<>();
    private final List<Finding> refusals = new ArrayList<>();
    private int refused;
    private int unreported;
    private long ticks;

    private WorldFile(String text, GameSpace space, long seed) {
        this.text = text;
        this.space = space;
        this.seed = seed;
        this.sandbox = new SandboxPlay(space);
        register(sandbox, SandboxCommands.all());
        register(sandbox, ItemQueries.all());
    }

    public static WorldFile read(String text, long seed) throws InvalidWorldException {
        checkSize(text);
        WorldFile file = null;
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            number++;
            String line = lines.next();
            if (line.length() > LONGEST_LINE) {
                throw new InvalidWorldException(
                        number, "This line is over the limit of " + LONGEST_LINE + " characters. Split it.");
            }
            Input input = WorldLine.of(number, line).input();
            if (input.name().isEmpty()) {
                continue;
            }
            try {
                if (file == null) {
                    file = new WorldFile(text, new GameSpace(ItemSyntax.readSpace(input)), seed);
                } else {
                    file.runLine(number, input);
                }
            } catch (SyntaxException | RefusedException e) {
                // Only a refused space or town line gets here: nothing can be built without it.
                throw new InvalidWorldException(number, e.getMessage() + DoubtfulLines.separatorAdvice(input));
            } catch (NotEnoughMemoryException e) {
                throw new InvalidWorldException(number, String.valueOf(e.getMessage()));
            }
        }
        if (file == null) {
            throw new InvalidWorldException("This world is empty. Start it with a line such as: space 1000 1000 500");
        }
        return file;
    }

    /** Rejects a world that has too many lines or adds more items than fit in memory, without building any of it. */
    public static void checkSize(String text) throws InvalidWorldException {
        int lines = 0;
        int items = 0;
        Matcher change = ADD_OR_REMOVE.matcher("");
        for (Iterator<String> all = text.lines().iterator(); all.hasNext(); lines++) {
            if (lines == MAX_LINES) {
                throw new InvalidWorldException(
                        "The world is over the limit of " + MAX_LINES + " lines. Make it smaller.");
            }
            if (change.reset(all.next()).lookingAt()) {
                items += change.start(1) >= 0 ? 1 : -1;
            }
        }
        try {
            NotEnoughMemoryException.check(items);
        } catch (NotEnoughMemoryException e) {
            throw new InvalidWorldException(String.valueOf(e.getMessage()));
        }
    }

    public SimCityPlay city() {
        List<String> paragraphs = new ArrayList<>(report);
        if (unreported > 0) {
            paragraphs.add(unreported + " more reports are left out. Lines refused in all: " + refused + ".");
        }
        return town == null ? sandbox.opened(List.copyOf(paragraphs)) : town.opened(List.copyOf(paragraphs));
    }

    /** Returns the findings about ambiguous lines, rejected lines, and goals that cannot be met. */
    public List<Finding> findings() {
        DoubtfulLines doubts = new DoubtfulLines(space.size());
        List<Finding> all = new ArrayList<>(refusals);
        AtomicInteger number = new AtomicInteger();
        text.lines()
                .map(line -> WorldLine.of(number.incrementAndGet(), line))
                .flatMap(doubts::warnings)
                .limit(MAX_REPORTED)
                .forEach(all::add);
        if (town != null) {
            all.addAll(goals.findings(town.town));
        }
        all.sort(Comparator.comparingInt(Finding::line));
        if (refused > refusals.size()) {
            all.add(refusal("Further lines that the rules refuse: " + (refused - refusals.size()) + "."));
        }
        return List.copyOf(all);
    }

    /** A sandbox may break the rules on purpose, so a rejected line is only a note. In a town it is a warning. */
    private Finding refusal(String message) {
        return town == null ? Finding.note(message) : Finding.warning(message);
    }

    private void runLine(int number, Input input) throws SyntaxException {
        if (input.name().equals("town")) {
            startTown(new Arguments(input.arguments(), TOWN_FORM));
            return;
        }
        LineHandler handler = handlers.get(input.name());
        if (handler == null) {
            throw new SyntaxException(whyUnknown(input.name()));
        }
        if (input.name().equals("tick")) {
            countTicks(new Arguments(input.arguments(), "tick [N]"));
        }
        Reply reply = handler.run(input);
        goals.record(number, input);
        String said = String.join("\n", reply.messages());
        if (reply.kind() == Reply.Kind.REFUSED) {
            if (town == null) {
                String verdict = input.name().equals("add") ? "not added" : "refused";
                addToReport(
                        "Line " + number + ", " + verdict + ": " + Arguments.quote(input.toString()) + "\n  " + said);
            }
            if (refused++ < MAX_REPORTED) {
                refusals.add(refusal(Arguments.quote(input.toString()) + " is refused. " + said)
                        .atLine(number));
            }
        } else if (reply.kind() == Reply.Kind.TOLD) {
            addToReport("The items at line " + number + " of the world:\n" + said);
        } else if (input.name().equals("move")) {
            addToReport("Line " + number + ": " + said);
        }
    }

    private String whyUnknown(String name) {
        if (name.equals("space")) {
            return "A world has one space line. Remove this one.";
        }
        if (townCommands().stream().anyMatch(command -> command.usage().name().equals(name))) {
            return Arguments.quote(name) + " needs a town. Put \"" + TOWN_FORM + "\" right after the space line.";
        }
        return Arguments.quote(name) + " is not a world file command. "
                + Arguments.suggestion(name, List.copyOf(handlers.keySet()));
    }

    private static List<CityCommand<TownPlay>> townCommands() {
        return Stream.concat(TownCommands.forWorldFiles().stream(), ScenarioLines.all().stream())
                .toList();
    }

    /** Without a limit, one typing mistake could make a world take days to open. */
    private void countTicks(Arguments args) throws SyntaxException {
        long more = args.hasNext() ? Math.max(0, args.wholeNumber("N")) : 1;
        if (more > MAX_TICKS - ticks) {
            throw new SyntaxException("The world is over the limit of " + MAX_TICKS + " ticks in all. Use fewer.");
        }
        ticks += more;
    }

    private void startTown(Arguments args) throws SyntaxException {
        long money = args.wholeNumber("MONEY");
        args.end();
        if (town != null || space.nextId() > 1 || money < 0 || money > Item.MAX_COST) {
            throw new SyntaxException(
                    "\"" + TOWN_FORM + "\" comes once, right after the space line, with 0 to " + Item.MAX_COST + ".");
        }
        town = new TownPlay(new Town(space, money, seed));
        for (CityCommand<SandboxPlay> command : SandboxCommands.all()) {
            handlers.put(command.usage().name(), input -> Reply.refused(SANDBOX_ONLY));
        }
        register(town, ItemQueries.all());
        register(town, townCommands());
    }

    private <C extends City> void register(C city, List<CityCommand<C>> commands) {
        commands.forEach(command -> handlers.put(command.usage().name(), input -> command.runOrThrow(city, input)));
    }

    private void addToReport(String paragraph) {
        if (report.size() < MAX_REPORTED) {
            report.add(paragraph);
        } else {
            unreported++;
        }
    }
}
