package dev.parlour.core.view;

/**
 * What something means to the player; each front end picks the colour. Never tell anything by tone alone. A later
 * release may add tones.
 */
public enum Tone {
    /** Nothing special. */
    PLAIN,
    /** Background, or no longer of use. */
    DIM,
    /** The player, or whatever should be seen first. */
    ACCENT,
    /** A prize, or all being well. */
    GOOD,
    /** Something to be careful of. */
    WARNING,
    /** Danger, or a loss. */
    BAD
}
