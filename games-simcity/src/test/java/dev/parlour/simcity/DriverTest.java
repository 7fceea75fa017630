package dev.parlour.simcity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class DriverTest {
    @Test
    void theDriverCarriesOutTheTestingSteps() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new Driver(new PrintStream(bytes, true, UTF_8)).run();

        assertThat(bytes.toString(UTF_8))
                .containsSubsequence(
                        "1. The items",
                        "car 8 at 5, 46; size 4 × 2 m = 8 m²; cost 200",
                        "2. Not added",
                        "would overlap building 5",
                        "3. Moving",
                        "car 8 moved",
                        "car 9 moved",
                        "truck 10 moved",
                        "No road leads",
                        "truck 11 moved",
                        "plane 12 moved from 10, 10, 20 to 10, 10, 80",
                        "plane 13 moved",
                        "4. The items afterwards",
                        "car 8 at 90, 46");
    }
}
