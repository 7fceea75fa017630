package dev.parlour.simcity;

import dev.parlour.core.Finding;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** A world's text, carried out line by line: a {@code space} line, and then the commands that a player types. */
final class WorldFile {
    private static final String SPACE_FORM = "space WIDTH DEPTH HEIGHT";
    private static final String TOWN_FORM = "town MONEY";
    private static final int MOST_REPORTED = 200;
    private static final int MOST_LINES = 2_000_000;
    private static final int LONGEST_LINE = 10_000;
    private static final int MOST_TICKS = 100 * Town.DAY;

    private final Map<String, Verb<?>> verbs = new LinkedHashMap<>();
    private final long seed;
    private City city;
    private final List<String> report = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private int refused;
    private int unreported;
    private long ticks;

    private WorldFile(GameSpace space, long seed) {
        this.city = new Sandbox(space, List.of());
        this.seed = seed;
        Verbs.all().forEach(verb -> verbs.put(verb.usage().name(), verb));
    }

    static WorldFile read(String text, long seed) throws InvalidWorldException {
        if (text.lines().skip(MOST_LINES).findAny().isPresent()) {
            throw new InvalidWorldException(
                    "The world is over the limit of " + MOST_LINES + " lines. Make it smaller.");
        }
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
            int comment = line.indexOf('#');
            Input input = Input.of(comment < 0 ? line : line.substring(0, comment));
            if (input.name().isEmpty()) {
                continue;
            }
            try {
                if (file == null) {
                    file = new WorldFile(space(input), seed);
                } else {
                    file.carryOut(number, input);
                }
            } catch (MalformedException e) {
                throw new InvalidWorldException(number, String.valueOf(e.getMessage()));
            }
        }
        if (file == null) {
            throw new InvalidWorldException("This world is empty. Start it with a line such as: space 1000 1000 500");
        }
        return file;
    }

    static GameSpace space(Input input) throws MalformedException {
        if (!input.name().equals("space")) {
            throw new MalformedException("A world starts with the line \"" + SPACE_FORM + "\", not "
                    + Words.quote(input.toString()) + ". Put # before a title or a comment.");
        }
        try {
            return new GameSpace(ItemLine.readSpace(new Words(input.arguments(), SPACE_FORM)));
        } catch (IllegalArgumentException e) {
            throw new MalformedException(String.valueOf(e.getMessage()));
        }
    }

    City city() {
        List<String> paragraphs = new ArrayList<>(report);
        if (unreported > 0) {
            paragraphs.add(unreported + " more reports are left out. Lines refused in all: " + refused + ".");
        }
        return city instanceof Mayoralty town
                ? town.opened(List.copyOf(paragraphs))
                : new Sandbox(city.space(), List.copyOf(paragraphs));
    }

    List<Finding> findings() {
        List<Finding> all = new ArrayList<>(findings);
        if (refused > findings.size()) {
            all.add(Finding.warning("Further lines that the rules refuse: " + (refused - findings.size()) + "."));
        }
        return List.copyOf(all);
    }

    private void carryOut(int number, Input input) throws MalformedException {
        if (input.name().equals("town")) {
            found(new Words(input.arguments(), TOWN_FORM));
            return;
        }
        Verb<?> verb = verbs.get(input.name());
        if (verb == null) {
            throw new MalformedException(whyUnknown(input.name()));
        }
        if (verb instanceof TownVerbs.Tick) {
            countTicks(new Words(input.arguments(), verb.usage().toString()));
        }
        Reply reply = verb.attempt(city, input);
        String said = String.join("\n", reply.messages());
        if (reply.kind() == Reply.Kind.REFUSED) {
            String verdict =
                    (verb instanceof Verbs.Add ? "not added" : "refused") + ": " + Words.quote(input.toString());
            tell("Line " + number + ", " + verdict + "\n  " + said);
            if (refused++ < MOST_REPORTED) {
                findings.add(Finding.warning(Words.quote(input.toString()) + " is refused. " + said)
                        .atLine(number));
            }
        } else if (reply.kind() == Reply.Kind.TOLD) {
            tell("The items at line " + number + " of the world:\n" + said);
        } else if (verb instanceof Verbs.Move) {
            tell("Line " + number + ": " + said);
        }
    }

    private String whyUnknown(String name) {
        if (name.equals("space")) {
            return "A world has one space line. Remove this one.";
        }
        if (townVerbs().anyMatch(verb -> verb.usage().name().equals(name))) {
            return Words.quote(name) + " needs a town. Put \"" + TOWN_FORM + "\" right after the space line.";
        }
        return Words.quote(name) + " is no command of a world file. " + Words.advice(name, List.copyOf(verbs.keySet()));
    }

    private static Stream<Verb<?>> townVerbs() {
        return Stream.concat(TownVerbs.building().stream(), TownLines.all().stream());
    }

    /** Without a limit, one slip of the finger would make a world take days to open. */
    private void countTicks(Words words) throws MalformedException {
        long more = words.hasNext() ? Math.max(0, words.whole("N")) : 1;
        if (more > MOST_TICKS - ticks) {
            throw new MalformedException("The world is over the limit of " + MOST_TICKS + " ticks in all. Use fewer.");
        }
        ticks += more;
    }

    private void found(Words words) throws MalformedException {
        long money = words.whole("MONEY");
        words.end();
        if (city instanceof Mayoralty || city.space().nextId() > 1 || money < 0 || money > Item.MAX_COST) {
            throw new MalformedException(
                    "\"" + TOWN_FORM + "\" comes once, right after the space line, with 0 to " + Item.MAX_COST + ".");
        }
        try {
            city = new Mayoralty(new Town(city.space(), money, seed));
        } catch (IllegalArgumentException e) {
            throw new MalformedException(String.valueOf(e.getMessage()));
        }
        townVerbs().forEach(verb -> verbs.put(verb.usage().name(), verb));
    }

    private void tell(String paragraph) {
        if (report.size() < MOST_REPORTED) {
            report.add(paragraph);
        } else {
            unreported++;
        }
    }
}
