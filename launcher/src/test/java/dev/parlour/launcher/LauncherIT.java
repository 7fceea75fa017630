package dev.parlour.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
    @TempDir
    Path home;

    private Packaged parlour;

    @BeforeEach
    void findTheProduct() {
        parlour = Packaged.in(home);
    }

    @Test
    void theMenuLeadsToAllThreeGamesAndBack() throws Exception {
        Result result = parlour.run("1\nlook\nquit\nBIG CITY\nrow 0\nquit\nsimcity demo\nlist\nquit\nq\n");

        assertThat(result.out()).containsSubsequence("Adventure: ", "Big City: Classic", "SimCity: ", "truck", "> q");
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
    }

    @Test
    void aLevelFileIsPlayedToTheEndInJsonLines() throws Exception {
        Files.writeString(home.resolve("my level.txt"), "2 2\ns b\n. b\n2\n1\n0 1\n");

        List<Map<String, Object>> lines = parlour.run(
                        "w\nd\nnever read\n", "--json", "play", "city", "my level.txt", "--seed", "1")
                .json();

        assertThat(lines).extracting("ok").containsExactly(true, false, true);
        assertThat(lines).extracting("status").containsExactly("playing", "playing", "won");
        assertThat(lines.get(0)).containsOnlyKeys("ok", "status", "messages", "choices", "text");
        assertThat(lines.get(2).get("text")).isEqualTo("""
                . s
                . b
                Suzie outsmarted the exterminators and got away.
                moves - 1
                cheese collected - 1
                traps escaped - 1
                """);
    }

    @Test
    void aWonTownIsBuiltOnAndItsWinOutlastsAResumeAnUndoAndABankruptcy() throws Exception {
        Files.writeString(home.resolve("won.txt"), "space 400 100 150\ntown 100\ngoal money 0\nroad 0 0 90 0\n");

        String won =
                parlour.run("tick 360\n1\ntick\n", "play", "simcity", "won.txt").out();
        String lost = parlour.run("undo\nundo\ncontinue\ntick 9000\n", "resume").out();

        assertThat(won).containsSubsequence("You are re-elected!", "Keep building", "Your win stands.");
        assertThat(lost).contains("Keep building", "your win on day 3 stands");
        assertThat(parlour.run("", "records", "simcity").out()).contains("Played 1, won 1. Streak 1", "Days 3");
    }

    @Test
    void aProgramBuildsOnByResumingAtTheWin() throws Exception {
        Files.writeString(home.resolve("won.txt"), "space 400 100 150\ntown 100\ngoal money 0\n");

        List<Map<String, Object>> won = parlour.run("tick 360\nnever read\n", "--json", "play", "simcity", "won.txt")
                .json();
        List<Map<String, Object>> resumed =
                parlour.run("continue\ntick\n", "--json", "resume").json();

        assertThat(won).extracting("status").containsExactly("playing", "won");
        assertThat(won.get(1).get("ending")).asString().contains("continuation", "command=continue");
        assertThat(resumed).extracting("status").containsExactly("won", "playing", "playing");
    }

    @Test
    void anExportedWorldPlaysAsTheWorldItself() throws Exception {
        Files.writeString(
                home.resolve("out.txt"),
                parlour.run("", "export", "city", "classic", "--seed", "7").out());

        Result fromFile = parlour.run("", "play", "city", "out.txt", "--seed", "1", "--json");
        Result fromSeed = parlour.run("", "play", "city", "--seed", "7", "--json");

        assertThat(fromFile.json().get(0).get("text"))
                .isEqualTo(fromSeed.json().get(0).get("text"));
    }

    @Test
    void aGameSaysWhatToDoWithAFileThatIsNotText() throws Exception {
        Files.write(home.resolve("town.osm.pbf"), new byte[] {0, 0, 0, 13});

        assertThat(parlour.run("", "play", "simcity", "town.osm.pbf").err()).contains("town.osm.pbf: ", "osmium");
        assertThat(parlour.run("", "install", "town.osm.pbf").err()).contains("town.osm.pbf: ", "osmium");
    }

    @Test
    void aBadFileIsNamedWithItsLine() throws Exception {
        Files.writeString(home.resolve("bad.txt"), "2 3\ns . .\n. b\n1\n1\n1 1\n");

        Result result = parlour.run("", "play", "city", "bad.txt");

        assertThat(result.err()).startsWith("parlour: bad.txt, line 3: Inaccurate number of columns");
        assertThat(result.out()).isEmpty();
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void wrongUsageExitsWithTwo() throws Exception {
        Result result = parlour.run("", "play", "ctiy");

        assertThat(result.err()).contains("There is no game \"ctiy\". Did you mean \"city\"?");
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void helpListsTheSubcommandsAndExplainsEach() throws Exception {
        Result general = parlour.run("", "--help");
        Result play = parlour.run("", "play", "--help");

        assertThat(general.out()).contains("Commands:", "resume", "--no-plugins", "The home folder is " + home);
        assertThat(play.out())
                .startsWith("Usage: parlour play [OPTIONS] GAME [WORLD]")
                .contains("--seed")
                .doesNotContain("--port");
        assertThat(play.status()).isZero();
        assertThat(parlour.run("", "help", "PLAY")).isEqualTo(play);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs bash")
    void bashCompletesSubcommandsAndTheirOptions() throws Exception {
        Files.writeString(
                home.resolve("completion"), parlour.run("", "completion").out());
        String script = """
                source ./completion
                tab() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"; _complete_parlour; echo $COMPREPLY; }
                tab parlour res
                tab parlour web --po
                """;

        assertThat(parlour.run(script, new ProcessBuilder("bash").directory(home.toFile()))
                        .out())
                .isEqualTo("resume\n--port\n");
    }

    @Test
    void anEmptyCommandLineDoesNotLoadPicocli() throws Exception {
        ProcessBuilder command = parlour.command();
        parlour.run("q\n", command); // The first start may run the class-data training, which has arguments.
        command.environment().put("JDK_JAVA_OPTIONS", "-Xlog:class+load:file=classes.log");

        parlour.run("q\n", command);

        assertThat(Files.readString(home.resolve("classes.log")).lines())
                .anyMatch(line -> line.contains(".MenuCommand "))
                .noneMatch(line -> line.contains("picocli"));
    }

    @Test
    void aGameMovedFromTheBuiltInsToPluginsLeavesTheMenuAndComesBack() throws Exception {
        Packaged copy = parlour.copyTo(home.resolve("a path with spaces"));
        Files.move(
                copy.folder().resolve("games/games-city.jar"),
                Files.createDirectory(home.resolve("plugins")).resolve("mouse.jar"));

        assertThat(copy.run("", "list", "--no-plugins").out())
                .contains("Adventure", "SimCity")
                .doesNotContain("Big City");
        assertThat(copy.run("").out()).contains("3. Big City");
    }
}
