package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.TestMaps.END;
import static dev.parlour.adventure.internal.trizbort.TestMaps.START;
import static dev.parlour.adventure.internal.trizbort.TestMaps.line;
import static dev.parlour.adventure.internal.trizbort.TestMaps.room;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Three rooms make loops, parallel lines and lines that only look like each other's way back common. */
class RandomMapsTest {
    private static final List<String> IDS = List.of("cave", "cave-2", "cave-3");
    private static final List<String> PORTS =
            List.of("n", "nne", "ne", "ene", "e", "ese", "se", "sse", "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw");
    private static final List<String> MEANINGS = List.of(
            "north north northeast east east east southeast south south south southwest west west west northwest north"
                    .split(" "));
    private static final List<String> LABELS = List.of("up", "down", "in", "out");

    private record Tip(int room, String port, String label, String direction) {
        static Tip random(Dice dice) {
            int port = dice.nextInt(PORTS.size());
            String label = dice.nextInt(4) == 0 ? dice.pick(LABELS) : "";
            return new Tip(
                    dice.nextInt(IDS.size()), PORTS.get(port), label, label.isEmpty() ? MEANINGS.get(port) : label);
        }

        String side() {
            return IDS.get(room) + " " + direction;
        }
    }

    private record Sketch(String map, List<String> exits) {}

    @Test
    void aWorldHasExactlyTheExitsThatItsMapDraws() throws Exception {
        for (int seed = 0; seed < 300; seed++) {
            Sketch sketch = sketch(Dice.of(seed), false);

            assertThat(TestMaps.exits(sketch.map()))
                    .as(sketch.map())
                    .containsExactlyInAnyOrderElementsOf(sketch.exits());
            assertThat(TestMaps.findings(sketch.map())).as(sketch.map()).isEmpty();
        }
    }

    @Test
    void everyExitOfACrowdedMapIsKeptOrListed() throws Exception {
        for (int seed = 0; seed < 100; seed++) {
            Sketch sketch = sketch(Dice.of(seed), true);
            List<String> kept = TestMaps.exits(sketch.map());
            List<String> findings = TestMaps.findings(sketch.map());
            long lost =
                    findings.stream().filter(one -> one.contains("left out")).count();
            long moved =
                    findings.stream().filter(one -> one.endsWith("instead.")).count();

            assertThat(kept.size() + lost)
                    .as(sketch.map())
                    .isEqualTo(sketch.exits().size());
            assertThat(kept.stream()
                            .filter(exit -> !sketch.exits().contains(exit))
                            .count())
                    .as(sketch.map())
                    .isLessThanOrEqualTo(moved);
        }
    }

    private static Sketch sketch(Dice dice, boolean isCrowded) {
        List<String> shapes =
                new ArrayList<>(List.of(room(0, "Cave", START, "key|coin"), room(1, "Cave", END), room(2, "Cave", "")));
        List<String> exits = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int tries = dice.nextInt(40); tries > 0; tries--) {
            Tip from = Tip.random(dice);
            Tip to = Tip.random(dice);
            boolean isOneWay = dice.nextInt(3) == 0;
            boolean isStub = from.room() == to.room() && from.port().equals(to.port());
            boolean isFree = taken.add(from.side()) && (isOneWay || taken.add(to.side()));
            if (isStub || !(isFree || isCrowded)) {
                continue;
            }
            String key = dice.pick(List.of("", "", "key", "coin"));
            String attributes = "startText='" + from.label() + "' endText='" + to.label() + "'"
                    + (isOneWay ? " flow='oneWay'" : "")
                    + (key.isEmpty() ? "" : " door='yes' locked='yes' midText='" + key + "'");
            shapes.add(line(from.room(), from.port(), to.room(), to.port(), attributes));
            String lock = key.isEmpty() ? "" : " [" + key + "]";
            exits.add(from.side() + " " + IDS.get(to.room()) + lock);
            if (!isOneWay) {
                exits.add(to.side() + " " + IDS.get(from.room()) + lock);
            }
        }
        return new Sketch(TestMaps.map(shapes.toArray(String[]::new)), exits);
    }
}
