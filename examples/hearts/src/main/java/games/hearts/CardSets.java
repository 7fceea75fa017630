package games.hearts;

import static java.util.stream.Collectors.toMap;

import dev.parlour.core.Dice;
import dev.parlour.core.view.Card;
import dev.parlour.core.view.Card.Suit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A set of cards is a {@code long} with a bit for each card, which keeps the computer's search quick. One card is a set
 * of one, and within a suit the higher card is the greater number.
 */
final class CardSets {
    private static final List<String> RANKS = List.of("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A");
    private static final List<String> NAMES = IntStream.range(0, 52)
            .mapToObj(bit -> RANKS.get(bit % 13) + "CDSH".charAt(bit / 13))
            .toList();
    private static final Map<String, Long> BY_NAME =
            NAMES.stream().collect(toMap(name -> name, name -> 1L << NAMES.indexOf(name)));

    private static final List<Suit> SUITS = List.of(Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS);

    static final List<String> SUIT_NAMES = List.of("Clubs", "Diamonds", "Spades", "Hearts");
    static final long ALL = (1L << 52) - 1;
    static final long HEARTS = suit(3);
    static final long TWO_OF_CLUBS = named("2C");
    static final long QUEEN_OF_SPADES = named("QS");

    private CardSets() {}

    /** Returns the card with a name such as {@code QS} or {@code 10h}, or the empty set if there is none. */
    static long named(String name) {
        return BY_NAME.getOrDefault(name.toUpperCase(Locale.ROOT), 0L);
    }

    static long suit(int suit) {
        return ((1L << 13) - 1) << (13 * suit);
    }

    static int suitOf(long card) {
        return Long.numberOfTrailingZeros(card) / 13;
    }

    /** Returns one card as the host draws it. */
    static Card face(long card) {
        return Card.of((Long.numberOfTrailingZeros(card) + 1) % 13 + 1, SUITS.get(suitOf(card)));
    }

    static int points(long cards) {
        return Long.bitCount(cards & HEARTS) + ((cards & QUEEN_OF_SPADES) == 0 ? 0 : 13);
    }

    static String text(long cards) {
        return cards == 0 ? "none" : String.join(" ", select(cards, NAMES));
    }

    /** Returns a command's line for every card of the deck, such as {@code play QS}. */
    static List<String> lines(String command) {
        return NAMES.stream().map(name -> command + " " + name).toList();
    }

    /** Returns these cards' entries from a list that has one for every card of the deck. */
    static List<String> select(long cards, List<String> entries) {
        List<String> selected = new ArrayList<>(Long.bitCount(cards));
        for (long rest = cards; rest != 0; rest &= rest - 1) {
            selected.add(entries.get(Long.numberOfTrailingZeros(rest)));
        }
        return selected;
    }

    /** Returns one card, at random, of a set that is not empty. */
    static long pick(long cards, Dice dice) {
        long rest = cards;
        for (int skip = dice.nextInt(Long.bitCount(cards)); skip > 0; skip--) {
            rest &= rest - 1;
        }
        return Long.lowestOneBit(rest);
    }
}
