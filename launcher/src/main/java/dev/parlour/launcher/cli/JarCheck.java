package dev.parlour.launcher.cli;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.conformance.Conformance;
import dev.parlour.core.internal.conformance.ContractViolation;
import dev.parlour.launcher.plugins.JarInspector;
import dev.parlour.launcher.plugins.JarReport;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks a plugin: how it is packaged, and then the conformance of each game that it adds or adds to. */
final class JarCheck {
    private static final Logger log = LoggerFactory.getLogger(JarCheck.class);
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

    record Verdict(boolean passes, String text) {}

    private JarCheck() {}

    static void run(Path jar, JarInspector inspector, Streams streams) throws Failure {
        if (!Files.exists(jar)) {
            throw new Failure("The file " + jar + " was not found. Name the jar that the build made.");
        }
        JarReport report = inspector.inspect(jar);
        streams.println(report.summary());
        report.warnings().forEach(warning -> streams.println("warning: " + warning));
        report.problems().forEach(problem -> streams.println("error: " + problem));
        boolean passes = report.problems().isEmpty();
        for (GameEntry game : report.games()) {
            streams.flush();
            Verdict verdict = checkConformance(game, jar, TIME_LIMIT);
            streams.println(verdict.text());
            passes &= verdict.passes();
        }
        if (!passes) {
            throw new Failure(jar + " fails the check.");
        }
        streams.println(jar + " passes the check.");
    }

    /** Runs the check on a thread that can be abandoned, since a game's loop may never end. */
    static Verdict checkConformance(GameEntry game, Path jar, Duration limit) {
        FutureTask<Integer> check = new FutureTask<>(() -> Conformance.check(game));
        Thread thread = new Thread(check, "conformance");
        thread.setDaemon(true);
        thread.start();
        try {
            int commands = check.get(limit.toMillis(), TimeUnit.MILLISECONDS);
            return new Verdict(true, game.info() + " kept the contract through " + commands + " random commands.");
        } catch (ExecutionException e) {
            log.warn("{} fails the check", game.info(), e);
            // The jar need not be installed, so the line that reproduces a failure names it.
            String problem = e.getCause() instanceof ContractViolation violation
                    ? violation.describe("parlour --plugins \"" + jar + "\"")
                    : String.valueOf(e.getCause());
            return new Verdict(false, "error: " + problem + whereItThrew(e));
        } catch (TimeoutException | InterruptedException e) {
            String where = topFrames(thread.getStackTrace());
            thread.interrupt();
            return new Verdict(
                    false,
                    "error: " + game.info() + " did not finish the check in " + limit.toSeconds()
                            + " s. Look for a loop that never ends. It was last at:" + where);
        }
    }

    private static String whereItThrew(Throwable failure) {
        Throwable root = Throwables.getRootCause(failure);
        return root instanceof AssertionError || root instanceof GameFault
                ? ""
                : "\nIt threw at:" + topFrames(root.getStackTrace());
    }

    private static String topFrames(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame ->
                        frame.getModuleName() == null && !frame.getClassName().startsWith("dev.parlour.core."))
                .limit(3)
                .map(frame -> "\n  " + frame)
                .collect(joining());
    }
}
