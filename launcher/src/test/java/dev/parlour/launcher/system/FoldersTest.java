package dev.parlour.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class FoldersTest {
    @Test
    void theOptionBeatsTheVariableWhichBeatsThePlatform() {
        Map<String, String> environment = Map.of("PARLOUR_HOME", "variable", "XDG_DATA_HOME", "data");

        assertThat(home("Linux", Path.of("option"), environment)).endsWithRaw(Path.of("option"));
        assertThat(home("Linux", null, environment)).endsWithRaw(Path.of("variable"));
    }

    @Test
    void eachPlatformHasItsUsualPlace() {
        Path data = Path.of("data").toAbsolutePath();
        assertThat(home("Linux", null, Map.of("XDG_DATA_HOME", data.toString())))
                .isEqualTo(data.resolve("parlour"));
        assertThat(home("Linux", null, Map.of("PARLOUR_HOME", ""))).endsWithRaw(Path.of("me/.local/share/parlour"));
        assertThat(home("Mac OS X", null, Map.of())).endsWithRaw(Path.of("me/Library/Application Support/Parlour"));
        assertThat(home("Windows 11", null, Map.of("APPDATA", "roaming"))).endsWithRaw(Path.of("roaming/Parlour"));
    }

    @Test
    void aRelativeXdgFolderIsIgnored() {
        assertThat(home("Linux", null, Map.of("XDG_DATA_HOME", "data")))
                .endsWithRaw(Path.of("me/.local/share/parlour"));
    }

    private static Path home(String system, Path option, Map<String, String> environment) {
        Properties properties = new Properties();
        properties.putAll(Map.of("os.name", system, "user.home", "me", "parlour.app", "app"));
        return Folders.of(Optional.ofNullable(option), environment, properties).home();
    }
}
