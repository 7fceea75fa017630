package dev.parlour.simcity;

import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import dev.parlour.simcity.space.PlacementException;

/** A command that both a player and a world file can give. */
abstract class Verb<C extends City> implements Command<C> {
    private final Class<C> type;
    private final Usage usage;

    Verb(Class<C> type, String name, String arguments, String help) {
        this.type = type;
        this.usage = Usage.of(name, help).withArguments(arguments);
    }

    @Override
    public Class<C> stateType() {
        return type;
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public Reply run(C city, Input input) {
        try {
            return attempt(city, input);
        } catch (MalformedException e) {
            return Reply.refused(String.valueOf(e.getMessage()));
        }
    }

    /** Runs a line, leaving it to the caller how grave it is if the line cannot be understood. */
    final Reply attempt(City city, Input input) throws MalformedException {
        try {
            return carryOut(type.cast(city), new Words(input.arguments(), usage.toString()));
        } catch (PlacementException | IllegalArgumentException e) {
            return Reply.refused(String.valueOf(e.getMessage()));
        }
    }

    abstract Reply carryOut(C city, Words words) throws MalformedException;
}
