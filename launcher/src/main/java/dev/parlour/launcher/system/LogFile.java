package dev.parlour.launcher.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.Context;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/**
 * A log of about a megabyte, with one older file beside it. If it can't be written, nothing is logged. Logback's own
 * rolling appender is not used, because it reads the file's path as a pattern.
 */
final class LogFile extends AppenderBase<ILoggingEvent> {
    private static final long MAX_BYTES = 1 << 20;

    private final Path file;
    private @Nullable PatternLayout layout;

    LogFile(Context context, Path file) {
        this.file = file;
        setContext(context);
        start();
    }

    @Override
    protected void append(ILoggingEvent entry) {
        if (layout == null) {
            layout = newLayout();
        }
        try {
            if (!Files.exists(file)) {
                Files.createDirectories(file.toAbsolutePath().getParent());
            }
            if (file.toFile().length() >= MAX_BYTES) {
                Files.move(file, file.resolveSibling(file.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
            }
            // Unlike a channel, this stream also writes for a thread that has been interrupted.
            try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
                out.write(layout.doLayout(entry).getBytes(UTF_8));
            }
        } catch (IOException e) {
            addError("Could not write " + file, e);
        }
    }

    /** Waits for the first entry, which most starts don't have. */
    private PatternLayout newLayout() {
        PatternLayout made = new PatternLayout();
        made.setContext(context);
        made.setPattern("%date %-5level %logger{0}: %message%n%exception{60}");
        made.start();
        return made;
    }
}
