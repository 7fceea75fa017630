package dev.parlour.launcher.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.GameEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PluginReloadingTest {
    @TempDir
    Path root;

    private PluginLeases leases;

    @AutoClose
    private TestInstallation parlour;

    private Path jar;

    @BeforeEach
    void install() throws IOException {
        parlour = new TestInstallation(root);
        leases = parlour.get(PluginLeases.class);
        jar = parlour.plugin("go.jar");
    }

    @Test
    void aJarArrivesChangesAndGoesAndItsOldLoadersClose() throws Exception {
        GameEntry first = parlour.game("first");
        SampleJars.gameSaying("go", "old").write(jar);
        GameEntry old = parlour.game("go");
        assertThat(TestInstallation.isOpen(old)).isTrue();

        SampleJars.gameSaying("go", "new").write(jar);
        GameEntry fresh = parlour.game("go");
        assertThat(TestInstallation.reply(fresh, "add")).isEqualTo("new");
        assertThat(TestInstallation.isOpen(old)).isFalse();

        Files.delete(jar);
        assertThat(parlour.ids()).containsExactly("first");
        assertThat(TestInstallation.isOpen(fresh)).isFalse();
        assertThat(parlour.game("first").found()).isSameAs(first.found());
    }

    @Test
    void addOnsFollowTheirGame() throws Exception {
        SampleJars.addOn("go").write(parlour.plugin("add-on.jar"));
        SampleJars.game("go").write(jar);
        GameEntry old = parlour.game("go");

        SampleJars.game("go").write(jar);
        assertThat(TestInstallation.reply(parlour.game("go"), "peek")).isEqualTo("I see 0");
        assertThat(TestInstallation.isOpen(old)).isFalse();

        Files.delete(jar);
        parlour.assertRefused("add-on.jar", "not installed");

        SampleJars.game("go").write(jar);
        assertThat(TestInstallation.reply(parlour.game("go"), "peek")).isEqualTo("I see 0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGameInPlayOutlivesItsJarSmallOrLarge(boolean large) throws Exception {
        padded(SampleJars.gameSaying("go", "old"), large).write(jar);
        Path addOn = SampleJars.addOn("go").write(parlour.plugin("add-on.jar"));
        GameEntry playing = parlour.game("go");
        PluginLease one = leases.hold(playing);
        PluginLease other = leases.hold(playing);

        Files.writeString(jar, "half a jar");
        assertThat(parlour.ids()).containsExactly("first");
        Files.delete(jar);
        Files.delete(addOn);
        assertThat(parlour.catalog().problems()).isEmpty();
        one.close();
        one.close();

        assertThat(TestInstallation.reply(playing, "add")).isEqualTo("old");
        assertThat(TestInstallation.reply(playing, "peek")).isEqualTo("I see 0");
        other.close();
        assertThat(TestInstallation.isOpen(playing)).isFalse();
        assertThat(parlour.temp().toFile().list())
                .as("the built-in game's copy")
                .hasSize(1);
    }

    @Test
    void aPlayHoldsNoOtherGamesJar() throws Exception {
        SampleJars.gameSaying("go", "old").write(jar);
        GameEntry old = parlour.game("go");
        PluginLease lease = leases.hold(parlour.game("first"));

        Files.delete(jar);

        assertThat(parlour.ids()).containsExactly("first");
        assertThat(TestInstallation.isOpen(old)).isFalse();
        lease.close();
    }

    @Test
    void aGameEntryThatWasReplacedCanNoLongerBeHeld() throws Exception {
        SampleJars.game("go").write(jar);
        GameEntry old = parlour.game("go");
        Files.delete(jar);
        assertThat(parlour.ids()).containsExactly("first");

        assertThatThrownBy(() -> leases.hold(old))
                .isInstanceOf(GameFault.class)
                .hasMessageContaining("go.jar has just changed");
    }

    @Test
    void aLargeJarThatChangedBeforeItsFirstPlayIsNotReadHalfOldHalfNew() throws Exception {
        padded(SampleJars.gameSaying("go", "old"), true).write(jar);
        GameEntry old = parlour.game("go");
        SampleJars.gameSaying("go", "new").write(jar);

        assertThat(TestInstallation.reply(old, "add")).isEqualTo("old");
    }

    @Test
    void closingLetsGoOfEveryJarAndCopyOnceItsPlayHasEnded() throws Exception {
        GameEntry playing = parlour.game("first");
        PluginLease lease = leases.hold(playing);
        GameEntry inspected = parlour.inspect(SampleJars.game("go").write(root.resolve("go.jar")))
                .games()
                .get(0);

        parlour.get(InstalledPlugins.class).close();

        assertThat(TestInstallation.isOpen(inspected)).isFalse();
        assertThat(TestInstallation.isOpen(playing)).isTrue();
        lease.close();
        assertThat(TestInstallation.isOpen(playing)).isFalse();
        assertThat(parlour.temp()).isEmptyDirectory();
    }

    @Test
    void threadsThatAskAtOnceShareOneLoading() throws Exception {
        SampleJars.game("go").write(jar);
        ExecutorService threads = Executors.newFixedThreadPool(8);
        Callable<FoundGame> ask = () -> parlour.game("go").found();
        try {
            for (Future<FoundGame> answer : threads.invokeAll(Collections.nCopies(32, ask))) {
                assertThat(answer.get()).isSameAs(parlour.game("go").found());
            }
        } finally {
            threads.shutdown();
        }
    }

    private static JarBuilder padded(JarBuilder game, boolean large) {
        byte[] noise = new byte[large ? (4 << 20) + 1 : 0];
        new Random(1).nextBytes(noise);
        return game.file("noise", noise);
    }
}
