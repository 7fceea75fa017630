package dev.parlour.launcher.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Game;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JarInspectorTest {
    @TempDir
    Path root;

    @AutoClose
    private TestInstallation parlour;

    private Path jar;

    @BeforeEach
    void install() throws IOException {
        parlour = new TestInstallation(root);
        jar = root.resolve("target/go.jar");
    }

    @Test
    void anInstalledCopyIsNoClash() throws Exception {
        SampleJars.gameSaying("go", "installed").write(parlour.plugin("go.jar"));
        JarReport found = parlour.inspect(SampleJars.gameSaying("go", "checked")
                .manifest("Parlour-Api: 1")
                .write(jar));

        assertThat(found.summary()).isEqualTo("go.jar holds 1 game (go), 1 command and 0 worlds.");
        assertThat(found.games()).hasSize(1);
        assertThat(TestInstallation.reply(found.games().get(0), "add")).isEqualTo("checked");
        assertThat(found.problems()).isEmpty();
        assertThat(found.warnings()).isEmpty();
    }

    @Test
    void aBuiltInIdIsAClash() throws Exception {
        assertThat(parlour.inspect(SampleJars.game("first").write(jar)).problems())
                .singleElement()
                .asString()
                .contains("already taken");
    }

    @Test
    void anAddOnComesWithItsInstalledGameAndNoOtherAddOn() throws Exception {
        SampleJars.gameSaying("go", "hi").write(parlour.plugin("game.jar"));
        SampleJars.addOn("go").write(parlour.plugin("installed-copy.jar"));

        JarReport found = parlour.inspect(SampleJars.addOn("go").write(jar));

        assertThat(found.games())
                .singleElement()
                .satisfies(game -> assertThat(game.commands()).hasSize(2));
        assertThat(found.problems()).isEmpty();
        assertThat(parlour.inspect(SampleJars.worldFor("go").write(jar)).games())
                .singleElement()
                .satisfies(game -> assertThat(game.worlds()).hasSize(1));
    }

    @Test
    void aProviderInNoServicesFileIsAProblem() throws Exception {
        assertThat(parlour.inspect(SampleJars.game("go").with("Peek").write(jar))
                        .problems())
                .singleElement()
                .asString()
                .contains("p.Peek is a Command", "META-INF/services/dev.parlour.core.Command");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "services/dev.parlour.core.Game",
                "META-INF/dev.parlour.core.Game",
                "META-INF/services/Game",
                "META-INF/services/dev.parlour.Game",
                "META-INF/services/dev.parlour.core.game.txt"
            })
    void aMisplacedServicesFileIsNamed(String name) throws Exception {
        assertThat(parlour.inspect(SampleJars.jar()
                                .with("Base", "Good")
                                .text(name, "p.Good")
                                .write(jar))
                        .problems())
                .last()
                .asString()
                .contains(name + " looks like", "Move it to META-INF/services/dev.parlour.core.Game.");
    }

    @Test
    void aMissingLibraryIsAProblemEvenIfLoadingNeedsNone() throws Exception {
        assertThat(parlour.inspect(SampleJars.game("go")
                                .manifest("Class-Path: core-0.1.0.jar words.jar")
                                .write(jar))
                        .problems())
                .singleElement()
                .asString()
                .contains("words.jar");
    }

    @Test
    void bundledCoreIsOnlyAWarning() throws Exception {
        JarReport found = parlour.inspect(SampleJars.game("go")
                .manifest("Parlour-Api: 1")
                .bundling(Game.class)
                .write(jar));

        assertThat(found.problems()).isEmpty();
        assertThat(found.warnings()).singleElement().asString().contains("a copy of core", "provided");
    }

    @Test
    void aMissingFileHoldsNothing() {
        JarReport found = parlour.inspect(jar);

        assertThat(found.games()).isEmpty();
        assertThat(found.problems()).singleElement().asString().contains("There is no such file.");
    }
}
