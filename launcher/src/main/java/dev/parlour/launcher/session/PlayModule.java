package dev.parlour.launcher.session;

import com.google.inject.AbstractModule;
import dev.parlour.launcher.saves.Saves;

/** Binds what seats a player. */
public final class PlayModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(GameSessions.class);
        bind(Saves.class);
    }
}
