package dev.parlour.simcity.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.World;
import dev.parlour.simcity.internal.mayor.TownPlay;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import java.io.IOException;
import java.util.List;
import java.util.ServiceLoader;

/** Plays a town by its commands and its menu. */
public final class TownPlayer {
    public final TownPlay city;
    public final Town town;

    private TownPlayer(String text, long seed) throws InvalidWorldException {
        city = (TownPlay) TestPlays.GAME.start(text, seed);
        town = city.town;
    }

    public static TownPlayer of(String worldId, long seed) throws IOException, InvalidWorldException {
        for (World world : ServiceLoader.load(World.class)) {
            if (world.info().id().equals(worldId)) {
                return new TownPlayer(world.text(seed), seed);
            }
        }
        throw new AssertionError("No world " + worldId);
    }

    /** Starts on 600 by 300 m with 10,000 in hand, after some lines of a world file. */
    public static TownPlayer afterLines(String... lines) throws InvalidWorldException {
        String text = "space 600 300 150\ntown 10000\n" + String.join("\n", lines);
        assertThat(TestPlays.GAME.check(text)).isEmpty();
        return new TownPlayer(text, 1);
    }

    /** Gives a command that must be accepted, and returns the answer. */
    public String send(String line) {
        Reply reply = TestPlays.type(city, line);
        assertThat(reply.kind()).as("%s: %s", line, reply).isNotEqualTo(Reply.Kind.REFUSED);
        return String.join("\n", reply.messages());
    }

    public boolean trySend(String line) {
        return TestPlays.type(city, line).kind() != Reply.Kind.REFUSED;
    }

    /** Takes a choice from the numbered menu, if it is available. */
    public boolean choose(String label) {
        Choice choice = city.choices().stream()
                .filter(one -> one.label().equals(label))
                .findFirst()
                .orElseThrow();
        if (choice.isAvailable()) {
            send(choice.command());
        }
        return choice.isAvailable();
    }

    public String passDays(int days) {
        return send("tick " + days * Town.DAY);
    }

    public int lot(int x, int y) {
        return town.land.grid.lot(x / 10, y / 10);
    }

    public int level(int x, int y) {
        return town.land.at(lot(x, y)).orElseThrow().level();
    }

    public long money() {
        return town.treasury.money();
    }

    public List<Item> items(Kind kind) {
        return town.space.items().values().stream()
                .filter(item -> item.getKind() == kind)
                .toList();
    }
}
