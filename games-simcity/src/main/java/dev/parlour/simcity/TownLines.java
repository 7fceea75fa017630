package dev.parlour.simcity;

import dev.parlour.core.Reply;
import dev.parlour.simcity.internal.town.Measure;
import dev.parlour.simcity.internal.town.Use;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** The lines that only a world file can give, to set a town's scene. */
final class TownLines {
    private static final int LARGEST = 100_000;

    private interface Effect {
        void apply(Mayoralty city, Words words) throws MalformedException;
    }

    private TownLines() {}

    static List<Verb<Mayoralty>> all() {
        return List.of(
                line("story", "TEXT", (city, words) -> city.town.charter().tell(words.rest())),
                line("guide", "", (city, words) -> city.town.charter().guide()),
                line("rush", "", (city, words) -> city.town.rushHour()),
                line(
                        "goal",
                        "MEASURE AMOUNT",
                        (city, words) -> city.town
                                .charter()
                                .addGoal(words.oneOf("MEASURE", List.of(Measure.values())), words.whole("AMOUNT"))),
                number(
                        "deadline",
                        "DAY",
                        LARGEST,
                        (city, day) -> city.town.charter().setDeadline(day)),
                number(
                        "patience",
                        "SECONDS",
                        LARGEST,
                        (city, seconds) -> city.town.charter().setPatience(seconds)),
                number("level", "LEVEL", Use.TOP_LEVEL, (city, level) -> city.buildingLevel = level));
    }

    private static Verb<Mayoralty> number(String name, String argument, int most, ObjIntConsumer<Mayoralty> effect) {
        return line(name, argument, (city, words) -> {
            long number = words.whole(argument);
            if (number < 1 || number > most) {
                throw new MalformedException(argument + " is from 1 to " + most + ".");
            }
            effect.accept(city, (int) number);
        });
    }

    private static Verb<Mayoralty> line(String name, String arguments, Effect effect) {
        return new Verb<>(Mayoralty.class, name, arguments, "") {
            @Override
            Reply carryOut(Mayoralty city, Words words) throws MalformedException {
                effect.apply(city, words);
                words.end();
                return Reply.changed();
            }
        };
    }
}
