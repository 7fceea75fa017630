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
 * One card of a {@link Pile}: from the standard deck, which the host draws, or with a face of its own. Immutable.
 *
 * @since API 2
 */
public final class Card {
    private static final List<String> RANKS = List.of("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K");
    private static final List<String> RANK_NAMES =
            List.of("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king");

    /** A suit of the standard deck. */
    public enum Suit {
        /** Black. */
        CLUBS,
        /** Red. */
        DIAMONDS,
        /** Red. */
        HEARTS,
        /** Black. */
        SPADES
    }

    private final String face;
    private final String label;
    private final int rank;
    private final @Nullable Suit suit;

    // These are set only on a fresh copy, before it is handed out.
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
     * Returns a card of the standard deck, face up. Its face, such as {@code QS} or {@code 10H}, is also its id.
     *
     * @param rank from 1 for an ace to 13 for a king
     * @throws IndexOutOfBoundsException if it is any other
     */
    public static Card of(int rank, Suit suit) {
        String face = RANKS.get(Objects.checkIndex(rank - 1, RANKS.size()))
                + suit.name().charAt(0);
        return new Card(face, RANK_NAMES.get(rank - 1) + " of " + suit.name().toLowerCase(Locale.ROOT), rank, suit)
                .withId(face);
    }

    /**
     * Returns a card with a face of its own, face up.
     *
     * @param face the few characters that are written on it
     * @param label what it is, in words, for a screen reader
     * @throws IllegalArgumentException if the face is empty
     */
    public static Card of(String face, String label) {
        if (face.isEmpty()) {
            throw new IllegalArgumentException("A card's face can't be empty");
        }
        return new Card(face, label, 0, null);
    }

    /** Returns a card that lies face down. It holds nothing of what it is, so it can't leak. */
    public static Card faceDown() {
        return new Card("", "face-down card", 0, null);
    }

    /** Returns a copy whose own face has this colour, as {@code 0xRRGGBB}. */
    public Card withColor(int rgb) {
        return with(card -> card.color = OptionalInt.of(Colors.checked(rgb)));
    }

    /** Returns a copy whose own face shows an SVG or PNG picture, named by its path in the game's jar. */
    public Card withPicture(String path) {
        return with(card -> card.picture = requireNonNull(path, "path"));
    }

    /** Returns a copy that glides from wherever the last view had this id. */
    public Card withId(String id) {
        return with(card -> card.id = requireNonNull(id, "id"));
    }

    /** Returns a copy that sends this line when it is clicked. */
    public Card withClick(String command) {
        return with(card -> card.click = requireNonNull(command, "command"));
    }

    /** Returns a copy that is marked out, such as one that has been chosen to pass. */
    public Card selected() {
        return with(card -> card.selected = true);
    }

    /** Returns a copy with one more legal {@link Move}: with any cards on it to the pile at that place, by this line. */
    public Card withMoveTo(int row, int column, String command) {
        return with(card -> card.moves = new Move(row, column, command).addedTo(moves));
    }

    /** Returns whether its face can be seen. */
    public boolean isFaceUp() {
        return !face.isEmpty();
    }

    /** Returns what stands for it in text; empty if it lies face down. */
    public String face() {
        return face;
    }

    /** Returns what it is, in words. */
    public String label() {
        return label;
    }

    /** Returns its rank in the standard deck, from 1 to 13; else 0. */
    public int rank() {
        return rank;
    }

    /** Returns its suit, if it is from the standard deck. */
    public Optional<Suit> suit() {
        return Optional.ofNullable(suit);
    }

    /** Returns the colour of its own face, if it has one. */
    public OptionalInt color() {
        return color;
    }

    /** Returns the path of its picture, if it has one. */
    public Optional<String> picture() {
        return Optional.ofNullable(picture);
    }

    /** Returns the id by which it glides, if it has one. */
    public Optional<String> id() {
        return Optional.ofNullable(id);
    }

    /** Returns the line that a click sends, if any. */
    public Optional<String> click() {
        return Optional.ofNullable(click);
    }

    /** Returns whether it is marked out. */
    public boolean isSelected() {
        return selected;
    }

    /** Returns where it may be moved to. */
    public List<Move> moves() {
        return moves;
    }

    @Override
    public String toString() {
        return label;
    }
}
