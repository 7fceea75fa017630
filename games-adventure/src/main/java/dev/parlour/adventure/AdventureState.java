package dev.parlour.adventure;

import dev.parlour.core.Reply;
import dev.parlour.core.State;
import java.util.List;

/**
 * An adventure in progress, as a command sees it. Of these methods, only {@link #go} changes it. Mock it in tests, but
 * do not implement it: it may gain methods.
 */
public interface AdventureState extends State {
    /** Returns the id of the location where the player is, as the world file has it. */
    String location();

    /** Returns the directions that lead somewhere from here, locked or not but not still hidden, as full words in the menu's order. */
    List<String> exits();

    /** Returns the ids of the objects carried, in the order they were picked up. */
    List<String> inventory();

    /**
     * Returns the name of a carried object.
     *
     * @throws IllegalArgumentException if the id is not in the {@link #inventory}
     */
    String nameOf(String objectId);

    /**
     * Returns the description of a carried object, which may be empty.
     *
     * @throws IllegalArgumentException if the id is not in the {@link #inventory}
     */
    String descriptionOf(String objectId);

    /** Returns the moves so far: each step, each secret found and each word that opened a way. */
    long moves();

    /** Returns the paragraphs that describe the present location. */
    List<String> look();

    /**
     * Walks through an exit and picks up whatever lies beyond it.
     *
     * @param direction in any form that a player may type, such as {@code northeast}, {@code NE} or {@code north-east}
     * @return what happened; refused, with nothing changed, if the way is unknown, missing or locked, or the game is won
     */
    Reply go(String direction);
}
