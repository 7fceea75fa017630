package dev.parlour.simcity.internal.mayor;

import dev.parlour.core.Reply;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.Roadworks;

/** The mayor's commands for roads. Each takes a route between two points. */
public final class RoadCommands {

    private RoadCommands() {}

    private abstract static class RouteCommand extends TownCommands.TownCommand {
        RouteCommand(String name, String help) {
            super(name, "X1 Y1 X2 Y2", help);
        }

        /** Does the work, and returns the report. */
        abstract String work(Roadworks works, Roadworks.Route route);

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            Drag drag = Drag.ofLine(city.town, args);
            LotArea from = drag.from();
            LotArea to = drag.to();
            args.end();
            return Reply.changed(drag.report(
                    work(city.town.roadworks, new Roadworks.Route(from.left(), from.top(), to.left(), to.top()))));
        }
    }

    public static final class Road extends RouteCommand {
        public Road() {
            super("road", "Fill the free lots between two points with road, from " + LandUse.ROAD.price + " a lot.");
        }

        @Override
        String work(Roadworks works, Roadworks.Route route) {
            return works.road(route);
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            TownCommands.refuseIfNoRoom(city, args, LandUse.ROAD);
            return super.execute(city, args);
        }
    }

    public static final class Avenue extends RouteCommand {
        public Avenue() {
            super("avenue", "Lay or widen to an avenue: twice the traffic, faster, but nothing can front on it.");
        }

        @Override
        String work(Roadworks works, Roadworks.Route route) {
            return works.avenue(route);
        }
    }

    public static final class OneWay extends RouteCommand {
        public OneWay() {
            super("oneway", "Make a road one-way, from the first point to the second.");
        }

        @Override
        String work(Roadworks works, Roadworks.Route route) {
            return works.direct(route, false);
        }
    }

    public static final class TwoWay extends RouteCommand {
        public TwoWay() {
            super("twoway", "Make a road two-way again.");
        }

        @Override
        String work(Roadworks works, Roadworks.Route route) {
            return works.direct(route, true);
        }
    }
}
