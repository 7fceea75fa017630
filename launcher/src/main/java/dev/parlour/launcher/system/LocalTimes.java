package dev.parlour.launcher.system;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.TimeZone;

/** Converts instants to the player's time zone. */
public final class LocalTimes {
    private LocalTimes() {}

    /** Avoids {@code ZoneId.systemDefault}, which would delay the menu by reading the time zone database twice. */
    public static LocalDateTime of(Instant time) {
        int offsetSeconds = TimeZone.getDefault().getOffset(time.getEpochSecond() * 1000) / 1000;
        return LocalDateTime.ofInstant(time, ZoneOffset.ofTotalSeconds(offsetSeconds));
    }
}
