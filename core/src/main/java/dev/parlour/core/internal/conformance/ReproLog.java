package dev.parlour.core.internal.conformance;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What has been done in one random play, so that a failure can say how to do it again. */
final class ReproLog {

    @FunctionalInterface
    interface Step<T> {
        T take() throws InvalidWorldException, IOException;
    }

    private final GameEntry game;
    private final String worldId;
    private final long seed;
    private final List<String> lines = new ArrayList<>();

    ReproLog(GameEntry game, String worldId, long seed) {
        this.game = game;
        this.worldId = worldId;
        this.seed = seed;
    }

    void add(String line) {
        lines.add(line);
    }

    int length() {
        return lines.size();
    }

    /** Takes a step that breaks this rule if it throws. */
    <T> T under(ContractRule rule, Step<T> step) {
        try {
            return step.take();
        } catch (GameFault | InvalidWorldException | IOException e) {
            throw broken(rule, String.valueOf(e.getMessage()), e);
        }
    }

    void require(boolean holds, ContractRule rule, String otherwise) {
        if (!holds) {
            throw broken(rule, otherwise, null);
        }
    }

    /** Requires two texts to be equal, and else shows the first line that is not. */
    void requireSame(String expected, String actual, ContractRule rule, String otherwise) {
        if (expected.equals(actual)) {
            return;
        }
        List<String> one = (expected + "\n(nothing)").lines().toList();
        List<String> other = (actual + "\n(nothing)").lines().toList();
        int at = 0;
        while (at + 1 < Math.min(one.size(), other.size()) && one.get(at).equals(other.get(at))) {
            at++;
        }
        throw broken(rule, otherwise + "\n  expected: " + one.get(at) + "\n  but got:  " + other.get(at), null);
    }

    private ContractViolation broken(ContractRule rule, String detail, @Nullable Throwable cause) {
        return new ContractViolation(
                game.info() + " breaks the rule that " + rule.sentence + ".\n" + detail,
                (game.info().id() + " " + worldId).strip() + " --seed " + seed,
                lines,
                cause);
    }
}
