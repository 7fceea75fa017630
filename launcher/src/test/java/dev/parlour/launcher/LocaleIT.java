package dev.parlour.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The C locale has no accents, a locale that is not installed acts like it, and in Turkish the lower case of I is not
 * i. None of this may make a difference.
 */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere the locale does not decide how Java names files")
class LocaleIT {
    /** A shell makes the files, because the test's own JVM may be in a locale that can't name them. */
    private static final String SCRIPT = """
            set -e
            trap 'rm -r "Işık ev" "köy.txt"' EXIT
            printf 'SPACE 20 20 20\\nADD BUILDING 1.5 1 2 2 3\\n' > köy.txt
            echo 'SAVE İlk gün' | "$1" --home "Işık ev" PLAY SIMCITY köy.txt --seed 1
            echo 'LIST' | "$1" --home "Işık ev" resume "İlk gün"
            """;

    @ParameterizedTest
    @CsvSource({"LC_ALL, C, en", "LC_ALL, C.UTF-8, tr", "LANG, xx_XX.UTF-8, en", "LC_TIME, xx_XX.UTF-8, en"})
    void accentsAndCapitalsWorkInPathsCommandsAndSaves(
            String variable, String locale, String language, @TempDir Path home) throws Exception {
        Packaged parlour = Packaged.in(home);
        ProcessBuilder command = parlour.command();
        command.command().add(0, "sh");
        command.command()
                .add(1, Files.writeString(home.resolve("script"), SCRIPT).toString());
        command.environment().keySet().removeIf(name -> name.startsWith("LC_"));
        command.environment().put("LANG", "C.UTF-8");
        command.environment().put(variable, locale);
        command.environment().put("JAVA_TOOL_OPTIONS", "-Duser.language=" + language);

        Result result = parlour.run("", command);

        assertThat(result.err().lines()).allMatch(line -> line.startsWith("Picked up JAVA_TOOL_OPTIONS"));
        assertThat(result.out()).contains("SimCity: köy.txt", "Saved as \"İlk gün\".", "building 1 at 1.5, 1");
        assertThat(result.status()).isZero();
    }
}
