package dev.parlour.launcher.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;

/**
 * Runs a parser on one damaged input after another. It may accept each or refuse it in words; anything else is a fault.
 * The same seed gives the same inputs.
 */
record Fuzz(int rounds, long seed, Duration hang) {
    private static final int LONGEST_SHOWN = 2000;

    /** What a message holds when an exception, or its missing message, has got into it. */
    private static final Pattern LEAK = Pattern.compile(
            " threw |[a-z]Exception|OutOfMemory|StackOverflow|more memory|For input string|out of bounds|java\\.lang"
                    + "|No enum constant|Server Error|(?:^|[.:] )null\\.?$");

    /** One try. It throws whatever the parser should not have thrown. */
    interface Parser {
        /** Returns the refusal, or null if the input was accepted. */
        String refusal(Round round) throws Exception;
    }

    /** A try's chance, and what it has fed to the parser so far. */
    static final class Round {
        final Dice dice;
        private final Mutator mutator;
        private final List<String> inputs = new CopyOnWriteArrayList<>();

        private Round(Dice dice) {
            this.dice = dice;
            this.mutator = new Mutator(dice);
        }

        String damaged(String sample) {
            String input = mutator.mutate(sample);
            inputs.add(input);
            return input;
        }

        byte[] damaged(byte[] sample) {
            byte[] input = mutator.mutate(sample);
            inputs.add(new String(input, UTF_8));
            return input;
        }
    }

    /** How a run went, with the first example of each kind of fault. */
    record Report(int accepted, int refused, List<String> faults) {}

    /** Fuzzes for so many rounds times the system property {@code fuzz.times}, from the seed {@code fuzz.seed}. */
    static void assertNoFault(String name, int rounds, Parser parser) throws InterruptedException {
        Fuzz fuzz = new Fuzz(
                rounds * Integer.getInteger("fuzz.times", 1), Long.getLong("fuzz.seed", 1), Duration.ofMinutes(1));
        Report report = fuzz.run(parser);
        System.out.println("Fuzzed " + name + ": " + report.accepted() + " accepted, " + report.refused() + " refused");

        assertThat(report.faults()).as("faults of " + name).isEmpty();
        assertThat(List.of(report.accepted(), report.refused()))
                .as("the inputs reach both outcomes")
                .doesNotContain(0);
    }

    /** Fails unless this is something to tell a player. */
    static void requireClear(String message) {
        if (message.isBlank() || LEAK.matcher(message).find()) {
            throw new AssertionError("This is no clear message: " + message);
        }
    }

    Report run(Parser parser) throws InterruptedException {
        ExecutorService worker = Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task, "fuzz");
            thread.setDaemon(true);
            return thread;
        });
        Dice seeds = Dice.of(seed);
        Map<String, String> faults = new LinkedHashMap<>();
        int accepted = 0;
        int refused = 0;
        for (int number = 1; number <= rounds; number++) {
            Round round = new Round(Dice.of(seeds.nextLong()));
            try {
                if (worker.submit(() -> accepts(parser, round)).get(hang.toMillis(), TimeUnit.MILLISECONDS)) {
                    accepted++;
                } else {
                    refused++;
                }
            } catch (ExecutionException e) {
                String trace = trace(e.getCause());
                faults.putIfAbsent(kind(trace), describe(number, trace, round));
            } catch (TimeoutException e) {
                faults.put("hang", describe(number, "It hangs.", round));
                break;
            }
        }
        worker.shutdownNow();
        return new Report(accepted, refused, List.copyOf(faults.values()));
    }

    private static boolean accepts(Parser parser, Round round) throws Exception {
        String refusal = parser.refusal(round);
        if (refusal != null) {
            requireClear(refusal);
        }
        return refusal == null;
    }

    private static String trace(Throwable thrown) {
        if (thrown.getCause() != null) {
            return trace(thrown.getCause());
        }
        List<String> lines = new ArrayList<>(List.of(shortened(thrown.toString())));
        List.of(thrown.getStackTrace()).stream().limit(8).forEach(frame -> lines.add("  at " + frame));
        return String.join("\n", lines);
    }

    /** Leaves out of a trace what differs between two inputs with one fault. */
    private static String kind(String trace) {
        return trace.replaceFirst("^(.{100}).*", "$1").replaceAll("\"[^\n]*|-?(?<![:0-9])[0-9]+", "");
    }

    private String describe(int number, String fault, Round round) {
        return "Seed " + seed + ", round " + number + ": " + fault + "\nThe input:\n"
                + shortened(String.join("\n", round.inputs));
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text;
    }
}
