package dev.parlour.launcher.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** The fuzzer against parsers that are broken on purpose. */
class FuzzTest {
    private static final String SAMPLE = "size 3\nname box\n";

    @Test
    void aSoundParserPasses() throws Exception {
        Fuzz.Report report = run(1, round -> round.damaged(SAMPLE).startsWith("size ") ? null : "Start with a size.");

        assertThat(report.faults()).isEmpty();
        assertThat(report.accepted()).isPositive().isEqualTo(500 - report.refused());
        assertThat(report.refused()).isPositive();
    }

    @Test
    void aSizeTakenOnTrustIsFound() throws Exception {
        Fuzz.Report report = run(1, round -> {
            String first = round.damaged(SAMPLE).lines().findFirst().orElse("");
            if (!first.matches("size (-?[0-9]{1,4}|[0-9]{10,})")) {
                return "Start with a size.";
            }
            return new long[Integer.parseInt(first.substring("size ".length()))].length > 0 ? null : "It is empty.";
        });

        assertThat(String.join("\n", report.faults()))
                .contains("NumberFormatException", "OutOfMemoryError", "size 2147483647");
    }

    @Test
    void anExceptionPassedOffAsARefusalIsFound() throws Exception {
        assertThat(run(1, round -> "It can't be read: " + new IllegalStateException())
                        .faults())
                .singleElement()
                .asString()
                .contains("no clear message");
    }

    @Test
    void aHangIsFound() throws Exception {
        Fuzz.Report report = new Fuzz(500, 1, Duration.ofMillis(1)).run(round -> {
            new CountDownLatch(1).await();
            return null;
        });

        assertThat(report.faults()).singleElement().asString().startsWith("Seed 1, round 1: It hangs.");
    }

    @Test
    void theSeedAloneDecidesTheInputs() throws Exception {
        assertThat(inputs(7)).isEqualTo(inputs(7)).isNotEqualTo(inputs(8));
    }

    private static List<String> inputs(long seed) throws InterruptedException {
        List<String> inputs = new ArrayList<>();
        run(seed, round -> inputs.add(round.damaged(SAMPLE)) ? null : "");
        return inputs;
    }

    private static Fuzz.Report run(long seed, Fuzz.Parser parser) throws InterruptedException {
        return new Fuzz(500, seed, Duration.ofMinutes(1)).run(parser);
    }
}
