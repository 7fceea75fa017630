package dev.parlour.launcher.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameNameTest {
    @ParameterizedTest
    @CsvSource({
        "mygame, mygame, Mygame, games.mygame",
        "my-game, my-game, My Game, games.my_game",
        "My Game, my-game, My Game, games.my_game",
        "2048, 2048, 2048, games._2048",
        "class, class, Class, games._class",
        "null, null, Null, games._null",
        "a--b_, a--b_, A B, games.a__b_",
        "work/snake/., snake, Snake, games.snake"
    })
    void aFolderGivesAnIdATitleAndAPackage(String folder, String id, String title, String javaPackage) throws Failure {
        GameName name = GameName.of(Path.of(folder));

        assertThat(name.id()).isEqualTo(id);
        assertThat(name.title()).isEqualTo(title);
        assertThat(name.javaPackage()).isEqualTo(javaPackage);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", ".hidden", "_game", "game!", "v1.2"})
    void aNameThatIsNoIdIsRefusedWithTheRule(String folder) {
        assertThatThrownBy(() -> GameName.of(Path.of(folder))).hasMessageContaining("a to z, 0 to 9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"original-sin", "hot-sources", "my-javadoc"})
    void aNameWhoseJarWouldBeSkippedIsRefused(String folder) {
        assertThatThrownBy(() -> GameName.of(Path.of(folder))).hasMessageContaining("would skip " + folder + ".jar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"con", "AUX", "work/lpt1"})
    void aNameThatWindowsTakesForADeviceIsRefused(String folder) {
        assertThatThrownBy(() -> GameName.of(Path.of(folder))).hasMessageContaining("for a device");
    }

    @Test
    void aNameThatHoldsTheTemplatesOwnIsFilledInOnce() throws Failure, IOException {
        assertThat(Template.files(GameName.of(Path.of("mygame-2")), "1")
                        .get("src/main/java/games/mygame_2/Lamplighter.java"))
                .contains("package games.mygame_2;", "GameInfo.of(\"mygame-2\", \"Mygame 2\",");
    }
}
