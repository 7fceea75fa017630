package dev.parlour.simcity.internal.mayor;

import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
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
import dev.parlour.simcity.internal.town.SitePlanner;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.town.Treasury;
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

        TownCommand(Usage usage) {
            super(TownPlay.class, usage);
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
            refuseIfNoRoom(city, args, use);
            Drag drag = use == LandUse.AIRPORT ? Drag.ofPoint(city.town, args, "") : Drag.ofArea(city.town, args);
            args.end();
            return Reply.changed(drag.report(city.town.construction.build(use, drag.area(), city.buildingLevel)));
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
            Drag drag = Drag.ofArea(city.town, args);
            args.end();
            return Reply.changed(drag.report(city.town.construction.bulldoze(drag.area())));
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
        private static final int MAX_NEWS = 5;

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
                if (news.size() > MAX_NEWS) {
                    news.remove(0);
                    isNewsDropped = true;
                }
            }
            if (isNewsDropped) {
                // A price change is always reported, even if its message was dropped.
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
            super(Usage.of("why", "Explain how a lot is doing, and what holds it back.")
                    .withArguments("X Y")
                    .readOnly());
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            LotArea lot = lot(city, args, "");
            args.end();
            return Reply.of(Reply.Kind.TOLD, LotReport.of(city.town, lot.left(), lot.top()))
                    .pointingAt((lot.left() + 0.5) * LotArea.METRES, (lot.top() + 0.5) * LotArea.METRES, 0);
        }
    }

    public static final class Advise extends TownCommand {
        public Advise() {
            super(Usage.of("advice", "Show what the town lacks, and a summary of its money and trips.")
                    .readOnly());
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
            super(Usage.of(
                            "overlay",
                            "Show traffic, pollution or value on the map, or off. The default is the next one.")
                    .withArguments("[WHICH]")
                    .withKey("f2", "overlay")
                    .readOnly());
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

    /** The menu sends a command without a place when it has none to propose, so that is answered with the reason. */
    static void refuseIfNoRoom(TownPlay city, Arguments args, LandUse use) {
        if (!args.hasNext() && city.town.treasury.isCharging()) {
            new SitePlanner(city.town).obstacle(use).ifPresent(reason -> {
                throw new RefusedException(reason);
            });
        }
    }

    /** Reads one corner of a rectangle, or two. */
    public static LotArea area(TownPlay city, Arguments args) throws SyntaxException {
        return Drag.ofArea(city.town, args).area();
    }

    public static LotArea lot(TownPlay city, Arguments args, String suffix) throws SyntaxException {
        return Drag.ofPoint(city.town, args, suffix).from();
    }
}
