package dev.parlour.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class StandardStreamsIT {
    @TempDir
    Path home;

    @Test
    void lostOutputIsReportedUnlessItsReaderLeft() throws Exception {
        assertThat(shell("\"$@\" 2>&1 >/dev/full; echo $?", "export", "city", "market"))
                .contains("The output could not be written.")
                .endsWith("\n1\n");
        assertThat(shell("{ { \"$@\" 2>&4; echo $? >&4; } | true; } 4>&1", "export", "city", "market"))
                .isEqualTo("0\n");
    }

    @Test
    void closedInputIsEmpty() throws Exception {
        assertThat(shell("\"$@\" <&-", "play", "city", "--seed", "1"))
                .isNotEmpty()
                .isEqualTo(shell("\"$@\" </dev/null", "play", "city", "--seed", "1"));
    }

    private String shell(String script, String... arguments) throws Exception {
        Packaged parlour = Packaged.in(home);
        ProcessBuilder command = parlour.command(arguments);
        command.command().addAll(0, List.of("sh", "-c", script, "sh"));
        return parlour.run("", command).out();
    }
}
