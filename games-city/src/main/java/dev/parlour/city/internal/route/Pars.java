package dev.parlour.city.internal.route;

import dev.parlour.city.internal.level.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The par of each day of a play. A route is searched for once, when it is first asked for. */
public final class Pars {
    /** The moves of one or more routes together, and whether each is proved to be the shortest. */
    public record Par(int moves, boolean isFewest) {}

    private final List<Level> days;
    private final Map<Integer, Optional<Route>> routes = new HashMap<>();

    public Pars(List<Level> days) {
        this.days = days;
    }

    /** Returns the par of these days together, both included; empty if one of them has none. */
    public Optional<Par> of(int firstDay, int lastDay) {
        List<Optional<Route>> found = IntStream.rangeClosed(firstDay, lastDay)
                .mapToObj(day -> routes.computeIfAbsent(day, any -> RouteSearch.find(days.get(day))))
                .toList();
        List<Route> all = found.stream().flatMap(Optional::stream).toList();
        return all.size() < found.size()
                ? Optional.empty()
                : Optional.of(new Par(
                        all.stream().mapToInt(Route::moves).sum(), all.stream().allMatch(Route::isFewest)));
    }
}
