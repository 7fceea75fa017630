package dev.parlour.city.internal.route;

import dev.parlour.city.internal.level.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds each day's par when it is first needed, and caches it. */
public final class ParCache {
    /** The total moves of one or more routes, and whether all of them are proved to be the shortest. */
    public record Par(int moves, boolean isFewest) {}

    private final List<Level> days;
    private final Map<Integer, Optional<Route>> routes = new HashMap<>();

    public ParCache(List<Level> days) {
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
