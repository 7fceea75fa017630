package dev.parlour.launcher.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.parlour.core.Dice;
import dev.parlour.launcher.Packaged;
import dev.parlour.launcher.Packaged.Result;
import dev.parlour.launcher.scaffold.SampleGame;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 3, unit = TimeUnit.MINUTES)
class SavesIT {
    @TempDir
    Path home;

    private Packaged parlour;

    @BeforeEach
    void findTheProduct() {
        parlour = Packaged.in(home);
    }

    /** The fixtures were written by released versions. They are never regenerated. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "format-1/city|. b . s b . . .|undo|. b s . b . . .",
                "format-1/adventure|Place: Waiting Room|inventory|seed cake",
                "format-1/simcity|3 cars|info 23|car 23 at 20, 46",
                "format-1/town|Population: 56|why 90 90|level 1 of 5, 8 people",
                "format-1/sniff|Traps: 9, 1 flagged|hint|so (0, 2) and (1, 0) hold cheese"
            })
    void aSaveOfAnEarlierReleaseOpensWhole(String fixture, String shown, String line, String answer) throws Exception {
        Files.copy(
                Path.of("src/test/resources/saves", fixture + ".parlour"),
                Files.createDirectories(home.resolve("saves")).resolve("old.parlour"));

        List<Map<String, Object>> lines =
                parlour.run(line + "\nsave old", "resume", "old", "--json").json();

        assertThat(lines.get(0).toString().replace('\n', '/')).contains(shown).doesNotContain("left as it is");
        assertThat(lines.get(1).toString().replace('\n', '/')).contains("ok=true", answer);
        assertThat(lines.get(2).toString()).contains("It replaced the earlier save");
        // Format 1 has no world id, so it must have been found from the title.
        assertThat(Files.readString(home.resolve("saves/old.parlour")))
                .startsWith("parlour-save 2")
                .containsPattern(" world-id \\w+");
    }

    @Test
    void aPlayedFileKeepsItsTitleAndItsRecordThroughRenamingAndDeleting() throws Exception {
        Path file = Files.writeString(home.resolve("lane.txt"), "Short Lane\n1 3\ns . b\n1\n1\n0 2\n");
        parlour.run("d\nsave one", "play", "city", file.toString());
        Files.delete(file);

        assertThat(parlour.run("", "saves", "rename", "ONE", "my game").status())
                .isZero();
        assertThat(parlour.run("", "saves", "delete", "city-1").out()).startsWith("Deleted");
        assertThat(parlour.run("", "saves").out())
                .contains("my game", "Big City: Short Lane, unfinished", "Moves: 1")
                .doesNotContain("city-1");
        assertThat(parlour.run("d", "resume", "my game").out())
                .contains("Big City: Short Lane - won", "Play it: parlour play city lane.txt");
        assertThat(parlour.run("", "records").out())
                .containsPattern("city lane.txt@[0-9a-f]{8} \\(Short Lane\\)")
                .contains("Played 1, won 1");
        assertThat(JSON.std
                        .listFrom(parlour.run("", "records", "city", "--json").out())
                        .toString())
                .contains("game=city, world=lane.txt@", "played=1, won=1");
    }

    @Test
    void aLauncherKilledAtAnyPointLosesNothingThatItShowed() throws Exception {
        Dice dice = Dice.of(4);
        int atLeast = 0;
        for (int round = 0; round < 4; round++) {
            try (Running running = round == 0 ? new Running("play", "simcity", "empty") : new Running("resume")) {
                int trees = running.trees();
                assertThat(trees).isBetween(atLeast, atLeast + 1);
                for (int more = 1 + dice.nextInt(4); more > 0; more--) {
                    running.send(plant(trees++));
                    running.send("save named");
                }
                atLeast = trees;
                running.type(plant(trees) + "\nsave named");
                LockSupport.parkNanos(dice.nextInt(6_000_000));
            }
        }

        try (Running running = new Running("resume", "named")) {
            assertThat(running.trees()).isBetween(atLeast, atLeast + 1);
        }
    }

    @Test
    void twoLaunchersOnOnePlayEachKeepTheirOwn() throws Exception {
        try (Running first = new Running("play", "simcity", "empty")) {
            first.send(plant(0));
            try (Running second = new Running("resume")) {
                first.send(plant(1));
                second.send(plant(2));
                second.send(plant(3));
            }
        }

        assertThat(parlour.run("", "resume", "simcity-1").out()).contains("2 trees");
        assertThat(parlour.run("", "resume", "simcity-2").out()).contains("3 trees");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void whenTheDiskFillsPlayGoesOnWithOneWarningAndWhatWasWrittenOpens() throws Exception {
        StringBuilder input = new StringBuilder();
        for (int tree = 0; tree < 150; tree++) {
            input.append(plant(tree)).append('\n');
        }
        ProcessBuilder command = parlour.command("play", "simcity", "empty", "--json");
        // The limit counts blocks of 512 bytes in dash, and of 1024 in the sh of macOS.
        command.command().addAll(0, List.of("sh", "-c", "(ulimit -f 4; exec \"$@\") | cat", "sh"));

        Result result = parlour.run(input.toString(), command);

        assertThat(result.out()).containsOnlyOnce("can't be saved").contains("150 trees");
        assertThat(result.err()).containsPattern("The last [0-9]+ moves .* could not be saved");
        assertThat(parlour.run("", "resume").out()).containsPattern("[1-9][0-9] trees");
    }

    @Test
    void aStrangersGameGetsSavesAndUndoWithNoLineOfItsOwn() throws Exception {
        SampleGame.jar(home.resolve("plugins"));
        Files.writeString(home.resolve("small.txt"), SampleGame.SMALL_WORLD);
        parlour.run("go right\ngo right\nsave Déjà vu", "play", "mygame", "small.txt");
        Files.delete(home.resolve("small.txt"));

        assertThat(parlour.run("", "saves").out()).contains("Déjà vu", "mygame-1", "unfinished");
        assertThat(parlour.run("load déjà vu\nundo\nredo\ngo down").out())
                .containsSubsequence("c. Continue", "Undid \"go right\".", " - won");
    }

    private static String plant(int tree) {
        return "add tree " + (tree % 100 * 10) + " " + (tree / 100 * 10) + " 2 2 5";
    }

    /** A launcher in JSON mode that ends only by being killed. */
    private final class Running implements AutoCloseable {
        private final Process process;
        private final BufferedReader out;
        private final Writer in;
        private String text;

        Running(String... args) throws IOException {
            ProcessBuilder command = parlour.command(args);
            command.command().add("--json");
            process = command.redirectErrorStream(true).start();
            out = process.inputReader(UTF_8);
            in = process.outputWriter(UTF_8);
            read();
        }

        void type(String line) throws IOException {
            in.append(line).append('\n').flush();
        }

        void send(String line) throws IOException {
            type(line);
            read();
        }

        int trees() {
            return text.matches("(?s).*[0-9] tree.*")
                    ? Integer.parseInt(text.replaceFirst("(?s).*?([0-9]+) tree.*", "$1"))
                    : 0;
        }

        private void read() throws IOException {
            Map<String, Object> line = JSON.std.mapFrom(out.readLine());
            assertThat(line).containsEntry("ok", true);
            text = (String) line.get("text");
        }

        @Override
        public void close() {
            Packaged.kill(process);
        }
    }
}
