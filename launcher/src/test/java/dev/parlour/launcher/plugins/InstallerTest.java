package dev.parlour.launcher.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.Game;
import dev.parlour.launcher.plugins.install.Installer;
import dev.parlour.launcher.plugins.jar.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallerTest {
    @TempDir
    Path root;

    @AutoClose
    private TestInstallation parlour;

    private Installer installer;

    @BeforeEach
    void setUp() throws IOException {
        parlour = new TestInstallation(root);
        installer = parlour.get(Installer.class);
    }

    private String install(JarBuilder jar, String name) throws Exception {
        return installer.install(jar.write(root.resolve("downloads/" + name)), "");
    }

    @Test
    void newVersionReplacesTheOldUnderAnyNameAndKeepsIt() throws Exception {
        install(SampleJars.gameSaying("go", "old"), "go-1.jar");

        assertThat(install(SampleJars.gameSaying("go", "new"), "go-2.jar")).contains("parlour play go", "replaces");
        assertThat(TestInstallation.reply(parlour.game("go"), "add")).isEqualTo("new");
        assertThat(parlour.catalog().problems()).isEmpty();
        assertThat(root.resolve("removed/go-1.jar")).exists();
    }

    @Test
    void anotherGameWithTheSameFileNameStays() throws Exception {
        install(SampleJars.game("go"), "game.jar");
        install(SampleJars.game("chess"), "game.jar");

        assertThat(parlour.ids()).containsExactlyInAnyOrder("first", "go", "chess");
    }

    @Test
    void builtInGameIsNeitherReplacedNorUninstalled() {
        assertThatThrownBy(() -> install(SampleJars.game("first"), "mine.jar")).hasMessageContaining("already taken");
        assertThatThrownBy(() -> installer.uninstall("first")).hasMessageContaining("built in");
        assertThat(root.resolve("plugins")).isEmptyDirectory();
    }

    @Test
    void librariesComeAndGoWithTheirJar() throws Exception {
        JarBuilder game = SampleJars.game("go").manifest("Class-Path: lib/words.jar");
        assertThatThrownBy(() -> install(game, "go.jar")).hasMessageContaining("words.jar, which is missing");

        SampleJars.jar().text("words", "a").write(root.resolve("downloads/lib/words.jar"));
        install(game, "go.jar");
        assertThat(parlour.plugin("lib/words.jar")).exists();

        installer.uninstall("go");
        assertThat(parlour.ids()).containsExactly("first");
        assertThat(parlour.plugin("lib/words.jar")).doesNotExist();
    }

    @Test
    void worldThatSeveralGamesStartNeedsItsGameAndReplacesNoOther() throws Exception {
        install(SampleJars.game("go"), "go.jar");
        Path file = Files.writeString(root.resolve("hill.txt"), "one");
        assertThatThrownBy(() -> installer.install(file, "")).hasMessageContaining("--game first, --game go");

        assertThat(installer.install(file, "go")).endsWith("parlour play go hill");
        assertThat(installer.install(file, "go")).contains("already installed");
        assertThat(installer.install(Files.writeString(file, "two"), "go")).endsWith("parlour play go hill-2");

        installer.uninstall("hill");
        assertThat(root.resolve("removed/hill.txt")).hasContent("one");
        assertThat(root.resolve("worlds/go/hill-2.txt")).hasContent("two");
    }

    @Test
    void worldThatNeverStartsIsRejectedAndDoesNotBlockOtherGames() throws Exception {
        install(
                SampleJars.game("go", "HangsWhenStarted")
                        .text("hang-signal", parlour.hangSignal().toString()),
                "go.jar");
        Path file = Files.writeString(root.resolve("hill.txt"), "one");

        assertThatThrownBy(() -> installer.install(file, "go")).hasMessageContaining("did not start within 60 seconds");
        assertThat(root.resolve("worlds")).doesNotExist();
        assertThat(installer.install(file, "")).endsWith("parlour play first hill");
    }

    @Test
    void damagedJarDoesNotReplaceAWorkingVersion() throws Exception {
        install(SampleJars.gameSaying("go", "old"), "go.jar");
        Path jar = SampleJars.gameSaying("go", "new").write(root.resolve("downloads/go.jar"));
        byte[] bytes = Files.readAllBytes(jar);
        // This class is first loaded during a game. Its compressed data follows its name.
        bytes[new String(bytes, ISO_8859_1).indexOf("p/Late.class") + 100] ^= 1;
        Files.write(jar, bytes);

        assertThatThrownBy(() -> installer.install(jar, "")).hasMessageContaining("go.jar is damaged");
        assertThat(TestInstallation.reply(parlour.game("go"), "add")).isEqualTo("old");
    }

    @Test
    void jarWithAHugeServicesFileIsRejected() {
        JarBuilder jar = SampleJars.game("go").file(PluginJar.servicesFile(Game.class), new byte[(16 << 20) + 1]);

        assertThatThrownBy(() -> install(jar, "go.jar")).hasMessageContaining("is larger than 16 MB");
        assertThat(root.resolve("plugins")).isEmptyDirectory();
    }

    @Test
    void noFileOrFolderIsNamedAfterADevice() throws Exception {
        install(SampleJars.game("con"), ".aux.jar");

        assertThat(installer.installUploadedWorld("NUL .v2.txt", "text".getBytes(UTF_8), "con"))
                .endsWith("parlour play con nul-v2");
        assertThat(parlour.plugin("_aux.jar")).exists();
        assertThat(root.resolve("worlds/_con/_NUL .v2.txt")).hasContent("text");
        assertThat(parlour.catalog().problems()).isEmpty();
    }

    @Test
    void uploadIsNeverCodeAndStaysInItsFolder() throws Exception {
        byte[] jar = Files.readAllBytes(SampleJars.game("go").write(root.resolve("go.jar")));
        assertThatThrownBy(() -> installer.installUploadedWorld("go.txt", jar, "first"))
                .hasMessageEndingWith("parlour install \"go.txt\"");

        installer.installUploadedWorld("../../plugins/a.txt", "text".getBytes(UTF_8), "first");
        assertThat(root.resolve("worlds/first/plugins-a.txt")).exists();
        assertThat(root.resolve("plugins")).isEmptyDirectory();
    }
}
