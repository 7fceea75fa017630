package games.hearts;

import java.util.List;
import java.util.Locale;

/** A player who holds any of these cards must play one of them. One who doesn't shows the table that they have none. */
record Rule(long cards, String text) {
    static final Rule OPENING = new Rule(CardSets.TWO_OF_CLUBS, "The first trick starts with 2C.");
    static final Rule NO_HEARTS = new Rule(~CardSets.HEARTS, "No heart has been played yet. Lead another suit.");
    static final Rule NO_POINTS =
            new Rule(~(CardSets.HEARTS | CardSets.QUEEN_OF_SPADES), "The first trick takes no heart, and no QS.");
    /** By the suit that was led. */
    static final List<Rule> FOLLOW = List.of(follow(0), follow(1), follow(2), follow(3));

    private static Rule follow(int suit) {
        return new Rule(
                CardSets.suit(suit),
                "Follow suit: play one of your " + CardSets.SUIT_NAMES.get(suit).toLowerCase(Locale.ROOT) + ".");
    }
}
