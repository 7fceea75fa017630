package dev.parlour.launcher.session;

import dev.parlour.launcher.system.LocalTimes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.format.DateTimeFormatter;

/** The seed of the daily games: the digits of the local date, such as 20270131. */
public final class DailySeed {
    private final Clock clock;

    @Inject
    DailySeed(Clock clock) {
        this.clock = clock;
    }

    public long today() {
        return Long.parseLong(LocalTimes.of(clock.instant()).format(DateTimeFormatter.BASIC_ISO_DATE));
    }
}
