package dev.parlour.core.internal.dispatch;

import dev.parlour.core.Choice;
import dev.parlour.core.Input;
import dev.parlour.core.State;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.GameSetup;
import java.util.List;
import java.util.Optional;

/**
 * Resolves a line of input to a command. Normal play, the conformance check and the ending menu all use this class, so
 * they always agree.
 */
public final class LineResolver {

    /** What a line means. */
    public sealed interface Resolution {}

    /** A command of the game or of an add-on, with the line as the journal will hold it. */
    public record GameLine(FoundCommand command, Input input) implements Resolution {}

    /** One of the commands that every game has. */
    public record HostLine(HostCommand command, Input input) implements Resolution {}

    /** A line that matches no command; {@code text} is what to quote in the error message. */
    public record UnknownLine(String text) implements Resolution {}

    private final GameSetup setup;
    private final Vocabulary vocabulary;

    public LineResolver(GameSetup setup, Vocabulary vocabulary) {
        this.setup = setup;
        this.vocabulary = vocabulary;
    }

    /** Returns the choice that a line names by its number or its whole label. */
    public static Optional<Choice> choice(Input input, List<Choice> menu) {
        int index = Suggestions.index(input.toString(), menu.size());
        return index >= 0
                ? Optional.of(menu.get(index))
                : menu.stream()
                        .filter(choice -> Input.of(choice.label()).toString().equalsIgnoreCase(input.toString()))
                        .findFirst();
    }

    /** Returns whether a line selects the given choice, by its number, its label or its command. */
    public static boolean picks(String line, Choice choice, List<Choice> menu) {
        Input input = Input.of(line);
        return menu.contains(choice)
                && choice(input, menu).map(choice::equals).orElse(input.equals(Input.of(choice.command())));
    }

    /** Resolves a line. Picking a choice from the menu is the same as typing that choice's command. */
    public Resolution resolve(State state, List<Choice> menu, String line) {
        Input typed = Input.of(line);
        Input rewritten = rewrite(state, typed);
        boolean isBareCommand = rewritten.arguments().isEmpty()
                && vocabulary.knows(rewritten.name())
                && Suggestions.index(rewritten.name(), menu.size()) < 0;
        Input input = isBareCommand
                ? rewritten
                : choice(rewritten, menu)
                        .map(choice -> rewrite(state, Input.of(choice.command())))
                        .orElse(rewritten);
        return known(input)
                .or(() -> Suggestions.isNumber(input.toString())
                        ? Optional.empty()
                        : known(Input.of(setup.fallback(state, input.toString()))))
                .orElseGet(() -> new UnknownLine(input.equals(typed) ? line.strip() : input.toString()));
    }

    private Optional<Resolution> known(Input input) {
        return vocabulary
                .hostCommand(input.name())
                .<Resolution>map(command -> new HostLine(command, input))
                .or(() -> vocabulary.command(input.name()).map(command -> new GameLine(command, input)));
    }

    /** The host's commands are never rewritten, so no game can keep a player from leaving. */
    private Input rewrite(State state, Input input) {
        return vocabulary.hostCommand(input.name()).isPresent()
                ? input
                : Input.of(setup.rewrite(state, input.toString()));
    }
}
