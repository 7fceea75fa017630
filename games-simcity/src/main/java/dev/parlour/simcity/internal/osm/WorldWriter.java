package dev.parlour.simcity.internal.osm;

import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Writes a plan as the lines of a world file. */
final class WorldWriter {
    private static final String CREDIT = "\u00A9 OpenStreetMap contributors";
    private static final String LICENCE = "Open Database Licence, openstreetmap.org/copyright";
    private static final int HEIGHT = 150;
    private static final int MIN_MONEY = 5000;

    /** The opening money for each lot of road and each level of home. */
    private static final int MONEY_PER_ROAD = 10;

    private static final int MONEY_PER_LEVEL = 60;

    /** Beyond this size a town's services cost more than the usual tax brings, so each level adds more money. */
    private static final int LARGE_TOWN_LEVELS = 600;

    private static final int MONEY_FOR_SERVICES = 140;
    private static final int MIN_PATIENCE = 60;

    private final TownPlan plan;
    private final Grid grid;
    private final StringBuilder text = new StringBuilder();

    private WorldWriter(TownPlan plan) {
        this.plan = plan;
        this.grid = plan.grid;
    }

    static String write(TownPlan plan, String title, List<String> notes) {
        WorldWriter writer = new WorldWriter(plan);
        writer.head(title, notes);
        writer.streets();
        writer.buildings();
        return writer.text.toString();
    }

    private void head(String title, List<String> notes) {
        line("# title: " + title);
        line("# Map data " + CREDIT + ", " + LICENCE);
        notes.forEach(note -> line("# " + note));
        line("space " + grid.columns() * LotArea.METRES + " " + grid.rows() * LotArea.METRES + " " + HEIGHT);
        int homeLevels = plan.levels(plan.lots(), LandUse.HOME);
        int large = Math.max(0, homeLevels - LARGE_TOWN_LEVELS);
        line("town "
                + (MIN_MONEY
                        + MONEY_PER_ROAD * plan.roads.cardinality()
                        + MONEY_PER_LEVEL * homeLevels
                        + MONEY_FOR_SERVICES * large));
        line("credit: " + CREDIT);
        line("story: You are mayor of " + title + ". Map data " + CREDIT + " (" + LICENCE + ").");
        line("local");
        // Real streets wind, and the people of a larger place drive further.
        line("patience " + Math.max(MIN_PATIENCE, (grid.columns() + grid.rows()) / 3));
    }

    private void streets() {
        runs(plan.water, run -> "water " + run);
        BitSet streets = (BitSet) plan.roads.clone();
        streets.andNot(plan.avenues);
        runs(plan.avenues, run -> "avenue " + run);
        runs(streets, run -> "road " + run);
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int step = grid.step(direction);
            IntPredicate isOneWay = lot -> plan.allows(lot, lot + step) && !plan.allows(lot + step, lot);
            plan.roads.stream()
                    .filter(lot -> isOneWay.test(lot) && !isOneWay.test(lot - step))
                    .forEach(lot -> line("oneway " + ends(lot, last(lot, step, isOneWay) + step)));
        }
        Map<String, List<Integer>> named = new TreeMap<>();
        plan.names.forEach((lot, name) ->
                named.computeIfAbsent(name, any -> new ArrayList<>()).add(lot));
        named.forEach(
                (name, lots) -> runs(set(lots.stream().mapToInt(lot -> lot)), run -> "street: " + run + " " + name));
    }

    private void buildings() {
        for (int level = 1; level <= LandUse.TOP_LEVEL; level++) {
            line("level " + level);
            for (LandUse use : LandUse.values()) {
                TownPlan.Building kind = new TownPlan.Building(use, level);
                runs(set(plan.lots().filter(lot -> kind.equals(plan.buildings[lot]))), run -> use + " " + run);
            }
        }
    }

    /** Covers some lots with lines: along the rows where there are two or more, and the rest down the columns. */
    private void runs(BitSet lots, Function<String, String> command) {
        BitSet left = (BitSet) lots.clone();
        for (int step : new int[] {1, grid.step(1)}) {
            for (int lot = left.nextSetBit(0); lot >= 0; lot = left.nextSetBit(lot + 1)) {
                int last = last(lot, step, left::get);
                if (last > lot || step > 1) {
                    line(command.apply(ends(lot, last)));
                    IntStream.iterate(lot, at -> at <= last, at -> at + step).forEach(left::clear);
                }
            }
        }
    }

    private static int last(int first, int step, IntPredicate isInRun) {
        int last = first;
        while (isInRun.test(last + step)) {
            last += step;
        }
        return last;
    }

    private static BitSet set(IntStream lots) {
        return lots.collect(BitSet::new, BitSet::set, BitSet::or);
    }

    private String ends(int first, int last) {
        return place(first) + " " + place(last);
    }

    private String place(int lot) {
        return grid.column(lot) * LotArea.METRES + " " + grid.row(lot) * LotArea.METRES;
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
