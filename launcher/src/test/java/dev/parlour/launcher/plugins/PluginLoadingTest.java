package dev.parlour.launcher.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.AbstractModule;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.launcher.plugins.loading.Watchdog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

class PluginLoadingTest {
    @TempDir
    Path root;

    @AutoClose
    private TestInstallation parlour;

    @BeforeEach
    void install() throws IOException {
        parlour = new TestInstallation(root);
    }

    @Test
    void aPluginSeesTheJdkCoreAndSlf4jAndNothingElse() throws Exception {
        ClassLoader loader = parlour.game("first").found().game().getClass().getClassLoader();

        for (Class<?> shared : List.of(java.sql.Date.class, Game.class, Logger.class)) {
            assertThat(loader.loadClass(shared.getName())).isSameAs(shared);
        }
        for (Class<?> hidden :
                List.of(InstalledPlugins.class, AbstractModule.class, ch.qos.logback.classic.Level.class)) {
            assertThatThrownBy(() -> loader.loadClass(hidden.getName())).isInstanceOf(ClassNotFoundException.class);
        }
        assertThat(loader.getResource("META-INF/services/org.slf4j.spi.SLF4JServiceProvider"))
                .isNull();
    }

    @Test
    void bundledCopiesOfCoreAndSlf4jAreIgnoredAndTheContextLoaderIsTheJars() throws Exception {
        SampleJars.game("go", "ReportsContextLoader")
                .bundling(Game.class)
                .bundling(GameInfo.class)
                .bundling(LoggerFactory.class)
                .write(parlour.plugin("go.jar"));

        assertThat(parlour.game("go").info().title()).isEqualTo("own context: true");
    }

    @Test
    void twoJarsKeepTheirOwnVersionsOfALibrary() throws Exception {
        SampleJars.game("a", "UsesLibrary").manifest("Class-Path: library.jar").write(parlour.plugin("a.jar"));
        SampleJars.jar().with("Library").write(parlour.plugin("library.jar"));
        SampleJars.game("b", "UsesLibrary")
                .with("Library")
                .changing("Library", bytes -> bytes[new String(bytes, ISO_8859_1).indexOf("version-1") + 8] = '2')
                .write(parlour.plugin("b.jar"));

        assertThat(parlour.game("a").info().title()).isEqualTo("version-1");
        assertThat(parlour.game("b").info().title()).isEqualTo("version-2");
        assertThat(parlour.catalog().problems()).isEmpty();
    }

    @Test
    void aResourceMayHaveAnyName() throws Exception {
        SampleJars.game("go").text("art/a b+c%20#é?.svg", "picture").write(parlour.plugin("go.jar"));

        try (InputStream in = parlour.game("go")
                .found()
                .game()
                .getClass()
                .getClassLoader()
                .getResourceAsStream("art/a b+c%20#é?.svg")) {
            assertThat(in).hasContent("picture");
        }
    }

    @Test
    void anAddOnSeesItsGameButNotItsServices() throws Exception {
        SampleJars.addOn("go").write(parlour.plugin("a.jar"));
        SampleJars.gameSaying("go", "hi").write(parlour.plugin("z.jar"));

        assertThat(TestInstallation.reply(parlour.game("go"), "peek")).isEqualTo("I see 0");
        assertThat(parlour.game("go").commands())
                .extracting(found -> found.usage().name())
                .containsExactly("add", "peek");
        assertThat(parlour.game("first").commands()).hasSize(1);
        assertThat(parlour.catalog().problems()).isEmpty();
    }

    @Test
    void anAddOnThatShadesItsGameStillWorks() throws Exception {
        SampleJars.gameSaying("first", "copy")
                .providing(Command.class, "Peek")
                .manifest("Parlour-Extends: first")
                .write(parlour.plugin("a.jar"));

        assertThat(TestInstallation.reply(parlour.game("first"), "peek")).isEqualTo("I see 0");
        assertThat(parlour.game("first").commands()).hasSize(2);
        assertThat(parlour.catalog().problems()).isEmpty();
    }

    @Test
    void theRealTimerGivesUpOnACallThatNeverEnds() {
        assertThatThrownBy(() -> Watchdog.REAL_TIME.await(new CompletableFuture<>(), Duration.ZERO))
                .isInstanceOf(TimeoutException.class);
    }

    @Test
    void aFileReachedTwiceLoadsOnce() throws Exception {
        Path jar = SampleJars.game("go").write(parlour.plugin("go.jar"));
        try (TestInstallation twice = new TestInstallation(root, jar, root.resolve("games/../plugins"))) {

            assertThat(twice.ids()).containsExactly("first", "go");
            assertThat(twice.catalog().problems()).isEmpty();
        }
    }

    @Test
    void aFolderOfClassesLoadsAndReloads() throws Exception {
        Path classes = SampleJars.game("go").writeFolder(root.resolve("classes"));
        try (TestInstallation author = new TestInstallation(root, classes)) {
            assertThat(author.ids()).containsExactly("first", "go");

            Files.writeString(classes.resolve("id"), "renamed");
            assertThat(author.ids()).containsExactly("first", "renamed");
        }
    }

    @Test
    void aPathOnTheCommandLineMustExist() throws Exception {
        try (TestInstallation mistyped = new TestInstallation(root, parlour.plugin("typo"))) {
            mistyped.assertRefused("typo", "no such file or folder", "--plugins");
        }
    }

    @Test
    void withoutATemporaryFolderJarsAreReadInPlace() throws Exception {
        Files.delete(parlour.temp());

        assertThat(TestInstallation.reply(parlour.game("first"), "add")).isEqualTo("built in");
    }

    @Test
    void aCopyLeftByAKilledProcessIsDeleted() throws Exception {
        Files.setLastModifiedTime(Files.createFile(parlour.temp().resolve("parlour-copy-1")), FileTime.fromMillis(0));

        parlour.get(InstalledPlugins.class).copies().deleteLeftovers();

        assertThat(parlour.temp()).isEmptyDirectory();
    }

    @Test
    void worldFilesFollowTheOtherWorldsUnderIdsOfTheirOwn() throws Exception {
        SampleJars.worldFor("first").write(parlour.plugin("pack.jar"));
        Path folder = Files.createDirectories(root.resolve("worlds/first"));
        for (String name : List.of("My Level.TXT", "my-level.txt", "extra.txt", "notes.md", ".hidden.txt", "!!.txt")) {
            Files.writeString(folder.resolve(name), "");
        }

        assertThat(parlour.game("first").worlds())
                .extracting(world -> world.info().id())
                .containsExactly("extra", "world", "my-level", "extra-2", "my-level-2");
        assertThat(parlour.game("first").world("my-level").orElseThrow().world())
                .isInstanceOf(WorldFile.class);
    }

    @ParameterizedTest
    @CsvSource({"Café (2), cafe-2", "уровень, world", "_-a.b, a-b"})
    void anyNameMakesAnId(String stem, String id) {
        assertThat(WorldFiles.idOf(stem)).isEqualTo(id);
        assertThat(WorldFiles.idOf(stem.repeat(99))).matches("[a-z][a-z0-9_-]{0,53}");
    }

    @Test
    void aFolderOfWorldsNeedsItsGame() throws Exception {
        Files.writeString(Files.createDirectories(root.resolve("worlds/chess")).resolve("a.txt"), "");

        assertThat(parlour.catalog().problems())
                .singleElement()
                .asString()
                .contains("\"chess\", which is not installed");
    }

    @Test
    void aClassPathNeverLeadsFromACopyIntoTheSharedTemporaryFolder() throws Exception {
        SampleJars.jar().text("word", "another user's").write(parlour.temp().resolve("library.jar"));
        SampleJars.jar().text("word", "own").write(root.resolve("library.jar"));
        SampleJars.game("go")
                .providing(Command.class, "Add")
                .with("Late")
                .manifest("Class-Path: ../library.jar")
                .write(parlour.plugin("go.jar"));

        assertThat(TestInstallation.reply(parlour.game("go"), "add")).isEqualTo("own");
    }
}
