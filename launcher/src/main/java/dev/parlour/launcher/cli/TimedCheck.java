package dev.parlour.launcher.cli;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.conformance.Conformance;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the conformance check on a thread that can be abandoned, since a game's loop may never end. */
final class TimedCheck {
    private static final Logger log = LoggerFactory.getLogger(TimedCheck.class);

    record Verdict(boolean passes, String text) {}

    private TimedCheck() {}

    static Verdict of(GameEntry game, Duration limit) {
        FutureTask<Integer> check = new FutureTask<>(() -> Conformance.check(game));
        Thread thread = new Thread(check, "conformance");
        thread.setDaemon(true);
        thread.start();
        try {
            int commands = check.get(limit.toMillis(), TimeUnit.MILLISECONDS);
            return new Verdict(true, game.info() + " kept the contract through " + commands + " random commands.");
        } catch (ExecutionException e) {
            log.warn("{} fails the check", game.info(), e);
            Throwable cause = e.getCause();
            return new Verdict(
                    false,
                    "error: " + (cause instanceof AssertionError ? cause.getMessage() : cause) + whereItThrew(e));
        } catch (TimeoutException | InterruptedException e) {
            String where = topOf(thread.getStackTrace());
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
                : "\nIt threw at:" + topOf(root.getStackTrace());
    }

    private static String topOf(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame ->
                        frame.getModuleName() == null && !frame.getClassName().startsWith("dev.parlour.core."))
                .limit(3)
                .map(frame -> "\n  " + frame)
                .collect(joining());
    }
}
