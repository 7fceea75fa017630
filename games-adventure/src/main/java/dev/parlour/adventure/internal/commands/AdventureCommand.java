package dev.parlour.adventure.internal.commands;

import dev.parlour.adventure.internal.parser.LineRewriter;
import dev.parlour.adventure.internal.parser.MovementParser;
import dev.parlour.adventure.internal.parser.NounResolver;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.ExamineAndSay;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** A built-in command. The parser remembers it, and it refuses a line of several commands rather than misread it. */
abstract class AdventureCommand extends AbstractCommand<AdventurePlay> {
    private final BiFunction<AdventurePlay, Input, Reply> handler;

    AdventureCommand(Usage usage, BiFunction<AdventurePlay, Input, Reply> handler) {
        super(AdventurePlay.class, usage);
        this.handler = handler;
    }

    @Override
    public final Reply run(AdventurePlay play, Input input) {
        return refuseSeveralCommands(play, input)
                .orElseGet(() -> play.memory().runAndRemember(input, () -> handler.apply(play, input)));
    }

    /** Refuses "x rug then north", but not "go north then up", "x Mr. Punch" or "say now and then again". */
    private static Optional<Reply> refuseSeveralCommands(AdventurePlay play, Input input) {
        List<String> commands = LineRewriter.splitCommands(input.toString());
        if (commands.size() < 2) {
            return Optional.empty();
        }
        NounResolver nouns = new NounResolver(play);
        String noun = Nouns.withoutPreposition(input.rest());
        boolean isOneCommand = (commands.get(0).contains(" ")
                        && !MovementParser.route(input.rest()).isEmpty())
                || !Nouns.matching(noun, play.thingsInReach()).isEmpty()
                || !nouns.placesCalled(noun).isEmpty()
                || ExamineAndSay.wordIn(play.exitRules().wordsLearnt(), input.rest())
                        .filter(word -> LineRewriter.splitCommands(word).size() > 1)
                        .isPresent();
        return isOneCommand
                ? Optional.empty()
                : Optional.of(Reply.refused("Type one command at a time, starting with \"" + commands.get(0)
                        + "\". Only directions can be strung together."));
    }
}
