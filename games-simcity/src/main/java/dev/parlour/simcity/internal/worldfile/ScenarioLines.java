package dev.parlour.simcity.internal.worldfile;

import dev.parlour.core.Reply;
import dev.parlour.simcity.internal.mayor.TownCommands;
import dev.parlour.simcity.internal.mayor.TownPlay;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.CityCommand;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.Metric;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** The lines that only a world file can give, to set up a town's scenario. */
final class ScenarioLines {
    private static final int LARGEST = 100_000;
    private static final int WIDEST_WATER = 2000;

    private interface Effect {
        void apply(TownPlay city, Arguments args) throws SyntaxException;
    }

    private ScenarioLines() {}

    static List<CityCommand<TownPlay>> all() {
        return List.of(
                line("story", "TEXT", (city, args) -> city.town.scenario.addStory(args.rest())),
                line(
                        "water",
                        "X Y [X2 Y2]",
                        (city, args) -> city.town.construction.flood(TownCommands.area(city, args))),
                line(
                        "river",
                        "X1 Y1 X2 Y2 WIDTH",
                        (city, args) -> flood(
                                city,
                                WaterShapes.river(
                                        TownCommands.lot(city, args, "1"),
                                        TownCommands.lot(city, args, "2"),
                                        lots(args, "WIDTH")))),
                line(
                        "lake",
                        "X Y RADIUS",
                        (city, args) ->
                                flood(city, WaterShapes.lake(TownCommands.lot(city, args, ""), lots(args, "RADIUS")))),
                line(
                        "coast",
                        "SIDE DEPTH",
                        (city, args) -> flood(
                                city,
                                WaterShapes.coast(
                                        city.town.land.grid,
                                        args.oneOf("SIDE", List.of(WaterShapes.Side.values())),
                                        lots(args, "DEPTH")))),
                line(
                        "street",
                        "X1 Y1 X2 Y2 NAME",
                        (city, args) -> city.town.land.labels.nameStreet(TownCommands.area(city, args), args.rest())),
                line("credit", "TEXT", (city, args) -> city.town.land.labels.setCredit(args.rest())),
                line("local", "", (city, args) -> city.town.localTrips.enable()),
                line("guide", "", (city, args) -> city.town.scenario.enableGuide()),
                line("rush", "", (city, args) -> city.town.dispatcher.rushHour()),
                line("goal", "MEASURE AMOUNT", ScenarioLines::addGoal),
                number("deadline", "DAY", LARGEST, (city, day) -> city.town.scenario.setDeadline(day)),
                number("patience", "SECONDS", LARGEST, (city, seconds) -> city.town.scenario.setPatience(seconds)),
                number("level", "LEVEL", LandUse.TOP_LEVEL, (city, level) -> city.buildingLevel = level));
    }

    private static void flood(TownPlay city, List<LotArea> strips) {
        strips.forEach(city.town.construction::flood);
    }

    /** Reads the metres of a body of water, as lots. */
    private static int lots(Arguments args, String name) throws SyntaxException {
        long metres = args.wholeNumber(name);
        if (metres < LotArea.METRES || metres > WIDEST_WATER) {
            throw new SyntaxException(name + " is from " + LotArea.METRES + " to " + WIDEST_WATER + " m.");
        }
        return (int) metres / LotArea.METRES;
    }

    private static void addGoal(TownPlay city, Arguments args) throws SyntaxException {
        city.town.scenario.addGoal(args.oneOf("MEASURE", List.of(Metric.values())), args.wholeNumber("AMOUNT"));
    }

    private static CityCommand<TownPlay> number(
            String name, String argument, int most, ObjIntConsumer<TownPlay> effect) {
        return line(name, argument, (city, args) -> {
            long number = args.wholeNumber(argument);
            if (number < 1 || number > most) {
                throw new SyntaxException(argument + " is from 1 to " + most + ".");
            }
            effect.accept(city, (int) number);
        });
    }

    private static CityCommand<TownPlay> line(String name, String arguments, Effect effect) {
        return new CityCommand<>(TownPlay.class, name, arguments, "") {
            @Override
            protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
                effect.apply(city, args);
                args.end();
                return Reply.changed();
            }
        };
    }
}
