package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.play.NotEnoughMemoryException;
import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.space.Building;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Road;
import dev.parlour.simcity.space.RoadVehicle;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import dev.parlour.simcity.space.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Builds and bulldozes, and keeps the game space, the land and the traffic in step. What can't be done throws
 * {@link RefusedException} with a message for the player, before anything has changed.
 */
public final class Construction {
    public static final int BULLDOZER_PRICE = 5;

    private static final int OPENING_STOCK = 10;

    private final Town town;
    private final GameSpace space;
    private final Land land;
    private final Grid grid;

    Construction(Town town) {
        this.town = town;
        this.space = town.space;
        this.land = town.land;
        this.grid = land.grid;
    }

    /** Returns today's price of a building, a park or a lot of road. */
    public int price(LandUse use) {
        return use.price * town.stats.rank().priceFactor;
    }

    /** Returns what {@link #build} would charge, which is 0 if no lot suits. */
    public long price(LandUse use, LotArea area) {
        return area.on(grid).filter(lot -> canBuild(use, lot)).count() * price(use);
    }

    /**
     * Returns the price of clearing one lot. A town that cannot pay it is not charged, so that it can cut its upkeep.
     */
    public int bulldozerRate() {
        return town.treasury.money() < BULLDOZER_PRICE ? 0 : BULLDOZER_PRICE;
    }

    /** Returns what {@link #bulldoze} would charge. */
    public long bulldozePrice(LotArea area) {
        return (area.on(grid).filter(land::isRoad).count() + facilitiesIn(area).size()) * bulldozerRate();
    }

    private List<Facility> facilitiesIn(LotArea area) {
        return area.on(grid)
                .mapToObj(land::at)
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    /** Puts the empty lots of a rectangle under water. A road that is there becomes a bridge. */
    public void flood(LotArea area) {
        area.on(grid).filter(lot -> land.at(lot).isEmpty()).forEach(land.water()::set);
        land.changed();
    }

    /** Builds on each free lot of a rectangle that has a road beside it, and says what was done. */
    public String build(LandUse use, LotArea area, int level) {
        int[] lots = area.on(grid).filter(lot -> canBuild(use, lot)).toArray();
        if (lots.length == 0) {
            throw new RefusedException(whyNot(use, area));
        }
        NotEnoughMemoryException.check((long) space.items().size() + lots.length);
        long price = town.treasury.pay((long) lots.length * price(use));
        for (int lot : lots) {
            int startLevel = use.grows() ? level : 1;
            Facility built =
                    land.add(use, lot, space.add(item(use, lot, startLevel)).getId());
            land.setLevel(built, startLevel);
            town.dayLog.built(built);
            built.stock = use == LandUse.SHOP ? OPENING_STOCK * level : 0;
            if (use == LandUse.AIRPORT) {
                town.airline.open(built);
            }
        }
        return "Built " + count(lots.length, use.toString()) + " for " + price + ".";
    }

    /** Builds on one lot at no cost to the town, with or without a road beside it. */
    void buildForFree(LandUse use, LotArea site, int level) {
        int lot = grid.lot(site.left(), site.top());
        if (!land.isFree(lot) || !space.fits(item(use, lot, level))) {
            throw new RefusedException("The site at " + site.corner() + " is no longer free. Clear it first.");
        }
        land.setLevel(land.add(use, lot, space.add(item(use, lot, level)).getId()), level);
    }

    /** Clears a rectangle, and says what was done. The trips on its roads are cancelled first. */
    public String bulldoze(LotArea area) {
        BitSet roads = new BitSet();
        area.on(grid).filter(land::isRoad).forEach(roads::set);
        List<Facility> demolished = facilitiesIn(area);
        int things = roads.cardinality() + demolished.size();
        if (things == 0) {
            throw new RefusedException("There is nothing to bulldoze at " + area.corner() + ".");
        }
        List<Item> over = space.itemsOver(area.corner(), area.size());
        if (over.stream().anyMatch(RoadVehicle.class::isInstance)) {
            throw new RefusedException("A vehicle is parked there. Remove it first.");
        }
        long price = town.treasury.pay(bulldozePrice(area));
        long before = town.traffic.tripCounts().bulldozed();
        town.traffic.removeRoads(roads);
        roads.stream().forEach(lot -> land.setRoad(lot, false));
        over.stream().filter(Road.class::isInstance).forEach(this::shorten);
        demolished.forEach(this::demolish);
        long cancelled = town.traffic.tripCounts().bulldozed() - before;
        return "Bulldozed " + count(things, "lot") + " for " + price + "."
                + (cancelled > 0 ? " That cancelled " + count(cancelled, "trip") + "." : "");
    }

    /** Returns whether something of this use can have its corner on a lot. */
    boolean canBuild(LandUse use, int lot) {
        LotArea lots = LotArea.of(use, grid.column(lot), grid.row(lot));
        return land.isFree(lot)
                && grid.contains(lots.right(), lots.bottom())
                && (use != LandUse.AIRPORT || lots.on(grid).noneMatch(land::isWater))
                && (use == LandUse.PARK || land.roadBeside(lots) >= 0)
                && space.fits(item(use, lot, LandUse.TOP_LEVEL));
    }

    void pave(int lot) {
        land.setRoad(lot, true);
        town.traffic.addRoad(lot);
    }

    private String whyNot(LandUse use, LotArea area) {
        LotArea lots = use == LandUse.AIRPORT ? LotArea.of(use, area.left(), area.top()) : area;
        if (!grid.contains(lots.right(), lots.bottom())) {
            return "An airport needs " + lots.size() + ", and would reach outside the land there.";
        }
        if (lots.on(grid).allMatch(land::isWater)) {
            return "That is water. Only a road can cross it.";
        }
        if (lots.on(grid).anyMatch(land::isFree) && use != LandUse.PARK && land.roadBeside(lots) < 0) {
            return lots.on(grid).filter(land::isFree).anyMatch(lot -> land.touchesRoad(LotArea.single(grid, lot)))
                    ? "Nothing can front on an avenue or a bridge. Lay a street beside " + area.corner() + " first."
                    : "No road passes " + area.corner() + ". Build beside a road, or lay one first.";
        }
        List<Item> there = space.itemsOver(lots.corner(), lots.size());
        return there.isEmpty() || (lots.count() > 1 && use != LandUse.AIRPORT)
                ? "No lot there is free and beside a road."
                : "The " + use + " would overlap " + there.get(0).getKind() + " "
                        + there.get(0).getId() + " at " + there.get(0).getPosition()
                        + ". Choose free ground, or bulldoze first.";
    }

    /** Replaces a road item by the stretches of it that are still road. */
    private void shorten(Item road) {
        LotArea lots = LotArea.under(road);
        if (lots.left() == lots.right() || lots.top() == lots.bottom()) {
            space.remove(road);
            stretches(lots, land::isRoad).forEach(stretch -> space.add(road(stretch)));
        }
    }

    private void demolish(Facility one) {
        town.airline.close(one);
        Item item = space.items().get(one.itemId);
        if (item != null) {
            space.remove(item);
        }
        town.dayLog.demolished(one);
        land.remove(one);
    }

    /** Returns the unbroken runs of wanted lots in a line. */
    List<LotArea> stretches(LotArea line, IntPredicate wanted) {
        List<LotArea> runs = new ArrayList<>();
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
            runs.add(LotArea.between(grid.column(start), grid.row(start), grid.column(lot), grid.row(lot)));
        }
        return runs;
    }

    Road road(LotArea lots) {
        return new Road(lots.corner(), lots.size(), (long) lots.count() * price(LandUse.ROAD));
    }

    private Item item(LandUse use, int lot, int level) {
        SolidPosition corner = new SolidPosition(grid.column(lot) * LotArea.METRES, grid.row(lot) * LotArea.METRES, 0);
        SolidSize size = new SolidSize(use.columns() * LotArea.METRES, use.rows() * LotArea.METRES, use.height(level));
        return use == LandUse.PARK ? new Tree(corner, size, price(use)) : new Building(corner, size, price(use));
    }

    static String count(long number, String noun) {
        return number + " " + (number == 1 ? noun : noun.replaceFirst("y$", "ie") + "s");
    }
}
