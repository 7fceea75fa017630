package dev.parlour.core.internal.conformance;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A failed conformance check: what is wrong, and the play that shows it. */
public final class ContractViolation extends AssertionError {
    private static final long serialVersionUID = 1L;

    private final String problem;
    private final String playArguments;
    private final List<String> lines;

    ContractViolation(String problem, String playArguments, List<String> lines, @Nullable Throwable cause) {
        super(problem, cause);
        this.problem = problem;
        this.playArguments = playArguments;
        this.lines = List.copyOf(lines);
    }

    /** Returns the problem and the steps to reproduce it, where {@code launchCommand} starts Parlour with the game. */
    public String describe(String launchCommand) {
        return problem + "\nTo reproduce it: " + launchCommand + " play " + playArguments
                + (lines.isEmpty() ? "" : ", then type:\n  " + String.join("\n  ", lines));
    }

    @Override
    public String getMessage() {
        return describe("parlour");
    }
}
