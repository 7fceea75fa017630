package dev.parlour.core.view;

/**
 * A semantic colour, which each user interface maps to its own theme. Colour is not always available, so never convey
 * information by tone alone. A later release may add tones.
 */
public enum Tone {
    /** The default. */
    PLAIN,
    /** Background, or something that is no longer relevant. */
    DIM,
    /** The player, or whatever should be noticed first. */
    ACCENT,
    /** A reward, or a healthy value. */
    GOOD,
    /** Something that needs care. */
    WARNING,
    /** Danger, or a loss. */
    BAD
}
