package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A card in a {@link Pile}: either a standard playing card, which the host draws, or a card with a custom face.
 * Instances are immutable.
 *
 * @since API 2
 */
public final class Card {
    private static final List<String> RANKS = List.of("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K");
    private static final List<String> RANK_NAMES =
            List.of("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king");

    /** A suit of the standard deck. */
    public enum Suit {
        /** Clubs, a black suit. */
        CLUBS,
        /** Diamonds, a red suit. */
        DIAMONDS,
        /** Hearts, a red suit. */
        HEARTS,
        /** Spades, a black suit. */
        SPADES
    }

    private final String face;
    private final String label;
    private final int rank;
    private final @Nullable Suit suit;

    // These are assigned only on a new copy, before it is returned.
    private OptionalInt color = OptionalInt.empty();
    private @Nullable String picture;
    private @Nullable String id;
    private @Nullable String click;
    private boolean selected;
    private List<Move> moves = List.of();

    private Card(String face, String label, int rank, @Nullable Suit suit) {
        this.face = requireNonNull(face, "face");
        this.label = requireNonNull(label, "label");
        this.rank = rank;
        this.suit = suit;
    }

    private Card with(Consumer<Card> change) {
        Card copy = new Card(face, label, rank, suit);
        copy.color = color;
        copy.picture = picture;
        copy.id = id;
        copy.click = click;
        copy.selected = selected;
        copy.moves = moves;
        change.accept(copy);
        return copy;
    }

    /**
     * Returns a standard playing card, face up. Its {@linkplain #face face}, such as {@code QS} or {@code 10H}, is also
     * its {@linkplain #withId id}.
     *
     * @param rank from 1 for an ace to 13 for a king
     * @throws IndexOutOfBoundsException if the rank is not from 1 to 13
     */
    public static Card of(int rank, Suit suit) {
        String face = RANKS.get(Objects.checkIndex(rank - 1, RANKS.size()))
                + suit.name().charAt(0);
        return new Card(face, RANK_NAMES.get(rank - 1) + " of " + suit.name().toLowerCase(Locale.ROOT), rank, suit)
                .withId(face);
    }

    /**
     * Returns a card with a custom face, face up.
     *
     * @param face the few characters to write on the card
     * @param label the card's name, for screen readers
     * @throws IllegalArgumentException if the face is empty
     */
    public static Card of(String face, String label) {
        if (face.isEmpty()) {
            throw new IllegalArgumentException("A card's face can't be empty");
        }
        return new Card(face, label, 0, null);
    }

    /** Returns a face-down card. It has no rank, suit or id, so it can't reveal which card it stands for. */
    public static Card faceDown() {
        return new Card("", "face-down card", 0, null);
    }

    /** Returns a copy whose custom face has the given colour, as {@code 0xRRGGBB}. */
    public Card withColor(int rgb) {
        return with(card -> card.color = OptionalInt.of(Colors.checked(rgb)));
    }

    /**
     * Returns a copy whose custom face shows an SVG or PNG picture in the web page.
     *
     * @param path the picture's path in the game's jar
     */
    public Card withPicture(String path) {
        return with(card -> card.picture = requireNonNull(path, "path"));
    }

    /**
     * Returns a copy with an id, which animates the card from its position in the previous view. Ids must be unique
     * within a panel, so a game with two decks must give each card its own.
     */
    public Card withId(String id) {
        return with(card -> card.id = requireNonNull(id, "id"));
    }

    /** Returns a copy that sends the given command line when it is clicked. */
    public Card withClick(String command) {
        return with(card -> card.click = requireNonNull(command, "command"));
    }

    /** Returns a copy that is highlighted, for example because it has been chosen to pass. */
    public Card selected() {
        return with(card -> card.selected = true);
    }

    /**
     * Returns a copy with one more legal {@link Move}. Moving this card, with any cards on top of it, to the pile at
     * the given position sends the given command line.
     */
    public Card withMoveTo(int row, int column, String command) {
        return with(card -> card.moves = new Move(row, column, command).addedTo(moves));
    }

    /** Returns whether the card is face up. */
    public boolean isFaceUp() {
        return !face.isEmpty();
    }

    /** Returns the characters that represent the card in text, or an empty string if it is face down. */
    public String face() {
        return face;
    }

    /** Returns the card's name, such as {@code queen of spades}. */
    public String label() {
        return label;
    }

    /** Returns the rank of a standard card, from 1 to 13, or 0 for any other card. */
    public int rank() {
        return rank;
    }

    /** Returns the suit of a standard card, or empty for any other card. */
    public Optional<Suit> suit() {
        return Optional.ofNullable(suit);
    }

    /** Returns the colour of the custom face, if there is one. */
    public OptionalInt color() {
        return color;
    }

    /** Returns the path of its picture, if it has one. */
    public Optional<String> picture() {
        return Optional.ofNullable(picture);
    }

    /** Returns the id used for animation, if there is one. */
    public Optional<String> id() {
        return Optional.ofNullable(id);
    }

    /** Returns the command line that a click sends, if any. */
    public Optional<String> click() {
        return Optional.ofNullable(click);
    }

    /** Returns whether the card is {@linkplain #selected highlighted}. */
    public boolean isSelected() {
        return selected;
    }

    /** Returns the card's legal moves. */
    public List<Move> moves() {
        return moves;
    }

    @Override
    public String toString() {
        return label;
    }
}
