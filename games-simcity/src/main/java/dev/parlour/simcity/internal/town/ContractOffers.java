package dev.parlour.simcity.internal.town;

import dev.parlour.core.Dice;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Generates the contracts that suit a town's current state. Amounts grow with its people, and fees with its prices. */
final class ContractOffers {
    private static final int PEOPLE_FOR_FREIGHT = 500;
    private static final int SITES_TRIED = 60;

    /** A mill is at least so many lots from every road, and at most {@link #FARTHEST_MILL} beyond them all. */
    private static final int NEAREST_MILL = 7;

    private static final int FARTHEST_MILL = 20;
    private static final LotArea NO_SITE = LotArea.single(0, 0);

    private final Town town;
    private final Dice dice;
    private final int people;

    ContractOffers(Town town, Dice dice) {
        this.town = town;
        this.dice = dice;
        this.people = town.census().population();
    }

    /** Returns at least one. */
    List<Contract> all() {
        return Stream.of(Contract.Kind.values())
                .flatMap(kind -> offer(kind).stream())
                .toList();
    }

    private Optional<Contract> offer(Contract.Kind kind) {
        int growth = Math.min(800, 40 + people / 50 * 10);
        return switch (kind) {
            case FREIGHT -> {
                // The least fee is more than the price of an airport.
                int loads = Math.min(120, 30 + people / 1000 * 15);
                yield Optional.of(terms(kind, loads, 20, 2500 + 20L * loads, NO_SITE))
                        .filter(any -> people >= PEOPLE_FOR_FREIGHT);
            }
            case MILL -> millSite().map(site -> terms(kind, 40, 16, 1400, site));
            case NEWCOMERS -> Optional.of(terms(kind, growth, 12, 4L * growth, NO_SITE));
            case WATERFRONT ->
                Optional.of(terms(kind, growth / 2, 14, 400 + 4L * growth, NO_SITE))
                        .filter(any -> !town.land.water().isEmpty());
            case PUNCTUALITY ->
                Optional.of(terms(kind, 4, 12, 1000, NO_SITE))
                        .filter(any -> !Metric.ONTIME.meets(town, Contract.PUNCTUAL - 10));
        };
    }

    private Contract terms(Contract.Kind kind, int amount, int days, long fee, LotArea site) {
        return new Contract(kind, amount, town.day() - 1 + days, fee * town.stats.rank().priceFactor, site);
    }

    /** Returns a lot in open country, across water if one of those tried is. */
    private Optional<LotArea> millSite() {
        Land land = town.land;
        Grid grid = land.grid;
        LotArea region = land.roadBounds().grown(FARTHEST_MILL).within(grid);
        Facility home = land.directory().homes().get(0);
        return Stream.generate(() -> LotArea.single(
                        region.left() + dice.nextInt(region.right() - region.left() + 1),
                        region.top() + dice.nextInt(region.bottom() - region.top() + 1)))
                .limit(SITES_TRIED)
                .filter(site -> site.grown(1).on(grid).allMatch(land::isFree))
                .filter(site -> site.grown(NEAREST_MILL).on(grid).noneMatch(land::isRoad))
                .max(Comparator.comparing(site -> LotArea.between(home.column, home.row, site.left(), site.top())
                        .on(grid)
                        .anyMatch(land::isWater)));
    }
}
