package dev.parlour.launcher;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import dev.parlour.launcher.Packaged.Result;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One JVM can't show a game's dependence on hash order or on the locale. A second, set up differently, can. */
class SecondJvmIT {
    private static final String DIFFERENT =
            "-XX:+UnlockExperimentalVMOptions -XX:hashCode=3 -Duser.language=tr -Duser.country=TR";

    @ParameterizedTest
    @CsvSource({"city, classic, 4", "adventure, lost-property, 10", "simcity, demo, 8"})
    void theSameCommandsGiveTheSameLines(String game, String world, int choices, @TempDir Path home) throws Exception {
        Dice dice = Dice.of(3);
        String input = Stream.generate(() -> dice.nextInt(8) == 0 ? "undo" : "" + (1 + dice.nextInt(choices)))
                .limit(150)
                .collect(joining("\n"));
        Packaged parlour = Packaged.in(home);
        ProcessBuilder command = parlour.command("play", game, world, "--seed", "11", "--json");

        Result first = parlour.run(input, command);
        // The second run must not find the first one's records.
        command.environment().put("PARLOUR_HOME", home.resolve("second").toString());
        command.environment().put("JAVA_TOOL_OPTIONS", DIFFERENT);
        Result second = parlour.run(input, command);

        assertThat(first.json().stream().map(line -> line.get("text")).distinct())
                .hasSizeGreaterThan(3);
        assertThat(second.out()).isEqualTo(first.out());
    }
}
