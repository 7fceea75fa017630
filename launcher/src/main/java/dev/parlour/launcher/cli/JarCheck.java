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
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks a plugin's packaging, and then runs the conformance check on each game that it provides or extends. */
final class JarCheck {
    private static final Logger log = LoggerFactory.getLogger(JarCheck.class);
    /**
     * Applies to each step instead of the whole check, so that a slow computer is not mistaken for an infinite loop.
     */
    private static final Duration STEP_LIMIT = Duration.ofSeconds(30);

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
            Verdict verdict = checkConformance(game, report.source(), jar, STEP_LIMIT, stage -> {
                streams.println("  " + game.info().id() + ": " + stage);
                streams.flush();
            });
            streams.println(verdict.text());
            passes &= verdict.passes();
        }
        if (!passes) {
            throw new Failure(jar + " fails the check.");
        }
        streams.println(jar + " passes the check.");
    }

    /** Runs the check on a thread that can be abandoned, since a game's loop may never end. */
    static Verdict checkConformance(GameEntry game, String source, Path jar, Duration limit, Consumer<String> onStage) {
        Progress progress = new Progress(onStage);
        FutureTask<Verdict> check = new FutureTask<>(() -> check(game, source, progress));
        Thread thread = new Thread(check, "conformance");
        thread.setDaemon(true);
        thread.start();
        try {
            return progress.await(check, limit);
        } catch (ExecutionException e) {
            log.warn("{} fails the check", game.info(), e);
            // The jar may not be installed, so the command that reproduces the failure must name it.
            String problem = e.getCause() instanceof ContractViolation violation
                    ? violation.describe("parlour --plugins \"" + jar + "\"")
                    : String.valueOf(e.getCause());
            return new Verdict(false, "error: " + problem + whereItThrew(e));
        } catch (TimeoutException | InterruptedException e) {
            String where = topFrames(thread.getStackTrace());
            thread.interrupt();
            return new Verdict(
                    false,
                    "error: " + game.info() + " did not finish a step of the check in " + limit.toSeconds()
                            + " s. Look for a loop that never ends. It was last at:" + where);
        }
    }

    private static Verdict check(GameEntry game, String source, Progress progress) throws IOException {
        Conformance.Result result = Conformance.check(game, source, progress::step);
        List<JarContentCheck.Line> lines = new ArrayList<>(JarContentCheck.worlds(game, source, progress::step));
        if (game.found().source().equals(source)) {
            lines.addAll(JarContentCheck.pictures(game, result.pictures()));
        }
        return new Verdict(
                lines.stream().noneMatch(JarContentCheck.Line::isError),
                lines.stream().map(line -> line.text() + "\n").collect(joining()) + game.info()
                        + " kept the contract through " + result.commands() + " random commands.");
    }

    /** Counts the steps of a check, and reports each new stage. */
    private static final class Progress {
        private final AtomicLong steps = new AtomicLong();
        private final Consumer<String> onStage;
        private String stage = "";

        Progress(Consumer<String> onStage) {
            this.onStage = onStage;
        }

        void step(String newStage) {
            steps.incrementAndGet();
            if (!newStage.equals(stage)) {
                stage = newStage;
                onStage.accept(newStage);
            }
        }

        /** Waits for the result, and times out when a whole period of {@code limit} passes without a new step. */
        Verdict await(FutureTask<Verdict> check, Duration limit)
                throws ExecutionException, InterruptedException, TimeoutException {
            while (true) {
                long before = steps.get();
                try {
                    return check.get(limit.toMillis(), TimeUnit.MILLISECONDS);
                } catch (TimeoutException e) {
                    if (steps.get() == before) {
                        throw e;
                    }
                }
            }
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
