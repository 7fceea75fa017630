package dev.parlour.simcity.internal.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.parlour.core.Choice;
import dev.parlour.core.Reply;
import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Tool;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.space.Kind;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxPlayTest {
    private static Scene scene(City city) {
        return (Scene) city.view().panels().get(0);
    }

    @Test
    void thePlainViewIsAMapWithALegendAndFacts() throws Exception {
        assertThat(TestPlays.demo().view().text())
                .contains("= road", "# building", "* tree", "c car", "t truck", "P plane")
                .contains("Items: 7 roads, 8 buildings, 7 trees, 3 cars, 2 trucks, 2 planes");
    }

    @Test
    void theSceneGivesWhatIsInARegionFacingAlongItsLongerSide() throws Exception {
        Scene scene = scene(TestPlays.demo());

        assertThat(scene.within(Region.of(51, -1e9, 2, 1e9 + 2), 1))
                .extracting(Instance::id, Instance::x, Instance::y, Instance::length, Instance::heading)
                .containsExactly(tuple(2L, 55.0, 20.0, 40.0, 90.0));
        assertThat(scene.within(Region.of(5000, 0, 10, 10), 1)).isEmpty();
    }

    @Test
    void theMapFollowsItemsFarFromTheOrigin() throws Exception {
        City city = TestPlays.empty();
        TestPlays.type(city, "add tree 995 995 5 5 5");

        assertThat(scene(city).focus()).isEqualTo(Region.of(840, 900, 160, 100));
    }

    @Test
    void everyToolSendsACommandThatWorks() throws Exception {
        for (Tool tool : scene(TestPlays.empty()).tools()) {
            City city = TestPlays.GAME.start("space 500 500 100\nadd road 0 0 100 10\nadd car 50 0", 0);
            double y = Set.of("Car", "Truck", "Move").contains(tool.name()) ? 3 : 33;
            String line = tool.command(12, y, 41, y, OptionalLong.of(2)).orElseThrow();

            assertThat(TestPlays.type(city, line).kind()).as(line).isNotEqualTo(Reply.Kind.REFUSED);
        }
    }

    @Test
    void aNewPlayerCanTakeEverySuggestionInTurn() throws Exception {
        City city = TestPlays.empty();
        for (int number = 0; number < 9; number++) {
            Choice choice = city.choices().get(number);

            assertThat(TestPlays.type(city, choice.command()).kind())
                    .as(choice.label())
                    .isNotEqualTo(Reply.Kind.REFUSED);
        }
        assertThat(Kind.values()).allMatch(kind -> city.space().count(kind) == 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            space 100 100 50                  | 3 | A car needs a road. Lay a road first.
            space 100 100 50                  | 4 | A truck needs a road. Lay a road first.
            space 100 100 50                  | 6 | There is nothing to drive. Add a car or a truck first.
            space 100 100 50                  | 7 | There is nothing to fly. Add a plane first.
            space 100 100 50;add plane 0 0 45 | 7 | The newest plane is at the top of the space already.
            space 1 1 1                       | 2 | The menu finds no room for a tree. Place one with its tool, or type where.
            """)
    void anUnavailableChoiceAnswersWithItsReason(String world, int index, String reason) throws Exception {
        City city = TestPlays.GAME.start(world.replace(';', '\n'), 0);

        assertThat(TestPlays.type(city, city.choices().get(index).command()).messages())
                .containsExactly(reason);
    }

    @Test
    void theDemoLeavesRoomForEverySuggestion() throws Exception {
        assertThat(TestPlays.demo().choices()).allMatch(Choice::isAvailable);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "space 1000 1000 500",
                "space 70.5 45.25 30",
                "space 0.001 0.001 0.001",
                "space 1e6 1e6 1e6\nadd road 999900 999997 100 3\nadd road 999999.5 0 0.5 0.7"
            })
    void aSuggestionIsAvailableExactlyWhenTheRulesAcceptIt(String world) throws Exception {
        City city = TestPlays.GAME.start(world, 0);
        Random random = new Random(world.length());
        for (int step = 0; step < 150; step++) {
            Choice choice = city.choices().get(random.nextInt(9));

            assertThat(TestPlays.type(city, choice.command()).kind() != Reply.Kind.REFUSED)
                    .as(choice.toString())
                    .isEqualTo(choice.isAvailable());
        }
        assertThat(city.view().text()).contains("Legend");
    }
}
