package dev.parlour.simcity.internal.mayor;

import dev.parlour.core.Reply;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.Roadworks;
import java.util.function.BiFunction;

/** The mayor's commands for roads. Each takes a route between two points. */
public final class RoadCommands {

    private RoadCommands() {}

    private abstract static class RouteCommand extends TownCommands.TownCommand {
        private final BiFunction<Roadworks, Roadworks.Route, String> work;

        RouteCommand(String name, String help, BiFunction<Roadworks, Roadworks.Route, String> work) {
            super(name, "X1 Y1 X2 Y2", help);
            this.work = work;
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            Drag drag = Drag.ofLine(city.town, args);
            LotArea from = drag.from();
            LotArea to = drag.to();
            args.end();
            return Reply.changed(drag.report(work.apply(
                    city.town.roadworks, new Roadworks.Route(from.left(), from.top(), to.left(), to.top()))));
        }
    }

    public static final class Road extends RouteCommand {
        public Road() {
            super(
                    "road",
                    "Fill the free lots between two points with road, from " + LandUse.ROAD.price + " a lot.",
                    Roadworks::road);
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            TownCommands.refuseIfNoRoom(city, args, LandUse.ROAD);
            return super.execute(city, args);
        }
    }

    public static final class Avenue extends RouteCommand {
        public Avenue() {
            super(
                    "avenue",
                    "Lay or widen to an avenue: twice the traffic, faster, but nothing can front on it.",
                    Roadworks::avenue);
        }
    }

    public static final class OneWay extends RouteCommand {
        public OneWay() {
            super(
                    "oneway",
                    "Make a road one-way, from the first point to the second.",
                    (works, route) -> works.direct(route, false));
        }
    }

    public static final class TwoWay extends RouteCommand {
        public TwoWay() {
            super("twoway", "Make a road two-way again.", (works, route) -> works.direct(route, true));
        }
    }
}
