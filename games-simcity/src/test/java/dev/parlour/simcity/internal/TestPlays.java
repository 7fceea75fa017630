package dev.parlour.simcity.internal;

import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.play.SimCityPlay;
import dev.parlour.simcity.internal.worldfile.BuiltInWorlds;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ServiceLoader;

/** Plays through the providers that the jar declares. */
public final class TestPlays {
    public static final SimCityGame GAME = new SimCityGame();

    private TestPlays() {}

    public static City empty() throws IOException, InvalidWorldException {
        return GAME.start(new BuiltInWorlds.Empty().text(0), 0);
    }

    public static City demo() throws IOException, InvalidWorldException {
        return GAME.start(new BuiltInWorlds.Demo().text(0), 0);
    }

    public static Reply type(City city, String line) {
        Input input = Input.of(line);
        for (Command<?> command : ServiceLoader.load(Command.class)) {
            if (command.usage().names().contains(input.name())
                    && command.stateType().isInstance(city)) {
                return run(command, city, input);
            }
        }
        throw new AssertionError("No command for " + line);
    }

    private static <S extends State> Reply run(Command<S> command, City city, Input input) {
        return command.run(command.stateType().cast(city), input);
    }

    public static String snapshot(City city) throws IOException {
        StringWriter out = new StringWriter();
        GAME.write((SimCityPlay) city, out);
        return out.toString();
    }
}
