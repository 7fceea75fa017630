package dev.parlour.launcher.cli;

import dev.parlour.launcher.ui.Mode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A command line that makes sense.
 *
 * @param operands the words after the verb
 * @param port 0 for any free one
 */
public record Arguments(
        Verb verb,
        List<String> operands,
        OptionalLong seed,
        Optional<Path> home,
        List<Path> plugins,
        boolean noPlugins,
        int port,
        boolean noOpen,
        Mode mode,
        boolean verbose) {

    /** Returns whether the verb looks at the installed games. */
    public boolean needsGames() {
        return verb != Verb.HELP && verb != Verb.VERSION && verb != Verb.SAVES;
    }

    /** Returns a word after the verb, or empty text if there are fewer. */
    String operand(int index) {
        return index < operands.size() ? operands.get(index) : "";
    }
}
