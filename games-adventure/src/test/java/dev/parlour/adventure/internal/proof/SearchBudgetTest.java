package dev.parlour.adventure.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.yaml.WorldReader;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchBudgetTest {
    private static final long LITTLE = 20_000;
    private static final String KEYS = each("k%d");
    private static final String SHORTEST_CUT_OFF = "The search for a shortest walkthrough was cut off.";
    private static final String PROVED = "No state that can be reached is a dead end.";

    @Test
    void aSearchForAShortestRouteThatIsCutOffClaimsNone() throws Exception {
        String world = keysInAnyOrder("{to: end, needs: [" + KEYS + "]}");

        assertThat(report(world, WorldChecker.THOROUGH)).contains("A shortest walkthrough has", PROVED);
        assertThat(report(world, LITTLE)).contains(SHORTEST_CUT_OFF, PROVED).doesNotContain("A shortest", "ERROR");
    }

    @Test
    void aSearchForTheShortestStrandingThatIsCutOffStillShowsOne() throws Exception {
        // The pit opens only to one who has every key, so it is the last state that the search comes to.
        String world = keysInAnyOrder("end, down: {to: pit, oneway: true, needs: [" + KEYS + "]}");

        assertThat(report(world, WorldChecker.THOROUGH)).contains("These moves strand the player in pit");
        assertThat(report(world, LITTLE))
                .contains("These moves strand the player in pit", "The search for a shorter list was cut off.")
                .doesNotContain(PROVED);
    }

    @Test
    void aSearchForDeadEndsThatIsCutOffSaysSoAndClaimsNoProof() throws Exception {
        String world = "{start: hall, goal: end, locations: {end: {}, shed: {before: [" + each("a%d") + "]}, "
                + "hall: {exits: {east: shed, west: end}}}, actions: {" + each("a%d: {verbs: [pull]}") + "}}";

        assertThat(report(world, WorldChecker.THOROUGH)).contains(PROVED);
        assertThat(report(world, LITTLE))
                .contains("The goal can be reached.", "ERROR: The search was cut off, so it is not proved")
                .doesNotContain(PROVED, "strand");
    }

    @Test
    void aSearchThatIsCutOffAtOnceClaimsNothing() throws Exception {
        assertThat(report(keysInAnyOrder("end"), 1))
                .contains("ERROR: The search was cut off")
                .doesNotContain("The goal can", PROVED);
    }

    @Test
    void anActionThatLeadsSomewhereIsTriedOnlyFromTheNearestPlace() throws Exception {
        String corridor = IntStream.range(0, 99)
                .mapToObj(i -> "p" + i + ": {exits: {east: p" + (i + 1) + "}}")
                .collect(Collectors.joining(", "));
        String world = "{start: p0, goal: p99, locations: {p99: {}, " + corridor + "}, actions: {"
                + "fly: {verbs: fly, leads: p98}, " + each("a%d: {verbs: v%d, leads: p%n}") + "}}";

        assertThat(report(world, 100_000)).contains("A shortest walkthrough has 2 moves: fly, east");
    }

    /** A corridor with a key in each of eight side rooms, and the given exits from its first place. */
    private static String keysInAnyOrder(String exits) {
        return "{start: hall, goal: end, objects: {" + each("k%d: {}") + "}, locations: {end: {}, pit: {}, c8: {}, "
                + "hall: {exits: {east: c0, west: " + exits + "}}, "
                + each("c%d: {exits: {north: r%d, east: c%n}}, r%d: {objects: k%d}") + "}}";
    }

    private static String each(String pattern) {
        return IntStream.range(0, 8)
                .mapToObj(i -> pattern.replace("%d", String.valueOf(i)).replace("%n", String.valueOf(i + 1)))
                .collect(Collectors.joining(", "));
    }

    private static String report(String world, long work) throws Exception {
        return WorldChecker.check(WorldReader.read(world), work).toString();
    }
}
