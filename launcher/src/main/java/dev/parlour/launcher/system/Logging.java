package dev.parlour.launcher.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.status.NopStatusListener;
import ch.qos.logback.core.util.FileSize;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** Sends the log, and whatever a plugin prints, to a file of capped size. If it can't be written, nothing is logged. */
public final class Logging {
    private static final FileSize LARGEST = new FileSize(FileSize.MB_COEFFICIENT);

    /** Keeps Logback from looking for XML, which is slow, and from falling back on the console. */
    public static final class Silence extends ContextAwareBase implements Configurator {
        @Override
        public ExecutionStatus configure(LoggerContext context) {
            context.getStatusManager().add(new NopStatusListener());
            return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
        }
    }

    private Logging() {}

    /** Starts the log, and takes the standard streams away from everything but {@link Streams}. */
    public static void start(Path file, boolean verbose) {
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(verbose ? Level.DEBUG : Level.INFO);
        root.addAppender(rollingFile(context, file));
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(new LoggedLines(context.getLogger("stdout")), true, UTF_8));
        System.setErr(new PrintStream(new LoggedLines(context.getLogger("stderr")), true, UTF_8));
    }

    private static RollingFileAppender<ILoggingEvent> rollingFile(LoggerContext context, Path file) {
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
        whenFull.setMaxFileSize(LARGEST);
        whenFull.start();

        appender.setRollingPolicy(oneOlder);
        appender.setTriggeringPolicy(whenFull);
        appender.start();
        return appender;
    }
}
