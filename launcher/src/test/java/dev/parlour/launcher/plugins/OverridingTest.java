package dev.parlour.launcher.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverridingTest {
    @TempDir
    Path root;

    @Test
    void aGivenGameSilentlyOverridesItsInstalledCopy() throws Exception {
        Path given = SampleJars.gameSaying("go", "new").write(root.resolve("new.jar"));
        try (TestInstallation parlour = new TestInstallation(root, given)) {
            SampleJars.gameSaying("go", "old").write(parlour.plugin("go.jar"));
            SampleJars.gameSaying("other", "other").write(parlour.plugin("other.jar"));

            assertThat(parlour.catalog().problems()).isEmpty();
            assertThat(parlour.ids()).containsExactlyInAnyOrder("first", "go", "other");
            assertThat(TestInstallation.reply(parlour.game("go"), "add")).isEqualTo("new");
        }
    }

    @Test
    void aGivenAddOnSilentlyOverridesItsInstalledCopy() throws Exception {
        Path given = SampleJars.addOn("first").write(root.resolve("new.jar"));
        try (TestInstallation parlour = new TestInstallation(root, given)) {
            Path installed = SampleJars.addOn("first").write(parlour.plugin("old.jar"));

            assertThat(parlour.catalog().problems()).isEmpty();
            assertThat(parlour.game("first").commands())
                    .extracting(command -> command.source())
                    .contains(given.toString())
                    .doesNotContain(installed.toString());
        }
    }

    @Test
    void aGivenGameStillCannotReplaceABuiltInOne() throws Exception {
        try (TestInstallation parlour =
                new TestInstallation(root, SampleJars.gameSaying("first", "new").write(root.resolve("new.jar")))) {

            assertThat(parlour.catalog().problems()).singleElement().asString().contains("already taken");
            assertThat(TestInstallation.reply(parlour.game("first"), "add")).isEqualTo("built in");
        }
    }
}
