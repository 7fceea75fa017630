package dev.parlour.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void inputLowersTheNameAndKeepsTheArguments() {
        Input input = Input.of("  GO\tNorth\u00A0 12 ");

        assertThat(input.name()).isEqualTo("go");
        assertThat(input.arguments()).containsExactly("North", "12");
        assertThat(input).hasToString("go North 12");
    }

    @Test
    void anArgumentThatIsNoWholeNumberIsEmpty() {
        Input input = Input.of("row -3 x 99999999999");

        assertThat(input.integer(0)).hasValue(-3);
        assertThat(input.integer(1)).isEmpty();
        assertThat(input.integer(2)).isEmpty();
        assertThat(input.integer(3)).isEmpty();
    }

    @Test
    void anIdCannotNameAnotherFolder() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GameInfo.of("../up", "Up", ""))
                .withMessageContaining("\"../up\" is not an id");
    }

    @Test
    void anEndingThatNoFileWouldHaveIsRefused() {
        GameInfo game = GameInfo.of("maze", "Maze", "");

        assertThat(game.withExtensions("maze", "maze.txt").extensions()).containsExactly("maze", "maze.txt");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.withExtensions(".maze"))
                .withMessageContaining("\".maze\" is not a valid file extension");
    }

    @Test
    void usageTakesOnlyWordsAndKeys() {
        Usage take = Usage.of("Take", "Pick up").withAliases("get").withArguments("THING");

        assertThat(take).hasToString("take, get THING");
        assertThatIllegalArgumentException().isThrownBy(() -> take.withAliases("pick up"));
        assertThatIllegalArgumentException().isThrownBy(() -> take.withKey("?", "take"));
    }
}
