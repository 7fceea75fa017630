package dev.parlour.adventure.internal.commands;

import dev.parlour.adventure.internal.parser.Interpreter;
import dev.parlour.adventure.internal.parser.LineSplitter;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.List;
import java.util.function.BiFunction;

/** A built-in command. The parser remembers it, and takes over a line of several commands. */
abstract class AdventureCommand extends AbstractCommand<AdventurePlay> {
    private final BiFunction<AdventurePlay, Input, Reply> handler;

    /** Makes a command whose line is a sentence for the parser. */
    AdventureCommand(Usage usage) {
        this(usage, Interpreter::answer);
    }

    AdventureCommand(Usage usage, BiFunction<AdventurePlay, Input, Reply> handler) {
        super(AdventurePlay.class, usage);
        this.handler = handler;
    }

    @Override
    public final Reply run(AdventurePlay play, Input input) {
        List<String> commands = LineSplitter.split(play, input.toString());
        return play.memory()
                .runAndRemember(
                        input,
                        () -> commands.size() > 1 ? Interpreter.answerAll(play, commands) : handler.apply(play, input));
    }
}
