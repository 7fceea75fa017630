package dev.parlour.simcity;

import dev.parlour.core.State;
import dev.parlour.simcity.space.GameSpace;

/** A city in play, as commands see it. An add-on command names this as its state type. */
public interface City extends State {
    /** Returns the game space, which holds the whole state of the city and keeps its rules. */
    GameSpace space();
}
