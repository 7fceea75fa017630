package dev.parlour.launcher.worlds;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One entry in a game's list of worlds: a pack, or a world that belongs to none.
 *
 * @param levels the pack's levels; empty for a single world
 */
public record WorldGroup(WorldInfo info, List<Level> levels) {
    private static final Pattern NUMBERS = Pattern.compile("([0-9]{1,9})-([0-9]{1,9})");

    /** A level and its place in its pack, from 1. */
    public record Level(int number, WorldInfo info) {}

    /** Returns a game's entries in menu order. */
    public static List<WorldGroup> of(GameEntry game) {
        Map<WorldInfo, List<Level>> groups = new LinkedHashMap<>();
        for (FoundWorld world : game.worlds()) {
            List<Level> levels = groups.computeIfAbsent(world.pack().orElse(world.info()), any -> new ArrayList<>());
            if (world.pack().isPresent()) {
                levels.add(new Level(levels.size() + 1, world.info()));
            }
        }
        return groups.entrySet().stream()
                .map(group -> new WorldGroup(group.getKey(), List.copyOf(group.getValue())))
                .toList();
    }

    public boolean isPack() {
        return !levels.isEmpty();
    }

    /** Returns the size of a pack in words, such as "12 levels". */
    public String size() {
        return levels.size() + (levels.size() == 1 ? " level" : " levels");
    }

    /**
     * Returns the levels that match every word: a level's number or id, a range such as {@code 61-120}, or a part of its
     * title or blurb. The level whose number was typed comes first.
     */
    public List<Level> search(String typed) {
        List<String> words =
                Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(typed.toLowerCase(Locale.ROOT));
        return levels.stream()
                .filter(level -> words.stream().allMatch(word -> matches(level, word)))
                .sorted(Comparator.comparing(level -> !words.contains(String.valueOf(level.number()))))
                .toList();
    }

    private static boolean mentions(WorldInfo world, String word) {
        return world.id().equalsIgnoreCase(word)
                || (world.title() + " " + world.blurb())
                        .toLowerCase(Locale.ROOT)
                        .contains(word);
    }

    private static boolean matches(Level level, String word) {
        Matcher range = NUMBERS.matcher(word);
        boolean isInRange = range.matches()
                && Integer.parseInt(range.group(1)) <= level.number()
                && level.number() <= Integer.parseInt(range.group(2));
        return isInRange || word.equals(String.valueOf(level.number())) || mentions(level.info(), word);
    }
}
