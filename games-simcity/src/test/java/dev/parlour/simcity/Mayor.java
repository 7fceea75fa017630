package dev.parlour.simcity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.World;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import java.io.IOException;
import java.util.List;
import java.util.ServiceLoader;

/** Plays a town by its commands and its menu. */
final class Mayor {
    final Mayoralty city;
    final Town town;

    private Mayor(String text, long seed) throws InvalidWorldException {
        city = (Mayoralty) Play.GAME.start(text, seed);
        town = city.town;
    }

    static Mayor of(String worldId, long seed) throws IOException, InvalidWorldException {
        for (World world : ServiceLoader.load(World.class)) {
            if (world.info().id().equals(worldId)) {
                return new Mayor(world.text(seed), seed);
            }
        }
        throw new AssertionError("No world " + worldId);
    }

    /** Starts on 600 by 300 m with 10,000 in hand, after some lines of a world file. */
    static Mayor after(String... lines) throws InvalidWorldException {
        String text = "space 600 300 150\ntown 10000\n" + String.join("\n", lines);
        assertThat(Play.GAME.check(text)).isEmpty();
        return new Mayor(text, 1);
    }

    /** Gives a command that must be accepted, and returns the answer. */
    String says(String line) {
        Reply reply = Play.type(city, line);
        assertThat(reply.kind()).as("%s: %s", line, reply).isNotEqualTo(Reply.Kind.REFUSED);
        return String.join("\n", reply.messages());
    }

    boolean tries(String line) {
        return Play.type(city, line).kind() != Reply.Kind.REFUSED;
    }

    /** Takes a choice from the numbered menu, if it is available. */
    boolean chooses(String label) {
        Choice choice = city.choices().stream()
                .filter(one -> one.label().equals(label))
                .findFirst()
                .orElseThrow();
        if (choice.isAvailable()) {
            says(choice.command());
        }
        return choice.isAvailable();
    }

    String waits(int days) {
        return says("tick " + days * Town.DAY);
    }

    int lot(int x, int y) {
        return town.land().grid().lot(x / 10, y / 10);
    }

    int level(int x, int y) {
        return town.land().at(lot(x, y)).orElseThrow().level();
    }

    long money() {
        return town.treasury().money();
    }

    List<Item> items(Kind kind) {
        return town.space().items().values().stream()
                .filter(item -> item.getKind() == kind)
                .toList();
    }
}
