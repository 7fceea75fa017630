package dev.parlour.launcher.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged;
import dev.parlour.launcher.Packaged.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class NewProjectIT {
    @TempDir
    Path home;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Maven's scratch cache needs symbolic links")
    void threeCommandsPutANewGameInTheMenu() throws IOException, InterruptedException {
        Packaged parlour = Packaged.in(home);
        Result written = parlour.run("", "new", "My Game");
        assertThat(written.out())
                .contains(
                        "\"my-game\"",
                        "mvn package",
                        "needs a JDK",
                        home.resolve("plugins").toString())
                .doesNotContain("has no compiler");

        Path project = home.resolve("My Game");
        assertThat(Maven.run(parlour, project, "package"))
                .contains("Tests run: 3, Failures: 0, Errors: 0, Skipped: 0")
                .doesNotContain("[WARNING]");
        Path jar = Files.copy(project.resolve("target/my-game.jar"), home.resolve("plugins/my-game.jar"));

        try (JarFile file = new JarFile(jar.toFile())) {
            assertThat(file.getManifest().getMainAttributes().getValue("Parlour-Api"))
                    .isEqualTo("2");
        }
        assertThat(parlour.run("", "check", jar.toString()).out()).endsWith("passes the check.\n");
        assertThat(parlour.run("q\n").out()).contains("My Game", "Big City");
        assertThat(parlour.run("", "play", "my-game", "--seed", "1").out()).contains("Steps: 0");
        Files.writeString(home.resolve("small.txt"), SampleGame.SMALL_WORLD);
        assertThat(parlour.run(
                                String.join("\n", SampleGame.WINNING_LINES),
                                "--json",
                                "play",
                                "my-game",
                                "small.txt",
                                "--seed",
                                "1")
                        .json())
                .extracting(line -> line.get("status"))
                .containsExactly("playing", "playing", "playing", "won");
    }

    @Test
    void anEmptyFolderIsFilledButNeverOverwritten() throws IOException, InterruptedException {
        Path project = Files.createDirectory(home.resolve("snake"));
        assertThat(Packaged.in(home).run("", "new", "snake").status()).isZero();
        assertThat(project.resolve(".gitignore")).content().contains("target/");
        assertThat(project)
                .isDirectoryRecursivelyContaining("glob:**/core-*-sources.jar")
                .isDirectoryRecursivelyContaining("glob:**/core-*-javadoc.jar");
        Files.writeString(project.resolve("pom.xml"), "mine");

        Result again = Packaged.in(home).run("", "new", "snake");

        assertThat(again.status()).isEqualTo(1);
        assertThat(again.err()).contains("snake is not empty. Name a new or empty folder.");
        assertThat(project.resolve("pom.xml")).hasContent("mine");
    }

    @Test
    void aFileIsNoFolder() throws IOException, InterruptedException {
        Path file = Files.writeString(home.resolve("notes"), "mine");

        assertThat(Packaged.in(home).run("", "new", "notes").err()).contains("notes is a file.");
        assertThat(Packaged.in(home).run("", "new", "notes/game").err()).contains("Can't write a project in");
        assertThat(file).hasContent("mine");
    }

    @Test
    void anInstalledGamesIdIsRefused() throws IOException, InterruptedException {
        Result result = Packaged.in(home).run("", "new", "city");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("\"city\" is taken by Big City. Choose another name.");
        assertThat(home.resolve("city")).doesNotExist();
    }

    @Test
    void aDistributionWithoutItsRepositoryWritesNothing() throws IOException, InterruptedException {
        Packaged parlour = Packaged.in(home).copyTo(home.resolve("copy"));
        Files.move(parlour.folder().resolve("repository"), home.resolve("gone"));

        assertThat(parlour.run("", "new", "snake").err()).contains("Unpack or build Parlour again.");
        assertThat(home.resolve("snake")).doesNotExist();
    }
}
