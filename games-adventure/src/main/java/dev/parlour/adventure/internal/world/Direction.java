package dev.parlour.adventure.internal.world;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A way to leave a location. The order is the menu's, whose numbers never change. */
public enum Direction {
    NORTH("n", -1, 0),
    SOUTH("s", 1, 0),
    EAST("e", 0, 1),
    WEST("w", 0, -1),
    NORTHEAST("ne", -1, 1),
    SOUTHEAST("se", 1, 1),
    SOUTHWEST("sw", 1, -1),
    NORTHWEST("nw", -1, -1),
    UP("u", 0, 0),
    DOWN("d", 0, 0),
    IN("in", 0, 0),
    OUT("out", 0, 0);

    private static final Pattern SEPARATOR = Pattern.compile("[\\s_-]+");
    private static final Map<String, Direction> BY_WORD =
            new HashMap<>(Map.of("upstairs", UP, "downstairs", DOWN, "inside", IN, "outside", OUT));

    static {
        for (Direction direction : values()) {
            BY_WORD.put(direction.word, direction);
            BY_WORD.put(direction.abbreviation, direction);
        }
    }

    private final String word = name().toLowerCase(Locale.ROOT);
    private final String abbreviation;
    private final int rowStep;
    private final int columnStep;

    Direction(String abbreviation, int rowStep, int columnStep) {
        this.abbreviation = abbreviation;
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    /** Parses a direction, ignoring case: full, abbreviated, hyphenated, as two words, or as in "upstairs". */
    public static Optional<Direction> parse(String typed) {
        Direction exact = BY_WORD.get(typed);
        return Optional.ofNullable(
                exact != null
                        ? exact
                        : BY_WORD.get(SEPARATOR.matcher(typed).replaceAll("").toLowerCase(Locale.ROOT)));
    }

    /** Returns the full word of every direction. */
    public static List<String> words() {
        return Arrays.stream(values()).map(Direction::word).toList();
    }

    /** Returns the eight points of the compass, in the menu's order. */
    public static List<Direction> compassPoints() {
        return Arrays.stream(values()).filter(Direction::isCompassPoint).toList();
    }

    /** Returns the full word, such as {@code northeast}. */
    public String word() {
        return word;
    }

    /** Returns the short form, such as {@code ne}. */
    public String abbreviation() {
        return abbreviation;
    }

    /** Returns every way to write it as one word, the full word first. */
    public List<String> spellings() {
        if (rowStep != 0 && columnStep != 0) {
            return List.of(word, abbreviation, word.replaceFirst("north|south", "$0-"));
        }
        return word.equals(abbreviation) ? List.of(word) : List.of(word, abbreviation);
    }

    /** Returns whether it is one of the eight points of the compass. */
    public boolean isCompassPoint() {
        return rowStep != 0 || columnStep != 0;
    }

    /** Returns its step on a map, whose rows grow southwards. */
    public int rowStep() {
        return rowStep;
    }

    /** Returns its step on a map, whose columns grow eastwards. */
    public int columnStep() {
        return columnStep;
    }

    /** Returns the opposite direction. */
    public Direction opposite() {
        return switch (this) {
            case NORTH -> SOUTH;
            case SOUTH -> NORTH;
            case EAST -> WEST;
            case WEST -> EAST;
            case NORTHEAST -> SOUTHWEST;
            case SOUTHEAST -> NORTHWEST;
            case SOUTHWEST -> NORTHEAST;
            case NORTHWEST -> SOUTHEAST;
            case UP -> DOWN;
            case DOWN -> UP;
            case IN -> OUT;
            case OUT -> IN;
        };
    }
}
