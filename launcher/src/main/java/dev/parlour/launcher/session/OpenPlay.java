package dev.parlour.launcher.session;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.plugins.PluginLease;
import dev.parlour.launcher.saves.Autosave;
import dev.parlour.launcher.saves.PlayIdentity;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.worlds.WorldText;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * One open play, with its autosave file and its lease on the game's jars.
 *
 * @param welcome what the player reads first
 */
record OpenPlay(
        Playthrough playthrough,
        PlayIdentity identity,
        Turn welcome,
        Autosave autosave,
        Revision revision,
        Seating seating,
        PlayTracker tracker,
        Scorekeeper scorekeeper,
        Optional<WorldText.NextLevel> nextLevel,
        PluginLease lease) {

    GameEntry game() {
        return playthrough.setup().entry();
    }

    Title title() {
        return new Title(
                game().info().title(),
                identity.worldTitle(),
                seating.hidesSeed() || identity.isFixed() ? OptionalLong.empty() : OptionalLong.of(identity.seed()));
    }

    /** Reads what the player at the screen may see. Panels call back into the game, so the result must not keep them. */
    <T> T look(Function<StateView, T> reader) {
        return playthrough.look(seen -> reader.apply(seating.visible(seen)));
    }

    /** Closes the play, and throws if that loses moves. */
    void close() throws Failure {
        try (lease) {
            autosave.close();
        } finally {
            scorekeeper.close();
        }
    }
}
