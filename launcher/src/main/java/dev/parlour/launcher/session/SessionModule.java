package dev.parlour.launcher.session;

import com.google.common.base.Ticker;
import com.google.inject.AbstractModule;
import dev.parlour.launcher.records.Records;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.worlds.FixedWorlds;
import java.time.Clock;
import java.util.concurrent.ThreadLocalRandom;

/** Binds what opens and runs games, with the real time and real randomness. Tests override those. */
public final class SessionModule extends AbstractModule {

    @Override
    protected void configure() {
        bind(Ticker.class).toInstance(Ticker.systemTicker());
        bind(Clock.class).toInstance(Clock.systemUTC());
        // A seed is short enough to tell a friend.
        bind(SeedSource.class).toInstance(() -> ThreadLocalRandom.current().nextLong(1, 1_000_000));
        bind(GameSessions.class);
        bind(PlayOpener.class);
        bind(Saves.class);
        bind(Records.class);
        bind(FixedWorlds.class);
        bind(DailySeed.class);
    }
}
