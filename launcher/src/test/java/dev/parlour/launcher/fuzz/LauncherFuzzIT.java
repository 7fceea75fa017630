package dev.parlour.launcher.fuzz;

import dev.parlour.launcher.cli.Arguments;
import dev.parlour.launcher.system.Failure;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fuzzes the launcher's command line. */
class LauncherFuzzIT {
    private static final List<String> COMMAND_LINES = List.of(
            "list --no-plugins --verbose",
            "play city classic --seed 7 --plain",
            "--home some/folder resume name --json",
            "export simcity demo --seed=12",
            "check adventure world.yaml --plugins .",
            "check game.jar",
            "new folder -h",
            "saves --version",
            "web --port 8080 --no-open");

    @TempDir
    Path home;

    @Test
    void arguments() throws Exception {
        Fuzz.assertNoFault("arguments", 2000, round -> {
            try {
                Arguments.parse(round.damaged(round.dice.pick(COMMAND_LINES)).split(" ", -1));
                return null;
            } catch (Failure failure) {
                return failure.getMessage();
            }
        });
    }
}
