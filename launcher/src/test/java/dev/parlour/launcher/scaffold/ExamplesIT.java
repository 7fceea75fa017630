package dev.parlour.launcher.scaffold;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged;
import dev.parlour.launcher.Packaged.Result;
import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ExamplesIT {
    @TempDir
    Path home;

    /** One run of Maven builds them all, which saves starting it for each. No example refers to the pom that lists them. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Maven's scratch cache needs symbolic links")
    void everyExampleIsWrittenOutPassesItsOwnTestsAndPlays() throws IOException, InterruptedException, Failure {
        Packaged parlour = Packaged.in(home);
        List<String> names = Example.names(Path.of("../examples"));
        assertThat(names).contains("four-in-a-row", "hearts");
        for (String name : names) {
            assertThat(parlour.run("", "new", "My " + name, "--example", name).out())
                    .contains(name + ".jar");
            assertThat(home.resolve("My " + name).resolve("pom.xml")).content().doesNotContain("../");
        }
        Files.writeString(home.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>games</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging>
                  <modules>%s</modules>
                </project>
                """.formatted(
                names.stream().map(name -> "<module>My " + name + "</module>").collect(joining())));

        assertThat(Maven.run(parlour, home, "package")).doesNotContain("[WARNING]");

        for (String name : names) {
            Path target = home.resolve("My " + name).resolve("target");
            assertThat(target.resolve("surefire-reports")).isNotEmptyDirectory();
            assertPlays(name, target.resolve(name + ".jar"));
            assertPlays(name, parlour.folder().resolve("examples").resolve(name + ".jar"));
        }
    }

    @Test
    void anUnknownNameGetsTheKnownOnesAndWritesNothing() throws IOException, InterruptedException {
        Result result = Packaged.in(home).run("", "new", "mine", "--example", "../lib");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err())
                .contains("There is no example \"../lib\". Choose one of draughts, four-in-a-row, hearts");
        assertThat(home.resolve("mine")).doesNotExist();
    }

    @Test
    void checkingAPackChecksEveryLevel() throws IOException, InterruptedException {
        String level = "#####\n#@$.#\n#####\n\n";
        Files.writeString(home.resolve("three.xsb"), level + "#####\n#$@.#\n#####\n\n" + level);
        Packaged parlour = Packaged.in(home);
        String jar = parlour.folder()
                .resolve("examples/sokoban.jar")
                .toAbsolutePath()
                .toString();

        Result all = parlour.run("", "--plugins", jar, "check", "sokoban", "three.xsb");

        assertThat(all.out()).contains("three.xsb, level 2");
        assertThat(all.err()).contains("with 3 levels, fails the check");
        assertThat(parlour.run("", "--plugins", jar, "check", "sokoban", "three.xsb#1")
                        .status())
                .isZero();
    }

    private void assertPlays(String game, Path jar) throws IOException, InterruptedException {
        Result result = Packaged.in(home)
                .run("1\n", "--plugins", jar.toAbsolutePath().toString(), "--json", "play", game, "--seed", "1");

        assertThat(result.err()).isEmpty();
        assertThat(result.json()).extracting(line -> line.get("status")).containsExactly("playing", "playing");
    }
}
