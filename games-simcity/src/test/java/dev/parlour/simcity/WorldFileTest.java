package dev.parlour.simcity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.simcity.space.Car;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.SolidSize;
import dev.parlour.simcity.space.Vehicle;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldFileTest {
    @Test
    void theGameAndItsWorldsAreFoundWithTheGuidedOneFirst() throws InvalidWorldException {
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
                .containsExactly("first-town", "valley", "boom", "jam", "smog", "metropolis", "empty", "demo");
        assertThat(Play.empty().space().size()).isEqualTo(new SolidSize(1000, 1000, 500));
    }

    @Test
    void aRefusedLineIsReportedAndLoadingGoesOn() throws InvalidWorldException {
        String text =
                "# Mine\n\nSPACE\t50  50 9\nadd road 0 0 9 9 # first\nadd tree 1 1 1 1 1\nadd road 0 9 0 1\nadd car 0 0";
        City city = Play.GAME.start(text, 0);

        assertThat(city.space().items().get(2)).isInstanceOf(Car.class);
        assertThat(city.intro().get(0)).startsWith("Line 5, not added").contains("road 1");
        assertThat(Play.GAME.check(text)).extracting(Finding::line).containsExactly(5, 6);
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
        assertThatThrownBy(() -> Play.GAME.start(lines.replace(';', '\n'), 0))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        InvalidWorldException.class, e -> assertThat(e.line()).isEqualTo(number));
    }

    @Test
    void everyLimitIsNamedWhenItIsPassed() throws InvalidWorldException {
        String town = "space 10 10 120\ntown 5\n";

        assertThat(Play.GAME.start(town + "tick 11999\ntick", 0).view().text()).contains("Day: 101");
        assertThatThrownBy(() -> Play.GAME.start(town + "tick\ntick 12000", 0)).hasMessageContaining("12000 ticks");
        assertThatThrownBy(() -> Play.GAME.start(town + "tick\ntick 1e30", 0)).hasMessageContaining("12000 ticks");
        assertThatThrownBy(() -> Play.GAME.start(town + "\n".repeat(1_999_999), 0))
                .hasMessageContaining("2000000 lines");
        assertThatThrownBy(() -> Play.GAME.start(town + "#".repeat(10_001), 0))
                .hasMessageContaining("10000 characters");
        assertThatThrownBy(() -> Play.GAME.start("space 10010 10 120\ntown 5", 0))
                .hasMessageContaining("10000 m");
    }

    @Test
    void aFloodOfRefusalsIsCutShortAndCounted() throws InvalidWorldException {
        String text = "space 9 9 9\n" + "add car 0 0\n".repeat(250);

        assertThat(Play.GAME.start(text, 0).intro())
                .contains("50 more reports are left out. Lines refused in all: 250.");
        assertThat(Play.GAME.check(text)).hasSize(201);
    }

    @Test
    void theDemoCarriesOutTheTestingSteps() throws Exception {
        City city = Play.demo();
        String intro = String.join("\n", city.intro());

        assertThat(Kind.values()).allMatch(kind -> city.space().count(kind) >= 2);
        assertThat(intro)
                .containsSubsequence("car 23 at 5, 46", "not added", "would overlap", "Moved", "car 23 at 90, 46");
        assertThat(city.space().items().values())
                .allSatisfy(item -> assertThat(intro).contains(item.toString()))
                .filteredOn(Vehicle.class::isInstance)
                .allSatisfy(item -> assertThat(intro).contains("Moved " + item.getKind() + " " + item.getId() + " "));
        assertThat(Play.GAME.check(new SimCity.Demo().text(0))).hasSize(9);
    }

    @Test
    void theDriverCarriesOutTheTestingSteps() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new Driver(new PrintStream(bytes, true, UTF_8)).run();

        assertThat(bytes.toString(UTF_8))
                .containsSubsequence(
                        "1. The items",
                        "car 8 at 5, 46; size 4 × 2 m = 8 m²; cost 200",
                        "2. Not added",
                        "would overlap building 5",
                        "3. Moving",
                        "car 8 moved",
                        "car 9 moved",
                        "truck 10 moved",
                        "No road leads",
                        "truck 11 moved",
                        "plane 12 moved from 10, 10, 20 to 10, 10, 80",
                        "plane 13 moved",
                        "4. The items afterwards",
                        "car 8 at 90, 46");
    }
}
