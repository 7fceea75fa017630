package dev.parlour.simcity.internal.worldfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.SimCityGame;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.space.Car;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.SolidSize;
import dev.parlour.simcity.space.Vehicle;
import java.util.Comparator;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldFileTest {
    @Test
    void aTitleIsReadFromACommentThatUsesSpacesOrTabs() {
        assertThat(new SimCityGame().title("# title:Mill\nspace 9 9 9")).contains("Mill");
        assertThat(new SimCityGame().title("#\ttitle:Mill\nspace 9 9 9")).contains("Mill");
    }

    @Test
    void theGameAndItsWorldsAreFoundWithTheGuidedOneFirst() throws Exception {
        assertThat(ServiceLoader.load(Game.class)
                        .findFirst()
                        .orElseThrow()
                        .info()
                        .id())
                .isEqualTo("simcity");
        assertThat(ServiceLoader.load(World.class).stream()
                        .map(world -> world.get().info())
                        .sorted(Comparator.comparingInt(WorldInfo::order))
                        .map(WorldInfo::id))
                .containsExactly(
                        "first-town",
                        "valley",
                        "boom",
                        "jam",
                        "smog",
                        "bridges",
                        "airlift",
                        "metropolis",
                        "empty",
                        "demo");
        assertThat(TestPlays.empty().space().size()).isEqualTo(new SolidSize(1000, 1000, 500));
    }

    @Test
    void aRefusedLineIsReportedAndLoadingGoesOn() throws InvalidWorldException {
        String text =
                "# Mine\n\nSPACE\t50  50 9\nadd road 0 0 9 9 # first\nadd tree 1 1 1 1 1\nadd road 0 9 0 1\nadd car 0 0";
        City city = TestPlays.GAME.start(text, 0);

        assertThat(city.space().items().get(2)).isInstanceOf(Car.class);
        assertThat(city.intro().get(0)).startsWith("Line 5, not added").contains("road 1");
        assertThat(TestPlays.GAME.check(text)).extracting(Finding::line).containsExactly(5, 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                  | 0 | empty
            add road 0 0 1 1                    | 1 | starts with the line
            ;space 10 10                        | 2 | HEIGHT is missing
            space 10 0 10                       | 1 | depth cannot be 0
            space 9 9 9;space 9 9 9             | 2 | one space line
            space 9 9 9;;ad road 0 0 1 1        | 3 | Did you mean "add"?
            space 9 9 9;road 0 0 0 10           | 2 | "road" needs a town. Put "town MONEY"
            space 9 9 9;add road 0 0 -1 wide    | 2 | DEPTH must be a number
            """)
    void aMalformedLineIsAnErrorWithItsNumber(String lines, int number, String cause) {
        assertThatThrownBy(() -> TestPlays.GAME.start(lines.replace(';', '\n'), 0))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        InvalidWorldException.class, e -> assertThat(e.line()).isEqualTo(number));
    }

    @Test
    void everyLimitIsNamedWhenItIsPassed() throws InvalidWorldException {
        String town = "space 10 10 120\ntown 5\n";

        assertThat(TestPlays.GAME.start(town + "tick 11999\ntick", 0).view().text())
                .contains("Day: 101");
        assertThatThrownBy(() -> TestPlays.GAME.start(town + "tick\ntick 12000", 0))
                .hasMessageContaining("12000 ticks");
        assertThatThrownBy(() -> TestPlays.GAME.start(town + "tick\ntick 1e30", 0))
                .hasMessageContaining("12000 ticks");
        assertThatThrownBy(() -> TestPlays.GAME.start(town + "\n".repeat(1_999_999), 0))
                .hasMessageContaining("2000000 lines");
        assertThatThrownBy(() -> TestPlays.GAME.start(town + "#".repeat(10_001), 0))
                .hasMessageContaining("10000 characters");
        assertThatThrownBy(() -> TestPlays.GAME.start("space 10010 10 120\ntown 5", 0))
                .hasMessageContaining("10000 m");
    }

    @Test
    void aSandboxLineInATownIsRefusedAndLoadingGoesOn() throws InvalidWorldException {
        String text = "space 90 90 120\ntown 5\nadd tree 0 0 1 1 1\npark 0 0\nremove 1\ninfo 1";
        City town = TestPlays.GAME.start(text, 0);

        assertThat(TestPlays.GAME.check(text).get(0).toString())
                .startsWith("WARNING at line 3")
                .contains("A town is built with road");
        assertThat(TestPlays.GAME.check(text)).extracting(Finding::line).containsExactly(3, 5);
        assertThat(town.intro().get(0)).contains("tree 1 at 0, 0, 0; size 10 × 10 × 9 m");
    }

    @Test
    void aFloodOfRefusalsIsCutShortAndCounted() throws InvalidWorldException {
        String text = "space 9 9 9\n" + "add car 0 0\n".repeat(250);

        assertThat(TestPlays.GAME.start(text, 0).intro())
                .contains("50 more reports are left out. Lines refused in all: 250.");
        assertThat(TestPlays.GAME.check(text)).hasSize(201);
    }

    @Test
    void theDemoCarriesOutTheTestingSteps() throws Exception {
        City city = TestPlays.demo();
        String intro = String.join("\n", city.intro());

        assertThat(Kind.values()).allMatch(kind -> city.space().count(kind) >= 2);
        assertThat(intro)
                .containsSubsequence("car 23 at 5, 46", "not added", "would overlap", "Moved", "car 23 at 90, 46");
        assertThat(city.space().items().values())
                .allSatisfy(item -> assertThat(intro).contains(item.toString()))
                .filteredOn(Vehicle.class::isInstance)
                .allSatisfy(item -> assertThat(intro).contains("Moved " + item.getKind() + " " + item.getId() + " "));
        assertThat(TestPlays.GAME.check(new BuiltInWorlds.Demo().text(0))).hasSize(9);
    }
}
