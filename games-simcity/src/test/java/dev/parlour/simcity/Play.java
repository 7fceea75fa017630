package dev.parlour.simcity;

import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ServiceLoader;

/** Plays through the providers that the jar declares. */
final class Play {
    static final Game<City> GAME = new SimCity.Provider();

    private Play() {}

    static City empty() throws InvalidWorldException {
        return GAME.start(new SimCity.Empty().text(0), 0);
    }

    static City demo() throws IOException, InvalidWorldException {
        return GAME.start(new SimCity.Demo().text(0), 0);
    }

    static Reply type(City city, String line) {
        Input input = Input.of(line);
        for (Command<?> command : ServiceLoader.load(Command.class)) {
            if (command.usage().names().contains(input.name())) {
                return run(command, city, input);
            }
        }
        throw new AssertionError("No command for " + line);
    }

    private static <S extends State> Reply run(Command<S> command, City city, Input input) {
        return command.run(command.stateType().cast(city), input);
    }

    static String snapshot(City city) throws IOException {
        StringWriter out = new StringWriter();
        GAME.snapshots().orElseThrow().write(city, out);
        return out.toString();
    }
}
