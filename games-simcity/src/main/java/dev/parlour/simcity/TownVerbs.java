package dev.parlour.simcity;

import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.simcity.internal.town.Advice;
import dev.parlour.simcity.internal.town.Lots;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.town.Treasury;
import dev.parlour.simcity.internal.town.Use;
import dev.parlour.simcity.internal.town.Why;
import dev.parlour.simcity.internal.town.Works;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** The mayor's commands. A place is given in metres, and means the lot that it is on. */
final class TownVerbs {
    private TownVerbs() {}

    /** Returns those that make sense in a world file. */
    static List<Verb<Mayoralty>> building() {
        return List.of(
                new Road(),
                new Home(),
                new Shop(),
                new Factory(),
                new Park(),
                new Airport(),
                new Bulldoze(),
                new Tax(),
                new Tick());
    }

    private abstract static class TownVerb extends Verb<Mayoralty> {
        TownVerb(String name, String arguments, String help) {
            super(Mayoralty.class, name, arguments, help);
        }
    }

    /** Lays a road. */
    public static final class Road extends TownVerb {
        public Road() {
            super(
                    "road",
                    "X1 Y1 X2 Y2",
                    "Fill the free lots between two points with road, from " + Use.ROAD.price + " a lot.");
        }

        @Override
        Reply carryOut(Mayoralty city, Words words) throws MalformedException {
            Lots from = lot(city, words, "1");
            Lots to = lot(city, words, "2");
            words.end();
            return Reply.changed(city.town.works().road(from.left(), from.top(), to.left(), to.top()));
        }
    }

    private abstract static class Build extends TownVerb {
        private final Use use;

        Build(Use use, String help) {
            super(use.toString(), use == Use.AIRPORT ? "X Y" : "X Y [X2 Y2]", help + ", from " + use.price + " each.");
            this.use = use;
        }

        @Override
        Reply carryOut(Mayoralty city, Words words) throws MalformedException {
            Lots area = use == Use.AIRPORT ? lot(city, words, "") : area(city, words);
            words.end();
            return Reply.changed(city.town.works().build(use, area, city.buildingLevel));
        }
    }

    /** Builds homes. */
    public static final class Home extends Build {
        public Home() {
            super(Use.HOME, "Build homes beside a road");
        }
    }

    /** Builds shops. */
    public static final class Shop extends Build {
        public Shop() {
            super(Use.SHOP, "Build shops beside a road");
        }
    }

    /** Builds factories. */
    public static final class Factory extends Build {
        public Factory() {
            super(Use.FACTORY, "Build factories beside a road");
        }
    }

    /** Plants parks. */
    public static final class Park extends Build {
        public Park() {
            super(Use.PARK, "Plant parks of trees");
        }
    }

    /** Builds an airport. */
    public static final class Airport extends Build {
        public Airport() {
            super(Use.AIRPORT, "Build an airport of 80 by 30 m beside a road");
        }
    }

    /** Clears lots. */
    public static final class Bulldoze extends TownVerb {
        public Bulldoze() {
            super(
                    "bulldoze",
                    "X Y [X2 Y2]",
                    "Clear lots, " + Works.BULLDOZER_PRICE + " each. Trips on them are cancelled.");
        }

        @Override
        Reply carryOut(Mayoralty city, Words words) throws MalformedException {
            Lots area = area(city, words);
            words.end();
            return Reply.changed(city.town.works().bulldoze(area));
        }
    }

    /** Sets the tax. */
    public static final class Tax extends TownVerb {
        public Tax() {
            super("tax", "PERCENT", "Set the tax, up to " + Treasury.HIGHEST_TAX + ". A high one lowers land values.");
        }

        @Override
        Reply carryOut(Mayoralty city, Words words) throws MalformedException {
            long percent = words.whole("PERCENT");
            words.end();
            city.town.treasury().setTax(percent);
            return Reply.changed("The tax is " + percent + "%.");
        }
    }

    /** Lets time pass. */
    public static final class Tick extends TownVerb {
        private static final int MOST_NEWS = 5;

        public Tick() {
            super("tick", "[N]", "Let N seconds pass. A day has " + Town.DAY + ".");
        }

        @Override
        Reply carryOut(Mayoralty city, Words words) throws MalformedException {
            long ticks = words.hasNext() ? words.whole("N") : 1;
            words.end();
            if (ticks < 1 || ticks > Integer.MAX_VALUE) {
                return Reply.refused("N is from 1 to " + Integer.MAX_VALUE + ". A day has " + Town.DAY + " ticks.");
            }
            List<String> news = new ArrayList<>();
            for (long left = ticks; left > 0 && city.status() == Status.PLAYING; left--) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
                city.town.tick().ifPresent(news::add);
                if (news.size() > MOST_NEWS) {
                    news.remove(0);
                }
            }
            if (ticks > 1) {
                news.add(0, TownView.summary(city.town));
            }
            return Reply.of(Reply.Kind.CHANGED, news);
        }
    }

    /** Explains a lot. */
    public static final class Explain extends TownVerb {
        public Explain() {
            super("why", "X Y", "Tell how a lot is doing, and what holds it back.");
        }

        @Override
        Reply carryOut(Mayoralty city, Words words) throws MalformedException {
            Lots lot = lot(city, words, "");
            words.end();
            return Reply.of(Reply.Kind.TOLD, Why.of(city.town, lot.left(), lot.top()));
        }
    }

    /** Gives all the advice, and the accounts. */
    public static final class Advise extends TownVerb {
        public Advise() {
            super("advice", "", "Tell what the town lacks, and account for its money and its trips.");
        }

        @Override
        Reply carryOut(Mayoralty city, Words words) throws MalformedException {
            words.end();
            List<String> lines = new ArrayList<>(Advice.of(city.town));
            lines.addAll(Advice.accounts(city.town));
            return Reply.of(Reply.Kind.TOLD, lines);
        }
    }

    /** Chooses the overlay. */
    public static final class Paint extends TownVerb {
        public Paint() {
            super("overlay", "[WHICH]", "Paint the map with traffic, pollution or value; or off. Alone, the next.");
        }

        @Override
        Reply carryOut(Mayoralty city, Words words) throws MalformedException {
            Overlay overlay = words.hasNext() ? words.oneOf("WHICH", List.of(Overlay.values())) : city.overlay.next();
            words.end();
            city.overlay = overlay;
            return Reply.noted(
                    overlay == Overlay.OFF
                            ? "The overlay is off."
                            : "Overlay: " + overlay + ", from 1 (good) to 4 (bad).");
        }
    }

    private static Lots area(Mayoralty city, Words words) throws MalformedException {
        Lots from = lot(city, words, "");
        Lots to = words.hasNext() ? lot(city, words, "2") : from;
        return Lots.between(from.left(), from.top(), to.left(), to.top());
    }

    private static Lots lot(Mayoralty city, Words words, String suffix) throws MalformedException {
        double x = words.number("X" + suffix);
        double y = words.number("Y" + suffix);
        Grid grid = city.town.land().grid();
        if (!(x >= 0 && y >= 0 && x < grid.columns() * Lots.METRES && y < grid.rows() * Lots.METRES)) {
            throw new IllegalArgumentException(
                    "That is off the land. X is from 0 to " + (grid.columns() * Lots.METRES - 1) + ", and Y from 0 to "
                            + (grid.rows() * Lots.METRES - 1) + ".");
        }
        return Lots.single((int) x / Lots.METRES, (int) y / Lots.METRES);
    }
}
