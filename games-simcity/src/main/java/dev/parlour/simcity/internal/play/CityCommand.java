package dev.parlour.simcity.internal.play;

import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import dev.parlour.simcity.City;
import dev.parlour.simcity.space.PlacementException;

/** A command that both a player and a world file can give. Any exception that is not caught here is a bug. */
public abstract class CityCommand<C extends City> extends AbstractCommand<C> {
    protected CityCommand(Class<C> type, String name, String arguments, String help) {
        this(type, Usage.of(name, help).withArguments(arguments));
    }

    protected CityCommand(Class<C> type, Usage usage) {
        super(type, usage);
    }

    @Override
    public final Reply run(C city, Input input) {
        try {
            return runOrThrow(city, input);
        } catch (SyntaxException | NotEnoughMemoryException e) {
            return Reply.refused(String.valueOf(e.getMessage()));
        }
    }

    /** Like {@link #run}, but throws on a line that cannot be understood, which is an error in a world file. */
    public final Reply runOrThrow(C city, Input input) throws SyntaxException {
        try {
            return execute(city, new Arguments(input.arguments(), usage().toString()));
        } catch (RefusedException | PlacementException e) {
            return Reply.refused(String.valueOf(e.getMessage()));
        }
    }

    protected abstract Reply execute(C city, Arguments args) throws SyntaxException;
}
