package dev.parlour.adventure.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.proof.LockGraph;
import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.proof.WorldChecker;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HouseGeneratorTest {
    @Test
    void everyHouseIsNewAndProvedAndNeedsAllSixOfItsPuzzles() throws Exception {
        Set<String> texts = new HashSet<>();
        for (long seed = -100; seed < 100; seed++) {
            String text = HouseGenerator.generate(seed);
            WorldDefinition house = WorldReader.read(text);
            texts.add(text);

            assertThat(house.locations().values()).extracting(Location::name).doesNotHaveDuplicates();
            assertThat(WorldChecker.check(house).toString()).as("seed %d", seed).doesNotContain("ERROR", "WARNING");
            assertThat(house.locations().values())
                    .as("seed %d", seed)
                    .filteredOn(room -> room.objects().size() + room.scenery().size() > 0)
                    .extracting(room ->
                            Plan.fromStart(new LockGraph(emptying(house, room))).verdict())
                    .hasSize(6)
                    .containsOnly(Plan.Verdict.CANNOT_WIN);
        }

        assertThat(texts).hasSize(200);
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

    private static WorldDefinition emptying(WorldDefinition house, Location room) {
        Map<String, Location> rooms = new LinkedHashMap<>(house.locations());
        rooms.put(room.id(), new Location(room.id(), "", "", List.of(), List.of(), room.exits(), room.lock()));
        return new WorldDefinition("", "", house.start(), house.goal(), "", rooms, house.objects());
    }
}
