package dev.parlour.simcity.internal.mayor;

import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.CityCommand;
import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.internal.scene.Overlay;
import dev.parlour.simcity.internal.town.Advice;
import dev.parlour.simcity.internal.town.Construction;
import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.LotReport;
import dev.parlour.simcity.internal.town.Rank;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.town.Treasury;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** The mayor's commands. A place is given in metres, and means the lot that it is on. */
public final class TownCommands {
    private TownCommands() {}

    public static List<CityCommand<TownPlay>> forWorldFiles() {
        return List.of(
                new RoadCommands.Road(),
                new RoadCommands.Avenue(),
                new RoadCommands.OneWay(),
                new RoadCommands.TwoWay(),
                new Home(),
                new Shop(),
                new Factory(),
                new Park(),
                new Airport(),
                new Bulldoze(),
                new Tax(),
                new Tick());
    }

    abstract static class TownCommand extends CityCommand<TownPlay> {
        TownCommand(String name, String arguments, String help) {
            super(TownPlay.class, name, arguments, help);
        }
    }

    private abstract static class Build extends TownCommand {
        private final LandUse use;

        Build(LandUse use, String help) {
            super(
                    use.toString(),
                    use == LandUse.AIRPORT ? "X Y" : "X Y [X2 Y2]",
                    help + ", from " + use.price + " each.");
            this.use = use;
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            LotArea area = use == LandUse.AIRPORT ? lot(city, args, "") : area(city, args);
            args.end();
            return Reply.changed(city.town.construction.build(use, area, city.buildingLevel));
        }
    }

    public static final class Home extends Build {
        public Home() {
            super(LandUse.HOME, "Build homes beside a road");
        }
    }

    public static final class Shop extends Build {
        public Shop() {
            super(LandUse.SHOP, "Build shops beside a road");
        }
    }

    public static final class Factory extends Build {
        public Factory() {
            super(LandUse.FACTORY, "Build factories beside a road");
        }
    }

    public static final class Park extends Build {
        public Park() {
            super(LandUse.PARK, "Plant parks of trees");
        }
    }

    public static final class Airport extends Build {
        public Airport() {
            super(LandUse.AIRPORT, "Build an airport of 80 by 30 m beside a road");
        }
    }

    public static final class Bulldoze extends TownCommand {
        public Bulldoze() {
            super(
                    "bulldoze",
                    "X Y [X2 Y2]",
                    "Clear lots, " + Construction.BULLDOZER_PRICE + " each. Trips on them are cancelled.");
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            LotArea area = area(city, args);
            args.end();
            return Reply.changed(city.town.construction.bulldoze(area));
        }
    }

    public static final class Tax extends TownCommand {
        public Tax() {
            super("tax", "PERCENT", "Set the tax, up to " + Treasury.HIGHEST_TAX + ". A high one lowers land values.");
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            long percent = args.percent("PERCENT");
            args.end();
            city.town.treasury.setTax(percent);
            return Reply.changed("The tax is " + percent + "%.");
        }
    }

    public static final class Tick extends TownCommand {
        private static final int MOST_NEWS = 5;

        public Tick() {
            super("tick", "[N]", "Let N seconds pass. A day has " + Town.DAY + ".");
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            long ticks = args.hasNext() ? args.wholeNumber("N") : 1;
            args.end();
            if (ticks < 1 || ticks > Integer.MAX_VALUE) {
                return Reply.refused("N is from 1 to " + Integer.MAX_VALUE + ". A day has " + Town.DAY + " ticks.");
            }
            List<String> news = new ArrayList<>();
            Rank rank = city.town.stats.rank();
            boolean isNewsDropped = false;
            for (long left = ticks; left > 0 && city.status() == Status.PLAYING; left--) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
                city.town.tick().ifPresent(news::add);
                if (news.size() > MOST_NEWS) {
                    news.remove(0);
                    isNewsDropped = true;
                }
            }
            if (isNewsDropped) {
                // A change of prices must be told, however long ago it was.
                city.town
                        .stats
                        .rank()
                        .newsSince(rank)
                        .filter(prices -> news.stream().noneMatch(kept -> kept.contains(prices)))
                        .ifPresent(prices -> news.add(0, prices));
            }
            if (ticks > 1) {
                news.add(0, TownView.summary(city.town));
            }
            return Reply.of(Reply.Kind.CHANGED, news);
        }
    }

    public static final class Why extends TownCommand {
        public Why() {
            super("why", "X Y", "Tell how a lot is doing, and what holds it back.");
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            LotArea lot = lot(city, args, "");
            args.end();
            return Reply.of(Reply.Kind.TOLD, LotReport.of(city.town, lot.left(), lot.top()));
        }
    }

    public static final class Advise extends TownCommand {
        public Advise() {
            super("advice", "", "Tell what the town lacks, and account for its money and its trips.");
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            args.end();
            List<String> lines = new ArrayList<>(Advice.of(city.town));
            lines.addAll(Advice.accounts(city.town));
            return Reply.of(Reply.Kind.TOLD, lines);
        }
    }

    public static final class SetOverlay extends TownCommand {
        public SetOverlay() {
            super("overlay", "[WHICH]", "Paint the map with traffic, pollution or value; or off. Alone, the next.");
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            Overlay overlay = args.hasNext() ? args.oneOf("WHICH", List.of(Overlay.values())) : city.overlay.next();
            args.end();
            city.overlay = overlay;
            return Reply.noted(
                    overlay == Overlay.OFF
                            ? "The overlay is off."
                            : "Overlay: " + overlay + ", from 1 (good) to 4 (bad).");
        }
    }

    /** Reads one corner of a rectangle, or two. */
    public static LotArea area(TownPlay city, Arguments args) throws SyntaxException {
        LotArea from = lot(city, args, "");
        LotArea to = args.hasNext() ? lot(city, args, "2") : from;
        return LotArea.between(from.left(), from.top(), to.left(), to.top());
    }

    public static LotArea lot(TownPlay city, Arguments args, String suffix) throws SyntaxException {
        double x = args.number("X" + suffix);
        double y = args.number("Y" + suffix);
        Grid grid = city.town.land.grid;
        if (!(x >= 0 && y >= 0 && x < grid.columns() * LotArea.METRES && y < grid.rows() * LotArea.METRES)) {
            throw new RefusedException("That is off the land. X is from 0 to " + (grid.columns() * LotArea.METRES - 1)
                    + ", and Y from 0 to " + (grid.rows() * LotArea.METRES - 1) + ".");
        }
        return LotArea.single((int) x / LotArea.METRES, (int) y / LotArea.METRES);
    }
}
