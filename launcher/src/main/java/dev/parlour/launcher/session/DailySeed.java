package dev.parlour.launcher.session;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;

/** The seed of the day: the local date's digits, such as 20270131. So it is the same for everyone, with no server. */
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
