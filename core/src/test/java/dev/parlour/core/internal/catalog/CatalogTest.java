package dev.parlour.core.internal.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogTest {
    @Test
    void worldsAreSortedByOrderAndThenAsFound() {
        Catalog catalog = Catalog.of(
                List.of(game("go", "a.jar")),
                List.of(),
                List.of(world("go", "z", 5, "a.jar"), world("go", "y", 5, "b.jar"), world("go", "x", 1, "b.jar")),
                List.of());

        assertThat(catalog.game("GO").orElseThrow().worlds())
                .extracting(world -> world.info().id())
                .containsExactly("x", "z", "y");
    }

    @Test
    void theSecondGameWithAnIdIsLeftOutWithItsWorlds() {
        Catalog catalog = Catalog.of(
                List.of(game("go", "a.jar"), game("go", "b.jar")),
                List.of(),
                List.of(world("go", "x", 1, "b.jar")),
                List.of());

        assertThat(catalog.games()).singleElement().satisfies(game -> {
            assertThat(game.found().source()).isEqualTo("a.jar");
            assertThat(game.worlds()).isEmpty();
        });
        assertThat(catalog.problems())
                .singleElement()
                .asString()
                .startsWith("b.jar: The game id \"go\" is already taken by a.jar.");
    }

    @Test
    void aWorldWithoutItsGameIsAProblem() {
        Catalog catalog = Catalog.of(List.of(), List.of(), List.of(world("go", "x", 1, "b.jar")), List.of());

        assertThat(catalog.problems()).singleElement().asString().contains("b.jar", "\"go\", which is not installed");
    }

    @Test
    void aProviderThatReturnsNullIsNamed() {
        assertThatThrownBy(() -> FoundGame.of(mock(Game.class), "a.jar"))
                .hasMessageMatching("info\\(\\) of Game.* returned null.");
    }

    private static FoundGame game(String id, String source) {
        Game<?> game = mock(Game.class);
        when(game.info()).thenReturn(GameInfo.of(id, id, ""));
        return FoundGame.of(game, source);
    }

    private static FoundWorld world(String gameId, String id, int order, String source) {
        World world = mock(World.class);
        when(world.info()).thenReturn(WorldInfo.of(gameId, id, id, "").withOrder(order));
        return FoundWorld.of(world, source);
    }
}
