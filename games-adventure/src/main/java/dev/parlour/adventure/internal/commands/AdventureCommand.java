package dev.parlour.adventure.internal.commands;

import dev.parlour.adventure.internal.parser.Interpreter;
import dev.parlour.adventure.internal.parser.LineSplitter;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.List;

/** A built-in command. The parser remembers it, and takes over a line of several commands. */
abstract class AdventureCommand extends AbstractCommand<AdventurePlay> {
    AdventureCommand(Usage usage) {
        super(AdventurePlay.class, usage);
    }

    /** Carries out a single command. By default, its line is a sentence for the parser. */
    Reply execute(AdventurePlay play, Input input) {
        return Interpreter.answer(play, input);
    }

    @Override
    public final Reply run(AdventurePlay play, Input input) {
        List<String> commands = LineSplitter.split(play, input.toString());
        return play.memory()
                .runAndRemember(
                        input,
                        () -> commands.size() > 1 ? Interpreter.answerAll(play, commands) : execute(play, input));
    }
}
