package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.Traffic;
import dev.parlour.simcity.space.Building;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Road;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import dev.parlour.simcity.space.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Builds and bulldozes, and keeps the game space, the land and the traffic in step. What can't be done throws
 * {@link IllegalArgumentException} with a message for the player, before anything has changed.
 */
public final class Works {
    public static final int BULLDOZER_PRICE = 5;

    private static final int OPENING_STOCK = 10;

    private final GameSpace space;
    private final Land land;
    private final Grid grid;
    private final Traffic traffic;
    private final Treasury treasury;
    private final Airline airline;
    private final Diary diary;

    Works(GameSpace space, Land land, Traffic traffic, Treasury treasury, Airline airline, Diary diary) {
        this.space = space;
        this.land = land;
        this.grid = land.grid;
        this.traffic = traffic;
        this.treasury = treasury;
        this.airline = airline;
        this.diary = diary;
    }

    /** Returns today's price of a building, a park or a lot of road. */
    public int price(Use use) {
        return use.price * diary.rank().dearness;
    }

    /** Fills the free lots along x and then along y with road, and says what was done. */
    public String road(int column, int row, int endColumn, int endRow) {
        Lots along = Lots.between(column, row, endColumn, row);
        Lots down = Lots.between(endColumn, row, endColumn, endRow);
        IntPredicate open = lot -> land.isFree(lot) && space.fits(road(Lots.single(grid, lot)));
        // The corner goes with the second leg, unless there is none, so that a straight road is one item.
        boolean turns = row != endRow;
        List<Lots> stretches = stretches(along, lot -> !(turns && grid.column(lot) == endColumn) && open.test(lot));
        stretches.addAll(stretches(down, lot -> turns && open.test(lot)));
        int lots = stretches.stream().mapToInt(Lots::count).sum();
        if (lots == 0) {
            throw new IllegalArgumentException("No lot on that line is free. Choose another, or bulldoze first.");
        }
        long price = treasury.pay((long) lots * price(Use.ROAD));
        for (Lots stretch : stretches) {
            space.add(road(stretch));
            stretch.on(grid).forEach(this::pave);
        }
        boolean hasGaps =
                !along.on(grid).allMatch(land::isRoad) || !down.on(grid).allMatch(land::isRoad);
        return "Laid " + count(lots, "lot") + " of road for " + price + "."
                + (hasGaps ? " It has gaps where something stands; bulldoze those to join it up." : "");
    }

    /** Builds on each free lot of a rectangle that has a road beside it, and says what was done. */
    public String build(Use use, Lots area, int level) {
        int[] lots = area.on(grid).filter(lot -> canBuild(use, lot)).toArray();
        if (lots.length == 0) {
            throw new IllegalArgumentException(whyNot(use, area));
        }
        long price = treasury.pay((long) lots.length * price(use));
        for (int lot : lots) {
            int startLevel = use.grows() ? level : 1;
            Premises built =
                    land.add(use, lot, space.add(item(use, lot, startLevel)).getId());
            built.level = startLevel;
            built.stock = use == Use.SHOP ? OPENING_STOCK * level : 0;
            if (use == Use.AIRPORT) {
                airline.open(built);
            }
        }
        return "Built " + count(lots.length, use.toString()) + " for " + price + ".";
    }

    /** Clears a rectangle, and says what was done. The trips on its roads are cancelled first. */
    public String bulldoze(Lots area) {
        BitSet roads = new BitSet();
        area.on(grid).filter(land::isRoad).forEach(roads::set);
        List<Premises> doomed = area.on(grid)
                .mapToObj(land::at)
                .flatMap(found -> found.stream())
                .distinct()
                .toList();
        int things = roads.cardinality() + doomed.size();
        if (things == 0) {
            throw new IllegalArgumentException("There is nothing to bulldoze at " + area.corner() + ".");
        }
        List<Item> over = space.itemsOver(area.corner(), area.size());
        if (over.stream()
                .anyMatch(item -> item.getKind().isVehicle() && item.getKind().isFlat())) {
            throw new IllegalArgumentException("A vehicle is parked there. Remove it first.");
        }
        // Clearing is how a town in debt cuts its upkeep, so it may be paid for on credit.
        long price = treasury.owe((long) things * BULLDOZER_PRICE);
        long before = traffic.tally().bulldozed();
        traffic.removeRoads(roads);
        roads.stream().forEach(lot -> land.setRoad(lot, false));
        over.stream().filter(Road.class::isInstance).forEach(this::shorten);
        doomed.forEach(this::pullDown);
        long cancelled = traffic.tally().bulldozed() - before;
        return "Bulldozed " + count(things, "lot") + " for " + price + "."
                + (cancelled > 0 ? " That cancelled " + count(cancelled, "trip") + "." : "");
    }

    /** Returns whether something of this use can have its corner on a lot. */
    boolean canBuild(Use use, int lot) {
        Lots lots = Lots.of(use, grid.column(lot), grid.row(lot));
        return land.isFree(lot)
                && grid.contains(lots.right(), lots.bottom())
                && (use == Use.PARK || land.roadBeside(lots) >= 0)
                && space.fits(item(use, lot, Use.TOP_LEVEL));
    }

    void pave(int lot) {
        land.setRoad(lot, true);
        traffic.addRoad(lot);
    }

    private String whyNot(Use use, Lots area) {
        Lots lots = use == Use.AIRPORT ? Lots.of(use, area.left(), area.top()) : area;
        if (!grid.contains(lots.right(), lots.bottom())) {
            return "An airport needs " + lots.size() + ", and would reach outside the land there.";
        }
        if (lots.on(grid).anyMatch(land::isFree) && use != Use.PARK && land.roadBeside(lots) < 0) {
            return "No road passes " + area.corner() + ". Build beside a road, or lay one first.";
        }
        List<Item> there = space.itemsOver(lots.corner(), lots.size());
        return there.isEmpty() || (lots.count() > 1 && use != Use.AIRPORT)
                ? "No lot there is free and beside a road."
                : "The " + use + " would overlap " + there.get(0).getKind() + " "
                        + there.get(0).getId() + " at " + there.get(0).getPosition()
                        + ". Choose free ground, or bulldoze first.";
    }

    /** Replaces a road item by the stretches of it that are still road. */
    private void shorten(Item road) {
        Lots lots = Lots.under(road);
        if (lots.left() == lots.right() || lots.top() == lots.bottom()) {
            space.remove(road);
            stretches(lots, land::isRoad).forEach(stretch -> space.add(road(stretch)));
        }
    }

    private void pullDown(Premises one) {
        airline.close(one);
        Item item = space.items().get(one.itemId);
        if (item != null) {
            space.remove(item);
        }
        land.remove(one);
    }

    /** Returns the unbroken runs of wanted lots in a line. */
    private List<Lots> stretches(Lots line, IntPredicate wanted) {
        List<Lots> runs = new ArrayList<>();
        int start = -1;
        for (int lot : line.on(grid).toArray()) {
            if (!wanted.test(lot)) {
                start = -1;
                continue;
            }
            if (start < 0) {
                start = lot;
            } else {
                runs.remove(runs.size() - 1);
            }
            runs.add(Lots.between(grid.column(start), grid.row(start), grid.column(lot), grid.row(lot)));
        }
        return runs;
    }

    private Road road(Lots lots) {
        return new Road(lots.corner(), lots.size(), (long) lots.count() * price(Use.ROAD));
    }

    private Item item(Use use, int lot, int level) {
        SolidPosition corner = new SolidPosition(grid.column(lot) * Lots.METRES, grid.row(lot) * Lots.METRES, 0);
        SolidSize size = new SolidSize(use.columns() * Lots.METRES, use.rows() * Lots.METRES, use.height(level));
        return use == Use.PARK ? new Tree(corner, size, price(use)) : new Building(corner, size, price(use));
    }

    private static String count(long number, String noun) {
        return number + " " + (number == 1 ? noun : noun.replaceFirst("y$", "ie") + "s");
    }
}
