package dev.parlour.adventure.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.MenuPlayer;
import dev.parlour.adventure.internal.generate.HouseTexts.Riddle;
import dev.parlour.adventure.internal.proof.LockGraph;
import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.proof.WorldChecker;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HouseGeneratorTest {
    /** What hands over a key or the light, and the locks that want a word or a look at the plan. */
    private static final Pattern SOLUTION = Pattern.compile("gives: \\[[a-z-]+]|, word: (\\w+)|, hidden: (plan)");

    @Test
    void everyHouseIsNewAndProvedAndNeedsAllSixOfItsPuzzles() throws Exception {
        Set<String> texts = new HashSet<>();
        for (long seed = -5; seed < 5; seed++) {
            String text = HouseGenerator.generate(seed);
            WorldDefinition house = WorldReader.read(text);
            texts.add(text);

            assertThat(house.locations().values()).extracting(Location::name).doesNotHaveDuplicates();
            assertThat(WorldChecker.check(house).toString()).as("seed %d", seed).doesNotContain("ERROR", "WARNING");
            assertThat(SOLUTION.matcher(text).results())
                    .as("seed %d", seed)
                    .extracting(solution -> verdictWithout(solution, text))
                    .hasSize(6)
                    .containsOnly(Plan.Verdict.CANNOT_WIN);
        }

        assertThat(texts).hasSize(10);
    }

    @Test
    void hintsAloneWinAHouseInTheFewestMoves() {
        Play play = GameKit.find("adventure").play("generated", 3);
        Reply last = null;
        for (int turn = 0; turn < 300 && play.status() == Status.PLAYING; turn++) {
            play.send("hint");
            last = play.send(play.send("hint").messages().get(0));
        }

        assertThat(last.messages()).endsWith("Nobody could have done it in fewer.");
    }

    @Test
    void noSentenceComesTwiceInAHouse() throws Exception {
        for (long seed = 0; seed < 10; seed++) {
            WorldDefinition house = WorldReader.read(HouseGenerator.generate(seed));
            List<String> texts = new ArrayList<>();
            house.locations().values().forEach(room -> texts.add(room.description()));
            house.things().forEach(thing -> texts.addAll(List.of(thing.description(), thing.detail())));
            house.actions().values().forEach(action -> texts.add(action.text()));

            assertThat(texts.stream().flatMap(text -> Stream.of(text.split("(?<=\\.) ", -1))))
                    .filteredOn(sentence -> !sentence.isEmpty())
                    .hasSizeGreaterThan(100)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aReaderOfTheRiddlesNeedsUnderHalfTheMovesOfOneWhoSearchesEverything() {
        long seed = 1;
        Play read = GameKit.find("adventure").play("generated", seed);
        Set<String> clues = new HashSet<>();
        long reader = MenuPlayer.play(read, seed, 1000, line -> {
            clues.addAll(read.state(AdventurePlay.class).exitRules().blockedMessages());
            return !line.matches("(use|say) .*") || clues.stream().anyMatch(clue -> answers(line, clue));
        });
        // Even this player knows better than to use one thing on another.
        Play searched = GameKit.find("adventure").play("generated", seed);
        long searcher = MenuPlayer.play(searched, seed, 1000, line -> !line.matches("use .* on .+"));

        assertThat(List.of(read.status(), searched.status())).containsOnly(Status.WON);
        assertThat(reader).isLessThan(searcher / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"search", "look in", "look under", "shake"})
    void aSearchFindsTheKeyOrIsAWrongTry(String verb) {
        Play play = GameKit.find("adventure").play("generated", 5);

        assertThat(play.send(verb + " green bottle").messages()).endsWith("You find nothing hidden.");
        assertThat(play.state(AdventurePlay.class).moves()).isEqualTo(1);

        play.transcript("x plan", "e", "x letter", "w", "n", "n", "say fiddle", "w", "s");
        assertThat(play.send(verb + " pink jug").messages()).contains("You now have the silver key.");
    }

    private static boolean answers(String line, String clue) {
        String piece = "use " + answer(HouseTexts.COLOURS, clue) + " " + answer(HouseTexts.FURNITURE, clue);
        return List.of(piece, piece + " on", "say " + answer(HouseTexts.WORDS, clue))
                .contains(line);
    }

    private static String answer(List<Riddle> riddles, String clue) {
        return riddles.stream()
                .filter(riddle -> clue.contains(riddle.clue()))
                .map(Riddle::answer)
                .findFirst()
                .orElse("?");
    }

    /** Takes away what an action gives, or moves what a lock waits for to a room that has no way in. */
    private static Plan.Verdict verdictWithout(MatchResult solution, String text) throws InvalidWorldException {
        String changed =
                solution.group(1) != null ? ", word: lost" : solution.group(2) != null ? ", hidden: lost" : "gives: []";
        String spoilt = text.replace(solution.group(), changed)
                .replace("locations:\n", "locations:\n  nowhere: {scenery: {lost: {teaches: lost}}}\n");
        return Plan.fromStart(new LockGraph(WorldReader.read(spoilt))).verdict();
    }
}
