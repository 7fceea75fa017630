package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Thing;
import java.util.List;
import java.util.Optional;

/**
 * The words that name one thing, with what they may mean.
 *
 * @param preposition the last one before it, in lower case; empty if there is none
 * @param start where the text starts in the sentence's line
 * @param isDirect whether it is the first phrase, or joined to that by "and" or a comma
 * @param things all that it may name, which is nothing if it names a direction or something that is not in reach
 */
record Phrase(String preposition, String text, int start, boolean isDirect, List<Thing> things) {
    boolean isThing() {
        return !things.isEmpty();
    }

    boolean isAmbiguous() {
        return things.stream().map(Thing::name).distinct().count() > 1;
    }

    boolean isAll() {
        return text.matches("(?i)all|everything");
    }

    /** Returns whether it tells how and not what, as in "turn the dial left" or "set it to 5". */
    boolean isManner() {
        return !isThing() && isManner(text);
    }

    static boolean isManner(String text) {
        return text.matches("(?i)[0-9]+|left|right|(anti|counter)?-?clockwise|open|shut|apart|aside|hard|again|twice");
    }

    Thing thing() {
        return things.get(0);
    }

    Optional<Direction> direction() {
        return isThing() ? Optional.empty() : MovementParser.direction(text);
    }
}
