package dev.parlour.launcher.session;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;

/** The seed of the daily games: the digits of the local date, such as 20270131. */
public final class DailySeed {
    private final Clock clock;

    @Inject
    DailySeed(Clock clock) {
        this.clock = clock;
    }

    public long today() {
        return Long.parseLong(
                LocalDate.ofInstant(clock.instant(), ZoneId.systemDefault()).format(DateTimeFormatter.BASIC_ISO_DATE));
    }
}
