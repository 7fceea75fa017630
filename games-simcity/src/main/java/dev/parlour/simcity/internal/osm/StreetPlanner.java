package dev.parlour.simcity.internal.osm;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Draws a map's roads lot by lot, and joins up those that the map's edge has cut off from each other. */
final class StreetPlanner {
    private static final int LONGEST_LINK = 15;
    private static final int LONGEST_TURN = 8;

    private final TownPlan plan;

    StreetPlanner(TownPlan plan) {
        this.plan = plan;
    }

    /** Draws the avenues first and the service roads last, since a shared lot keeps its first name. */
    void draw(List<Feature> features) {
        features.stream()
                .filter(feature -> feature.tags().isRoad())
                .sorted(Comparator.comparing((Feature road) -> !road.tags().isAvenue())
                        .thenComparing(road -> road.tags().has("service")))
                .forEach(road -> road.lines().forEach(line -> draw(road.tags(), line)));
    }

    private void draw(Tags tags, List<Point> line) {
        String name = tags.streetName();
        boolean isAvenue = tags.isAvenue();
        int direction = tags.direction();
        for (int point = 1; point < line.size(); point++) {
            int[] lots = plan.raster.along(line.get(point - 1), line.get(point));
            for (int at = 0; at < lots.length; at++) {
                plan.roads.set(lots[at]);
                if (isAvenue) {
                    plan.avenues.set(lots[at]);
                }
                if (!name.isEmpty()) {
                    plan.names.putIfAbsent(lots[at], name);
                }
                if (at > 0 && direction >= 0) {
                    plan.drive(lots[at - 1], lots[at]);
                }
                if (at > 0 && direction <= 0) {
                    plan.drive(lots[at], lots[at - 1]);
                }
            }
        }
    }

    /** Links each piece of the network, the smallest first, to the nearest other one. */
    void joinPieces(ConversionReport report) {
        for (List<Integer> piece : pieces()) {
            List<Integer> grown = connected(piece.get(0), new BitSet(), Integer.MAX_VALUE);
            List<Integer> way = plan.shortestWay(grown, plan.roads::get, LONGEST_LINK);
            if (!way.isEmpty()) {
                plan.addLane(way);
                report.count(ConversionReport.Change.LINKS, 1);
            }
        }
        report.count(ConversionReport.Change.ISLANDS, pieces().size());
    }

    /** Links the loose end of a one-way street to a road nearby, such as the other half of its dual carriageway. */
    void addTurns(ConversionReport report) {
        for (int lot : plan.roads.stream().toArray()) {
            int[] joined = plan.neighbours(lot).filter(plan.roads::get).toArray();
            if (joined.length == 1 && plan.allows(lot, joined[0]) != plan.allows(joined[0], lot)) {
                BitSet behind = new BitSet();
                connected(lot, behind, 2 * LONGEST_TURN);
                List<Integer> way = plan.shortestWay(
                        List.of(lot), other -> plan.roads.get(other) && !behind.get(other), LONGEST_TURN);
                if (!way.isEmpty()) {
                    plan.addLane(way);
                    report.count(ConversionReport.Change.LINKS, 1);
                }
            }
        }
    }

    /** Returns every piece but the largest. */
    private List<List<Integer>> pieces() {
        BitSet seen = new BitSet();
        List<List<Integer>> pieces = new ArrayList<>();
        for (int lot : plan.roads.stream().toArray()) {
            if (!seen.get(lot)) {
                pieces.add(connected(lot, seen, Integer.MAX_VALUE));
            }
        }
        pieces.sort(Comparator.comparingInt(List::size));
        return pieces.subList(0, pieces.size() - 1);
    }

    /** Returns about so many of the roads that join a lot, the nearest first. */
    private List<Integer> connected(int start, BitSet seen, int most) {
        List<Integer> lots = new ArrayList<>(List.of(start));
        seen.set(start);
        for (int at = 0; at < Math.min(most, lots.size()); at++) {
            plan.neighbours(lots.get(at))
                    .filter(next -> plan.roads.get(next) && !seen.get(next))
                    .forEach(next -> {
                        seen.set(next);
                        lots.add(next);
                    });
        }
        return lots;
    }
}
