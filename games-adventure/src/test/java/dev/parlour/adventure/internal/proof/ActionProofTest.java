package dev.parlour.adventure.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.AdventureGame;
import dev.parlour.adventure.internal.TestWorlds;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.BruteForceSearch;
import dev.parlour.adventure.internal.rules.Hints;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.Dice;
import dev.parlour.core.Finding;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ActionProofTest {
    private static final List<String> OBJECTS = List.of("a", "b", "c", "d");
    private static final List<String> WAYS = List.of("north", "east", "northeast", "southeast", "up");
    private static final int ACTIONS = 4;
    private static final String STRANDS = "strand the player in p\\d: ";
    private static final String TOLL = """
            start: hut
            goal: cross
            locations:
              hut: {objects: coin, scenery: {well: }, exits: {east: jetty}}
              jetty: {scenery: {ferryman: }}
            objects: {coin: }
            actions:
              wish: {verbs: [toss], target: well, spends: coin}
              pay: {verbs: [pay], target: ferryman, spends: coin}
              cross: {verbs: [board], at: jetty, after: pay}
            """;

    @Test
    void theCheckAgreesWithBruteForceOnRandomWorldsAndItsMovesCanBePlayed() throws Exception {
        Set<String> outcomes = new HashSet<>();
        Dice dice = Dice.of(1);
        GameKit kit = GameKit.find("adventure");
        for (int round = 0; round < 500; round++) {
            String text = randomWorld(dice);
            BruteForceSearch truth = new BruteForceSearch(WorldReader.read(text));
            String report = report(text);
            if (truth.fewest < 0) {
                outcomes.add("unwinnable");
                assertThat(report).as(text).contains("The goal can't be reached.");
                continue;
            }
            String[] walkthrough = TestWorlds.commandsAfter("A shortest walkthrough has \\d+ moves?: ", report);
            Play won = kit.playText(text, 0);
            assertThat(won.transcript(walkthrough))
                    .as(text)
                    .doesNotContain("There is no way back, and the goal can no lon");
            assertThat(walkthrough).as(text).hasSize(truth.fewest);
            assertThat(won.status()).as(text + report).isEqualTo(Status.WON);
            if (truth.winnable.size() == truth.states.size()) {
                outcomes.add("proved");
                assertThat(report).as(text).contains("No state that can be reached is a dead end.");
            } else {
                outcomes.add("dead end");
                Play lost = kit.playText(text, 0);
                String story = lost.transcript(TestWorlds.commandsAfter(STRANDS, report));
                String state =
                        BruteForceSearch.key(lost.state(AdventurePlay.class).progress());
                assertThat(truth.states).as(text).contains(state);
                assertThat(truth.winnable).as(text + report).doesNotContain(state);
                assertThat(story).as(text).containsOnlyOnce("There is no way back, and the goal can no lon");
            }
        }

        assertThat(outcomes).hasSize(3);
    }

    @Test
    void spendingWhatIsNeededLaterIsADeadEnd() {
        assertThat(report(TOLL))
                .contains("3 moves: east, use coin on ferryman, board")
                .contains("These moves strand the player in hut: use coin on well.");
    }

    @Test
    void anUnreachableGoalIsTracedThroughActions() {
        assertThat(report(TOLL.replace("objects: coin, ", "")))
                .contains(
                        "Actions that can never be reached: wish, pay, cross.",
                        "The action \"cross\" needs the action \"pay\", which can never be done.",
                        "The action \"pay\" needs \"coin\", which is nowhere.");
    }

    @Test
    void hintsKnowActions() throws Exception {
        AdventurePlay play = TestWorlds.play(TOLL, "east");

        assertThat(Hints.give(play).messages().get(0)).startsWith("Something that you carry would be of use here.");
        assertThat(Hints.give(play).messages()).containsExactly("Use the coin on the ferryman.");
    }

    @Test
    void secondPostIsProvedWithoutAWarning() throws Exception {
        assertThat(new AdventureGame().check(TestWorlds.secondPostText()))
                .extracting(Finding::message)
                .satisfiesExactly(
                        way -> assertThat(way)
                                .startsWith("The goal can be reached. A shortest walkthrough has 62 moves")
                                .contains("give letter to Magnus"),
                        proof -> assertThat(proof).isEqualTo("No state that can be reached is a dead end."));
    }

    @Test
    void hintsAloneWinSecondPostInTheFewestMoves() {
        Play play = GameKit.find("adventure").play("second-post", 0);
        List<String> last = List.of();
        for (int move = 0; move < 62; move++) {
            play.send("hint");
            last = play.send(play.send("hint").messages().get(0)).messages();
        }

        assertThat(play.status()).isEqualTo(Status.WON);
        assertThat(last).endsWith("Nobody could have done it in fewer.");
    }

    private static String report(String text) {
        return new AdventureGame().check(text).stream().map(Finding::message).collect(Collectors.joining("\n"));
    }

    /** The objects a, b and c lie somewhere, and d can only be given. */
    private static String randomWorld(Dice dice) {
        int[] homes = {dice.nextInt(4), dice.nextInt(4), dice.nextInt(5), dice.nextInt(4)};
        StringBuilder text = new StringBuilder("start: p0\ngoal: " + (dice.nextInt(2) == 0 ? "p4" : "t0")
                + "\nobjects: {a: {light: true}, b: {teaches: w}, c: {light: true}, d: {}}\nlocations:\n");
        for (int place = 0; place < WAYS.size(); place++) {
            String way = WAYS.get(place);
            String other = Direction.parse(way).orElseThrow().opposite().word();
            int here = place;
            text.append("  p%d: {exits: {%s: %s, %s: %s}, dark: %s, objects: %s%s}\n"
                    .formatted(
                            place,
                            way,
                            randomExit(dice, (place + 1) % WAYS.size()),
                            other,
                            randomExit(dice, dice.nextInt(4)),
                            dice.nextInt(8) == 0,
                            IntStream.range(0, 3)
                                    .filter(object -> homes[object] == here)
                                    .mapToObj(OBJECTS::get)
                                    .toList(),
                            homes[3] == place ? ", scenery: {sign: {}}" : ""));
        }
        text.append("actions:\n");
        for (int action = 0; action < ACTIONS; action++) {
            text.append("  t" + action + ": {verbs: [" + dice.pick(List.of("rub", "wave", "use", "w")) + "]")
                    .append(sometimes(dice, 3, "target", dice.pick(List.of("sign", "sign", "a", "d"))))
                    .append(sometimes(dice, 3, "at", "p" + dice.nextInt(4)))
                    .append(sometimes(dice, 4, "needs", dice.pick(OBJECTS)))
                    .append(sometimes(dice, 2, "spends", dice.pick(OBJECTS)))
                    .append(sometimes(dice, 3, "gives", "d"))
                    .append(sometimes(dice, 4, "after", "t" + dice.nextInt(ACTIONS)))
                    .append(sometimes(dice, 5, "before", "t" + dice.nextInt(ACTIONS)))
                    .append(sometimes(dice, 4, "leads", "p" + dice.nextInt(5)))
                    .append(sometimes(dice, 3, "repeat", "true"))
                    .append("}\n");
        }
        return text.toString();
    }

    private static String randomExit(Dice dice, int to) {
        return "{to: p" + to
                + sometimes(dice, 6, "oneway", "true")
                + sometimes(dice, 6, "needs", dice.pick(OBJECTS))
                + sometimes(dice, 7, "without", dice.pick(OBJECTS))
                + sometimes(dice, 6, "after", "t" + dice.nextInt(ACTIONS))
                + sometimes(dice, 7, "before", "t" + dice.nextInt(ACTIONS))
                + sometimes(dice, 15, "word", "w")
                + sometimes(dice, 15, "hidden", dice.pick(List.of("a", "sign")))
                + "}";
    }

    private static String sometimes(Dice dice, int oneIn, String key, String value) {
        return dice.nextInt(oneIn) == 0 ? ", " + key + ": " + value : "";
    }
}
