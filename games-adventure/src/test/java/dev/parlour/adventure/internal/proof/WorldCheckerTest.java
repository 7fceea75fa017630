package dev.parlour.adventure.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.AdventureGame;
import dev.parlour.adventure.internal.TestWorlds;
import dev.parlour.adventure.internal.rules.BruteForceSearch;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.Dice;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldCheckerTest {
    @Test
    void theCheckAgreesWithBruteForceOnSmallRandomWorlds() throws Exception {
        Set<String> outcomes = new HashSet<>();
        Dice dice = Dice.of(1);
        for (int round = 0; round < 400; round++) {
            String text = randomWorld(dice);
            BruteForceSearch truth = new BruteForceSearch(WorldReader.read(text));
            String report = report(text);
            if (truth.fewest < 0) {
                outcomes.add("unwinnable");
                assertThat(report).as(text).contains("ERROR: The goal can't be reached.");
                if (report.contains("One-way exits")) {
                    outcomes.add("kept apart");
                    assertThat(truth.state(listAfter(report, "strand the player in p\\d: ")))
                            .as(text)
                            .startsWith(report.replaceFirst("(?s).*strand the player in (p\\d).*", "$1 "));
                }
                continue;
            }
            List<String> walkthrough = listAfter(report, "A shortest walkthrough has \\d+ moves?: ");
            assertThat(walkthrough).as(text).hasSize(truth.fewest);
            assertThat(truth.state(walkthrough)).as(text).startsWith("p5 ");
            if (truth.winnable.size() == truth.states.size()) {
                outcomes.add("proved");
                assertThat(report).as(text).doesNotContain("ERROR");
            } else {
                outcomes.add("dead end");
                assertThat(truth.winnable)
                        .as(text)
                        .doesNotContain(truth.state(listAfter(report, "strand the player in p\\d: ")));
            }
        }

        assertThat(outcomes).hasSize(4);
    }

    @Test
    void aKeyBehindItsOwnDoorIsNamedWithWhatCannotBeReached() {
        assertThat(report("""
                start: hall
                goal: vault
                locations:
                  hall: {exits: {north: {to: vault, needs: key}}}
                  vault: {objects: key}
                objects: {key: {}}
                """)).isEqualTo("""
                WARNING: Places that can never be reached: vault.
                WARNING: Objects that can never be reached: key.
                ERROR: The goal can't be reached. The way north from hall needs "key", which is in vault, \
                behind that door. Move it to this side.""");
    }

    @Test
    void theCauseIsTracedFromTheGoalAndLeavesOtherLocksOut() {
        assertThat(errors("""
                start: hall
                goal: garden
                locations:
                  hall: {exits: {west: {to: closet, needs: pin}, north: {to: porch, needs: key}, down: cellar}}
                  closet:
                  porch: {exits: {north: garden}}
                  cellar: {dark: true, objects: key}
                  garden:
                objects: {key: , pin: }
                """))
                .containsExactly(
                        "The goal can't be reached. The way north from hall needs \"key\", which is in cellar, behind the way down from hall.",
                        "The way down from hall needs a light, and no object is one. Give an object \"light: true\".");
    }

    @Test
    void twoKeysBehindEachOthersDoorsAreBothNamed() {
        assertThat(errors("""
                start: hall
                goal: garden
                locations:
                  hall: {exits: {north: {to: porch, needs: red}, west: {to: study, hidden: blue}}}
                  porch: {objects: blue, exits: {north: garden}}
                  study: {objects: red}
                  garden:
                objects: {red: , blue: {name: blue book}}
                """))
                .containsExactly(
                        "The goal can't be reached. The way north from hall needs \"red\", which is in study, behind the way west from hall.",
                        "The way west from hall needs a look at \"blue book\", which is in porch, behind the way north from hall. Move it to this side.");
    }

    @Test
    void aKeyInAPlaceWithoutExitsIsNotSaidToBeBehindADoor() {
        assertThat(errors("""
                start: hall
                goal: garden
                locations: {hall: {exits: {north: {to: porch, needs: key}}}, porch: {exits: {north: garden}}, garden: , loft: {objects: key}}
                objects: {key: }
                """))
                .singleElement()
                .asString()
                .endsWith("which is in loft. No exits lead there, or only from the goal. Add one.");
    }

    @Test
    void aKeyDownAOneWayExitIsShownByTheMovesThatStrand() {
        assertThat(errors("""
                start: cliff
                goal: vault
                locations:
                  cliff: {exits: {east: {to: hall, oneway: true}}}
                  hall: {exits: {north: {to: vault, needs: key}, down: {to: pit, oneway: true}}}
                  pit: {objects: key}
                  vault:
                objects: {key: }
                """))
                .singleElement()
                .asString()
                .contains("One-way exits", "These moves strand the player in pit: east, down.");
    }

    @Test
    void aWorldThatStartsAtItsGoalGetsAWarning() {
        assertThat(report("{start: a, goal: a, locations: {a: }}"))
                .isEqualTo("WARNING: The start is the goal, so the game is won before the first move.");
    }

    @Test
    void aTwoWayWorldOfTenThousandPlacesAndAHundredLocksIsProved() {
        assertThat(report(grid())).contains("A shortest walkthrough has", "No state that can be reached");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "brass key",
                "key",
                "iron key",
                "in tray",
                "it",
                "all",
                "north",
                "bent, old key",
                "key?",
                "now and then key",
                "key to heaven"
            })
    void aWalkthroughCanBeTypedWhateverAThingIsCalled(String name) {
        String world = """
                start: a
                goal: b
                locations: {a: {objects: [spare, key], exits: {north: {to: b, hidden: key}}}, b: }
                objects: {key: {name: "%s"}, spare: {name: iron key}}
                """.formatted(name);
        Play play = GameKit.find("adventure").playText(world, 0);

        listAfter(report(world), "2 moves: ").forEach(play::send);

        assertThat(play.status()).isEqualTo(Status.WON);
    }

    private static String report(String text) {
        return new AdventureGame()
                .check(text).stream()
                        .map(finding -> finding.severity() + ": " + finding.message())
                        .collect(Collectors.joining("\n"));
    }

    private static List<String> errors(String text) {
        return report(text)
                .lines()
                .filter(line -> line.startsWith("ERROR: "))
                .map(line -> line.substring("ERROR: ".length()))
                .toList();
    }

    private static List<String> listAfter(String report, String lead) {
        return List.of(TestWorlds.commandsAfter(lead, report));
    }

    /** Each row's key opens the next row. */
    private static String grid() {
        StringBuilder text = new StringBuilder("start: p0-0\ngoal: p99-99\nlocations:\n");
        List<String> keys = new ArrayList<>();
        for (int row = 0; row < 100; row++) {
            keys.add("k" + row);
            for (int column = 0; column < 100; column++) {
                String south =
                        row == 99 || column > 0 ? "" : "south: {to: p" + (row + 1) + "-0" + ", needs: k" + row + "},";
                String east = column == 99 ? "" : "east: p" + row + "-" + (column + 1);
                String lock = row + column < 198 ? "" : ", needs: k99";
                text.append("  p" + row + "-" + column + ": {exits: {" + south + east + "}" + lock);
                text.append(column == 1 + row * 37 % 97 ? ", objects: k" + row + "}\n" : "}\n");
            }
        }
        return text + keys.stream().map(key -> key + ": {}").collect(Collectors.joining(", ", "objects: {", "}\n"));
    }

    private static String randomWorld(Dice dice) {
        List<String> locks = List.of(
                "",
                "",
                "",
                "",
                ", needs: a",
                ", needs: b",
                ", needs: [a, b]",
                ", word: w",
                ", hidden: sign",
                ", hidden: a");
        List<String> ways = List.of("north", "east", "northeast", "southeast", "up", "in");
        int[] homes = {dice.nextInt(6), dice.nextInt(6), dice.nextInt(6)};
        StringBuilder text =
                new StringBuilder("start: p0\ngoal: p5\nobjects: {a: {light: true}, b: {teaches: w}}\nlocations:\n");
        for (int place = 0; place < 6; place++) {
            List<String> exits = new ArrayList<>();
            for (int exit = 0; exit < 2; exit++) {
                // A place's own direction keeps the ways back from clashing.
                String way = exit == 0
                        ? ways.get(place)
                        : Direction.parse(ways.get(place))
                                .orElseThrow()
                                .opposite()
                                .word();
                exits.add(way + ": {to: p" + dice.nextInt(6) + ", oneway: " + (dice.nextInt(4) == 0) + dice.pick(locks)
                        + "}");
            }
            text.append(
                    "  p" + place + ": {exits: {" + String.join(", ", exits) + "}, dark: " + (dice.nextInt(8) == 0));
            text.append(", objects: [" + (homes[0] == place ? "a," : "") + (homes[1] == place ? "b" : "") + "]");
            text.append(homes[2] == place ? ", scenery: {sign: {}}}\n" : "}\n");
        }
        return text.toString();
    }
}
