package dev.parlour.adventure.internal.proof;

/**
 * What a player does in one move.
 *
 * @param subject a direction's word, a thing's id, or the word to say
 */
public record Deed(Kind kind, String subject) {

    /** The three things that count as a move. */
    public enum Kind {
        GO,
        EXAMINE,
        SAY
    }
}
