package dev.parlour.core.internal.dispatch;

import static java.util.Comparator.comparing;

import dev.parlour.core.State;
import dev.parlour.core.Usage;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The command names and keys of one game. In a conflict, the host wins, then the game, then the earlier add-on. */
public final class Vocabulary {
    private final Map<String, FoundCommand> byName = new LinkedHashMap<>();
    private final Map<String, String> keys = new LinkedHashMap<>();
    private final List<Usage> gameUsages = new ArrayList<>();
    private final List<Usage> usages;
    private final List<Problem> clashes = new ArrayList<>();

    public Vocabulary(GameEntry entry, State state) {
        String own = entry.found().source();
        entry.commands().stream()
                .filter(command -> command.stateType().isInstance(state))
                .sorted(comparing(command -> !command.source().equals(own)))
                .forEachOrdered(command -> add(command, command.source().equals(own)));
        usages = Stream.concat(gameUsages.stream(), hostUsages()).toList();
    }

    private void add(FoundCommand command, boolean isOwn) {
        List<String> names = new ArrayList<>();
        for (String name : command.usage().names()) {
            Optional<String> holder = holder(name, isOwn);
            if (holder.isPresent()) {
                clashes.add(new Problem(
                        command.source(),
                        "The command name \"" + name + "\" is already taken by " + holder.get() + ".",
                        "Give the command another name."));
            } else {
                byName.put(name, command);
                names.add(name);
            }
        }
        if (!names.isEmpty()) {
            gameUsages.add(withNames(command.usage(), names));
            command.usage().keys().forEach(keys::putIfAbsent);
        }
    }

    private Optional<String> holder(String name, boolean isOwn) {
        boolean isHosts = HostCommand.answeringTo(name)
                .filter(word -> word.usage().name().equals(name))
                .filter(word -> word != HostCommand.UNDO || !isOwn)
                .isPresent();
        return command(name).map(FoundCommand::source).or(() -> isHosts ? Optional.of("Parlour") : Optional.empty());
    }

    private static Usage withNames(Usage usage, List<String> names) {
        return Usage.of(names.get(0), usage.help())
                .withAliases(names.toArray(String[]::new))
                .withArguments(usage.arguments());
    }

    public Optional<FoundCommand> command(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public Optional<HostCommand> hostCommand(String name) {
        return byName.containsKey(name) ? Optional.empty() : HostCommand.answeringTo(name);
    }

    /** Returns whether a line that starts with this word, in lower case, is understood. */
    public boolean knows(String name) {
        return byName.containsKey(name) || hostCommand(name).isPresent();
    }

    /** Returns false if the game has taken over {@code undo}. */
    public boolean hostOwnsUndo() {
        return !byName.containsKey(HostCommand.UNDO.usage().name());
    }

    /** Returns the usages of the game's and the add-ons' commands, without any names lost in a conflict. */
    public List<Usage> gameUsages() {
        return Collections.unmodifiableList(gameUsages);
    }

    /** Returns the game's commands and then the host's that apply to it. */
    public List<Usage> usages() {
        return usages;
    }

    private Stream<Usage> hostUsages() {
        return Stream.of(HostCommand.values())
                .filter(command -> hostOwnsUndo() || (command != HostCommand.UNDO && command != HostCommand.REDO))
                .map(HostCommand::usage)
                .map(usage -> withNames(
                        usage,
                        usage.names().stream()
                                .filter(name -> !byName.containsKey(name))
                                .toList()));
    }

    /** Returns every word that starts a command, the game's first. */
    public List<String> names() {
        return usages.stream().flatMap(usage -> usage.names().stream()).toList();
    }

    /** Returns the line that each single key sends. */
    public Map<String, String> keys() {
        return Collections.unmodifiableMap(keys);
    }

    /** Returns a problem for each name that a command lost in a conflict. */
    public List<Problem> clashes() {
        return Collections.unmodifiableList(clashes);
    }
}
