package dev.parlour.simcity;

import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.PlacementException;

/** A command that both a player and a world file can give. */
abstract class Verb implements Command<City> {
    private final Usage usage;

    Verb(String name, String arguments, String help) {
        this.usage = Usage.of(name, help).withArguments(arguments);
    }

    @Override
    public Class<City> stateType() {
        return City.class;
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public Reply run(City city, Input input) {
        try {
            return attempt(city.space(), input);
        } catch (MalformedException e) {
            return Reply.refused(String.valueOf(e.getMessage()));
        }
    }

    /** Runs a line, leaving it to the caller how grave it is if the line cannot be understood. */
    final Reply attempt(GameSpace space, Input input) throws MalformedException {
        try {
            return carryOut(space, new Words(input.arguments(), usage.name() + " " + usage.arguments()));
        } catch (PlacementException | IllegalArgumentException e) {
            return Reply.refused(String.valueOf(e.getMessage()));
        }
    }

    abstract Reply carryOut(GameSpace space, Words words) throws MalformedException;
}
