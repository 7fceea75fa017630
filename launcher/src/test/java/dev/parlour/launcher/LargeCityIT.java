package dev.parlour.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A SimCity world that cannot fit in the heap is rejected before it is built. */
class LargeCityIT {
    @TempDir
    private Path home;

    @Test
    void aSandboxWithTooManyItemsIsRejected() throws Exception {
        Packaged.Result result = play("space 100 100 100\n" + "add plane 0 0 0\n".repeat(300_000));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("A city of 300,000 items does not fit", "JAVA_TOOL_OPTIONS=-Xmx1g");
    }

    @Test
    void aTownIsRejectedAtTheLineThatWouldBuildTooMuch() throws Exception {
        Packaged.Result result = play("space 5000 5000 150\ntown 0\npark 0 0 4990 4990\n");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("line 3: A city of 250,000 items does not fit");
    }

    private Packaged.Result play(String world) throws Exception {
        Path file = Files.writeString(home.resolve("large.txt"), world);
        Packaged parlour = Packaged.in(home);
        ProcessBuilder command = parlour.command("play", "simcity", file.toString());
        command.environment().put("JAVA_TOOL_OPTIONS", "-Xmx64m");
        return parlour.run("quit\n", command);
    }
}
