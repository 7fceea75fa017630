package dev.parlour.core.internal.dispatch;

import dev.parlour.core.Usage;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that the host adds to every game. Their names are reserved, but a game may reuse their aliases. */
public enum HostCommand {
    HELP("help", "[COMMAND]", "List the commands, or explain one", "?"),
    UNDO("undo", "", "Take back the last step"),
    REDO("redo", "", "Do an undone step again"),
    RESTART("restart", "", "Start this world again"),
    SAVE("save", "NAME", "Keep the game under a name"),
    LOAD("load", "NAME", "Go on from a named save"),
    QUIT("quit", "", "Leave the game", "q", "exit");

    @SuppressWarnings("ImmutableEnumChecker") // Usage is immutable, but core does not carry Error Prone's annotations.
    private final Usage usage;

    HostCommand(String name, String arguments, String help, String... aliases) {
        this.usage = Usage.of(name, help).withArguments(arguments).withAliases(aliases);
    }

    public Usage usage() {
        return usage;
    }

    static Optional<HostCommand> answeringTo(String name) {
        return Stream.of(values())
                .filter(word -> word.usage.names().contains(name))
                .findFirst();
    }
}
