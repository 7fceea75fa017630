package dev.parlour.launcher.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallIT {
    @TempDir
    Path home;

    @Test
    void aWorldIsInstalledWithoutTheChecksNotesAndItsPlaysOutliveIt() throws Exception {
        Packaged parlour = Packaged.in(home);
        Path file = Files.writeString(home.resolve("lane.txt"), "Short Lane\n1 3\ns . b\n1\n1\n0 2\n");

        assertThat(parlour.run("", "install", file.toString()).out().lines())
                .containsExactly("Added Short Lane, for Big City: parlour play city lane");
        parlour.run("d", "play", "city", "lane");

        assertThat(parlour.run("", "uninstall", "lane").status()).isZero();
        assertThat(home.resolve("worlds/city/lane.txt")).doesNotExist();
        assertThat(parlour.run("d", "resume").out()).contains("Big City: Short Lane - won");
    }

    @Test
    void aJarThatDoesNotFitInMemoryIsRejectedWithTheReason() throws Exception {
        Path jar = home.resolve("large.jar");
        try (RandomAccessFile file = new RandomAccessFile(jar.toFile(), "rw")) {
            // A zip file may have any data before its first entry.
            file.seek(40 << 20);
            file.write(Files.readAllBytes(Packaged.BUILT.resolve("examples/hearts.jar")));
        }
        Packaged parlour = Packaged.in(home);
        ProcessBuilder command = parlour.command("install", jar.toString());
        command.environment().put("JAVA_TOOL_OPTIONS", "-Xmx40m");

        assertThat(parlour.run("", command).err()).contains("large.jar was not installed. It is too large");
        assertThat(home.resolve("plugins/large.jar")).doesNotExist();
    }

    @Test
    void theOutcomeComesBeforeAWorldsFaults() throws Exception {
        Path file = Files.writeString(home.resolve("guess.txt"), "2 2\ns b\nb .\n2\n1\n0 1\nrules sniff\n");

        assertThat(Packaged.in(home).run("", "install", file.toString()).out())
                .startsWith("Added guess, for Big City")
                .containsSubsequence("It can be played, but note:", "It is not fair");
    }
}
