package dev.parlour.adventure;

import dev.parlour.core.Reply;
import dev.parlour.core.State;
import java.util.List;

/**
 * The state of an adventure, as a command sees it. Only {@link #go} changes it. You can mock this interface in tests,
 * but do not implement it, because it may gain methods.
 */
public interface AdventureState extends State {
    /** Returns the id of the current location, as written in the world file. */
    String location();

    /** Returns the directions of the visible exits here, including locked ones, as full words in menu order. */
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

    /** Returns the number of moves so far: steps, secrets found, words said, actions and failed attempts at actions. */
    long moves();

    /** Returns the name and description of the current location, as paragraphs. */
    List<String> look();

    /**
     * Moves through an exit and picks up the objects at its destination.
     *
     * @param direction in any form that a player may type, such as {@code northeast}, {@code NE} or {@code north-east}
     * @return the result, which is a refusal that changes nothing if the exit is unknown, missing or locked, or the game is won
     */
    Reply go(String direction);
}
