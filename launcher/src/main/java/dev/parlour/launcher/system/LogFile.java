package dev.parlour.launcher.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.Context;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.FileSize;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A log of at most a megabyte, with one older file beside it. It is opened for the first entry, which most starts don't
 * have. If it can't be written, nothing is logged.
 */
final class LogFile extends AppenderBase<ILoggingEvent> {
    private final Path file;
    private @Nullable Appender<ILoggingEvent> opened;

    LogFile(Context context, Path file) {
        this.file = file;
        setContext(context);
        start();
    }

    @Override
    protected void append(ILoggingEvent entry) {
        if (opened == null) {
            opened = open();
        }
        opened.doAppend(entry);
    }

    private Appender<ILoggingEvent> open() {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setCharset(UTF_8);
        encoder.setPattern("%date %-5level %logger{0}: %message%n%exception{60}");
        encoder.start();

        RollingFileAppender<ILoggingEvent> appender = new RollingFileAppender<>();
        appender.setContext(context);
        appender.setFile(file.toString());
        appender.setEncoder(encoder);

        FixedWindowRollingPolicy oneOlder = new FixedWindowRollingPolicy();
        oneOlder.setContext(context);
        oneOlder.setParent(appender);
        oneOlder.setFileNamePattern(file.toString().replace('\\', '/').replace("%", "\\%") + ".%i");
        oneOlder.setMaxIndex(1);
        oneOlder.start();

        SizeBasedTriggeringPolicy<ILoggingEvent> whenFull = new SizeBasedTriggeringPolicy<>();
        whenFull.setContext(context);
        whenFull.setMaxFileSize(new FileSize(FileSize.MB_COEFFICIENT));
        whenFull.start();

        appender.setRollingPolicy(oneOlder);
        appender.setTriggeringPolicy(whenFull);
        appender.start();
        return appender;
    }
}
