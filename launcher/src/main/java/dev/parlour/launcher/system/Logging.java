package dev.parlour.launcher.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** Sends the log, and whatever a plugin prints, to the {@link LogFile}. */
public final class Logging {

    /** Gives SLF4J a bare Logback. Logback's own provider would open every jar in search of a configuration. */
    public static final class Provider implements SLF4JServiceProvider {
        private final LoggerContext context = new LoggerContext();
        private final LogbackMDCAdapter diagnostics = new LogbackMDCAdapter();
        private final IMarkerFactory markers = new BasicMarkerFactory();

        @Override
        public void initialize() {
            context.setMDCAdapter(diagnostics);
            context.start();
        }

        @Override
        public ILoggerFactory getLoggerFactory() {
            return context;
        }

        @Override
        public IMarkerFactory getMarkerFactory() {
            return markers;
        }

        @Override
        public MDCAdapter getMDCAdapter() {
            return diagnostics;
        }

        @Override
        public String getRequestedApiVersion() {
            return "2.0.99";
        }
    }

    private Logging() {}

    /**
     * Starts the log, and takes the standard streams away from everything but {@link Streams}. No logger may be asked
     * for before.
     */
    public static void start(Path file, boolean verbose) {
        System.setProperty("slf4j.provider", Provider.class.getName());
        System.setProperty("slf4j.internal.verbosity", "WARN");
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(verbose ? Level.DEBUG : Level.INFO);
        root.addAppender(new LogFile(context, file));
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(new LoggingOutputStream(context.getLogger("stdout")), true, UTF_8));
        System.setErr(new PrintStream(new LoggingOutputStream(context.getLogger("stderr")), true, UTF_8));
    }
}
