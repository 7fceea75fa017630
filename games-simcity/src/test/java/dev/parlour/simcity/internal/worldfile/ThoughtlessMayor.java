package dev.parlour.simcity.internal.worldfile;

import dev.parlour.core.Choice;
import dev.parlour.core.Dice;
import dev.parlour.core.Status;
import dev.parlour.simcity.internal.TownPlayer;
import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.Metric;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ways to play without looking at the land. Each makes a town grow, and none should win a scenario. */
enum ThoughtlessMayor {
    RANDOM_CHOICES {
        @Override
        Runnable morning(TownPlayer mayor, Dice dice) {
            return () -> {
                for (int picks = 0; picks < 10; picks++) {
                    Choice choice = dice.pick(mayor.city.choices());
                    if (!choice.command().startsWith("tick")) {
                        mayor.trySend(choice.command());
                    }
                }
            };
        }
    },
    DEMAND_BARS {
        @Override
        Runnable morning(TownPlayer mayor, Dice dice) {
            return () -> followDemand(mayor, false);
        }
    },
    DEMAND_BARS_AND_PARKS {
        @Override
        Runnable morning(TownPlayer mayor, Dice dice) {
            return () -> followDemand(mayor, true);
        }
    },
    STAMPED_BLOCK {
        @Override
        Runnable morning(TownPlayer mayor, Dice dice) {
            Deque<String> lines = new ArrayDeque<>(stamps(mayor));
            return () -> {
                while (!lines.isEmpty() && (mayor.trySend(lines.peek()) || mayor.money() > DEAREST_LINE)) {
                    lines.remove();
                }
            };
        }
    };

    private static final int BLOCK = 50;

    /** A line that is refused with more than this in hand is refused for its place, and is skipped. */
    private static final int DEAREST_LINE = 1200;

    /** Returns what this mayor does each morning. */
    abstract Runnable morning(TownPlayer mayor, Dice dice);

    /** Plays to the end, or for some days. Where freight is a goal, even these mayors save up for an airport first. */
    void play(TownPlayer mayor, long seed, int days) {
        Runnable morning = morning(mayor, Dice.of(seed));
        boolean needsAirport = mayor.town.scenario.goals().containsKey(Metric.FREIGHT);
        while (mayor.city.status() == Status.PLAYING && mayor.town.day() <= days) {
            needsAirport = needsAirport && !buildAirport(mayor);
            if (!needsAirport) {
                morning.run();
            }
            mayor.passDays(1);
        }
    }

    private static boolean buildAirport(TownPlayer mayor) {
        Grid grid = mayor.town.land.grid;
        return mayor.money() >= mayor.town.construction.price(LandUse.AIRPORT)
                && mayor.town
                        .land
                        .roadBounds()
                        .grown(LandUse.AIRPORT.columns())
                        .on(grid)
                        .anyMatch(lot -> mayor.trySend("airport " + grid.column(lot) * 10 + " " + grid.row(lot) * 10));
    }

    private static void followDemand(TownPlayer mayor, boolean plantsParks) {
        for (int builds = 0; builds < 20; builds++) {
            Optional<LandUse> wanted = Stream.of(LandUse.HOME, LandUse.SHOP, LandUse.FACTORY)
                    .filter(use -> mayor.town.census().demand(use) > 0)
                    .max(Comparator.comparingInt(use -> mayor.town.census().demand(use)));
            if (wanted.isEmpty() || mayor.money() < mayor.town.construction.price(wanted.get())) {
                return;
            }
            if (!mayor.choose("Add a " + wanted.get())) {
                mayor.choose("Add a road");
            } else if (plantsParks && wanted.get() == LandUse.HOME && builds % 2 == 0) {
                mayor.choose("Add a park");
            }
        }
    }

    /** Returns the same block of homes, parks, a shop and a factory, again and again outwards from the roads' middle. */
    private static List<String> stamps(TownPlayer mayor) {
        LotArea roads = mayor.town.land.roadBounds();
        int middleX = (roads.left() + roads.right()) / 2 * 10;
        int middleY = (roads.top() + roads.bottom()) / 2 * 10;
        record Corner(int x, int y) {}
        return IntStream.range(0, 36)
                .mapToObj(at -> new Corner(middleX + (at % 6 - 3) * BLOCK, middleY + (at / 6 - 3) * BLOCK))
                .sorted(Comparator.comparingInt(
                        at -> Math.abs(at.x + BLOCK / 2 - middleX) + Math.abs(at.y + BLOCK / 2 - middleY)))
                .flatMap(at -> Stream.of(
                        line("road", at.x, at.y, 0, 0, 5, 5),
                        line("road", at.x, at.y, 5, 5, 0, 0),
                        line("home", at.x, at.y, 1, 1, 3, 1),
                        line("shop", at.x, at.y, 4, 1, 4, 1),
                        line("factory", at.x, at.y, 4, 4, 4, 4),
                        line("home", at.x, at.y, 1, 2, 1, 4),
                        line("park", at.x, at.y, 2, 2, 3, 3)))
                .toList();
    }

    private static String line(String command, int x, int y, int left, int top, int right, int bottom) {
        return command + " " + (x + 10 * left) + " " + (y + 10 * top) + " " + (x + 10 * right) + " "
                + (y + 10 * bottom);
    }
}
