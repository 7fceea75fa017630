package dev.parlour.launcher.session;

import com.google.common.base.Ticker;
import jakarta.inject.Inject;

/** Makes the sessions that front ends play in. Thread-safe. */
public final class GameSessions {
    private final PlayOpener opener;
    private final Ticker ticker;

    @Inject
    GameSessions(PlayOpener opener, Ticker ticker) {
        this.opener = opener;
        this.ticker = ticker;
    }

    /** Returns a session that has no play until {@link GameSession#open} is called. */
    public <V> GameSession<V> create(GameSession.Renderer<V> renderer) {
        return new GameSession<>(opener, ticker, renderer);
    }
}
