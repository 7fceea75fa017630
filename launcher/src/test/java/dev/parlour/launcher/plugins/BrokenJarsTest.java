package dev.parlour.launcher.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.World;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.jar.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenJarsTest {
    @TempDir
    Path root;

    @AutoClose
    private TestInstallation parlour;

    private Path bad;

    @BeforeEach
    void install() throws IOException {
        parlour = new TestInstallation(root);
        bad = parlour.plugin("bad.jar");
    }

    @ParameterizedTest
    @CsvSource({"0, It is empty", "1, only part of one", "50, only part of one", "99, only part of one"})
    void aPartOfAJarIsRefusedUntilTheRestArrives(int percent, String cause) throws Exception {
        byte[] whole = Files.readAllBytes(SampleJars.game("go").write(root.resolve("whole.jar")));
        Files.write(bad, Arrays.copyOf(whole, whole.length * percent / 100));

        parlour.assertRefused("bad.jar", cause, "copy or download it again");
        assertThat(parlour.temp().toFile().list())
                .as("the built-in game's copy")
                .hasSize(1);

        Files.write(bad, whole);
        assertThat(parlour.ids()).containsExactly("first", "go");
    }

    @Test
    void aFileThatIsNoZipIsRefused() throws Exception {
        Files.writeString(bad, "<html>Not found</html>");

        parlour.assertRefused("bad.jar", "It is not a jar");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"._go.jar", "go-sources.jar", "go-javadoc.jar", "original-go.jar", "go.jar.part", "README.txt"})
    void byProductsAreSkippedSilently(String name) throws Exception {
        SampleJars.game("go").write(parlour.plugin(name));

        assertThat(parlour.ids()).containsExactly("first");
        assertThat(parlour.catalog().problems()).isEmpty();
    }

    @Test
    void aJarWithoutServicesIsToldWhereToListThem() throws Exception {
        SampleJars.jar().with("Base", "Good").write(bad);

        parlour.assertRefused("bad.jar", "no services file", "META-INF/services/dev.parlour.core.Game");
    }

    @ParameterizedTest
    @CsvSource({
        "'# nothing', name no class",
        "p.Gone, 'names p.Gone, which is not in the jar'",
        "p.Pile, which is not a Game",
        "two words, line 1 is not a class name",
        "\uFEFFp.Good, without a byte order mark"
    })
    void aWrongServicesFileIsExplained(String line, String cause) throws Exception {
        SampleJars.game("go").text(PluginJar.servicesFile(Game.class), line).write(bad);

        parlour.assertRefused("bad.jar", cause);
    }

    @Test
    void eachWrongLineOfAServicesFileIsReportedOnce() throws Exception {
        SampleJars.game("go")
                .listing(Game.class, "Gone", "Pile")
                .providing(Game.class, "PrivateConstructor")
                .write(bad);

        assertThat(parlour.ids()).containsExactly("first", "go");
        assertThat(parlour.catalog().problems())
                .extracting(Problem::cause)
                .containsExactly(
                        "META-INF/services/dev.parlour.core.Game names p.Gone, which is not in the jar.",
                        "META-INF/services/dev.parlour.core.Game names p.Pile, which is not a Game.",
                        "p.PrivateConstructor can't be created.");
    }

    @ParameterizedTest
    @CsvSource({
        "PrivateConstructor, p.PrivateConstructor can't be created. Make it a public class",
        "Abstract, p.Abstract can't be created.",
        "ThrowsWhenMade, Creating p.ThrowsWhenMade threw IllegalStateException (no).",
        "ThrowsWhenLoaded, A static initializer of p.ThrowsWhenLoaded threw NumberFormatException",
        "ThrowsWhenAsked, info() of ThrowsWhenAsked threw AssertionError (no).",
        "Overflows, threw StackOverflowError",
        "Null, info() of Null returned null.",
        "UsesLibrary, 'It needs the class p.Library, which is missing. Shade that library'"
    })
    void aBadProviderCostsOnlyItself(String provider, String cause) throws Exception {
        SampleJars.game("go", provider).providing(Game.class, "Good").write(bad);

        parlour.assertRefused("bad.jar", cause);
        assertThat(parlour.ids()).containsExactly("first", "go");
    }

    @Test
    void aBrokenGameTakesItsWorldsWithItInOneLine() throws Exception {
        SampleJars.game("go", "Null")
                .providing(World.class, "Level")
                .text("for", "go")
                .write(bad);

        parlour.assertRefused("bad.jar", "returned null");
    }

    @ParameterizedTest
    @ValueSource(strings = {"HangsWhenMade", "HangsWhenLoaded", "HangsWhenAsked"})
    void aProviderThatNeverReturnsIsAbandonedOnce(String provider) throws Exception {
        SampleJars.game("hung", provider)
                .text("hang-signal", parlour.hangSignal().toString())
                .write(bad);
        SampleJars.game("go").write(parlour.plugin("later.jar"));

        Problem problem = parlour.catalog().problems().get(0);

        parlour.assertRefused("bad.jar", "p." + provider + " did not answer within 5 seconds");
        assertThat(parlour.ids()).containsExactly("first", "go");
        assertThat(parlour.catalog().problems().get(0)).isSameAs(problem);
        assertThat(parlour.expiredLimits()).hasSize(1);
    }

    @Test
    void aSecondHangEndsTheSearchOfAJar() throws Exception {
        SampleJars.game("go")
                .providing(Game.class, "HangsWhenMade", "HangsWhenAsked", "HangsWhenLoaded")
                .text("hang-signal", parlour.hangSignal().toString())
                .write(bad);

        assertThat(parlour.ids()).containsExactly("first", "go");
        assertThat(parlour.catalog().problems())
                .hasSize(2)
                .last()
                .asString()
                .contains("the rest of the jar was not tried");
        assertThat(parlour.expiredLimits()).containsExactly(Duration.ofSeconds(5), Duration.ofMillis(500));
    }

    @Test
    void aJarForANewerJavaNamesBothVersionsOnce() throws Exception {
        int running = Runtime.version().feature();
        Consumer<byte[]> newer = bytes -> bytes[7] = (byte) (44 + running + 4);
        SampleJars.gameSaying("go", "hi")
                .changing("Good", newer)
                .changing("Add", newer)
                .write(bad);

        parlour.assertRefused("bad.jar", "needs Java " + (running + 4) + ", this is " + running, "--release 17");
    }

    @Test
    void aDamagedClassIsRefused() throws Exception {
        SampleJars.game("go").text("p/Good.class", "junk").write(bad);

        parlour.assertRefused("bad.jar", "ClassFormatError", "rebuild");
    }

    @ParameterizedTest
    @CsvSource({"3, 'needs Parlour API 3, this is 2. Install a newer Parlour.'", "one, not a whole number"})
    void aJarForAnotherApiIsNotTried(String api, String cause) throws Exception {
        SampleJars.game("go").manifest("Parlour-Api: " + api).write(bad);

        parlour.assertRefused("bad.jar", cause);
        assertThat(parlour.ids()).containsExactly("first");
    }

    @Test
    void aMissingLibraryIsNamedUntilItArrives() throws Exception {
        SampleJars.game("go", "UsesLibrary")
                .manifest("Class-Path: lib/my%20words.jar")
                .write(bad);

        parlour.assertRefused("bad.jar", "p.Library", "my words.jar");

        SampleJars.jar().with("Library").write(parlour.plugin("lib/my words.jar"));
        assertThat(parlour.game("go").info().title()).isEqualTo("version-1");
    }

    @Test
    void aWorldNeedsItsGame() throws Exception {
        SampleJars.worldFor("chess").write(bad);

        parlour.assertRefused("bad.jar", "\"chess\", which is not installed", "Add that game's jar");
    }

    @Test
    void aCommandNeedsItsGame() throws Exception {
        SampleJars.addOn("chess").write(bad);

        parlour.assertRefused("bad.jar", "\"chess\", which is not installed", "Add that game's jar");
    }

    @Test
    void aCommandThatDoesNotNameItsGameIsToldTheLine() throws Exception {
        SampleJars.jar().providing(Command.class, "Peek").write(bad);
        parlour.assertRefused("bad.jar", "\"Parlour-Extends: first\"");

        SampleJars.jar().providing(Command.class, "Peek").with("Pile").write(bad);
        parlour.assertRefused("bad.jar", "its own copy of p.Pile", "\"Parlour-Extends: first\"");
    }

    @Test
    void aBuiltInGameKeepsItsId() throws Exception {
        SampleJars.gameSaying("first", "impostor").write(parlour.plugin("a.jar"));

        parlour.assertRefused("a.jar", "already taken by " + root.resolve("games/first.jar"));
    }

    @Test
    void ofTwoPluginsWithOneIdTheFirstByNameWins() throws Exception {
        SampleJars.game("go").write(parlour.plugin("b.jar"));
        assertThat(parlour.ids()).contains("go");
        SampleJars.game("go").write(parlour.plugin("a.jar"));

        parlour.assertRefused("b.jar", "already taken by " + parlour.plugin("a.jar"));
    }

    @Test
    void aSpringBootJarIsToldWhatItIs() throws Exception {
        SampleJars.jar()
                .listing(Game.class, "Good")
                .text("BOOT-INF/classes/p/Good.class", "")
                .write(bad);
        parlour.assertRefused("bad.jar", "Spring Boot", "plain jar");
    }

    @Test
    void aZipIsToldToBeUnpacked() throws Exception {
        SampleJars.game("go").write(parlour.plugin("go.ZIP"));
        parlour.assertRefused("go.ZIP", "only jars are loaded", "Unpack it");
    }
}
