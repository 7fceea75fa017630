package dev.parlour.city.internal;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.route.ParCache;
import dev.parlour.city.internal.sniff.SniffState;
import dev.parlour.core.State;
import java.util.List;
import java.util.Optional;

/**
 * The game state that the built-in commands and views use. Methods shared with {@code CityState} are documented there.
 * It can't extend that interface, because the two packages would then form a cycle.
 */
public interface PlayState extends State {
    /** A game with the sniff rules on at least one day. Only this state type gets the sniff commands and keys. */
    interface WithSniffRules extends PlayState {}

    /** Returns the day, counted from 0. */
    int day();

    int days();

    /** Returns today's level. */
    Level level();

    /** Returns today's sniff rules, if it has them. */
    Optional<SniffState> sniff();

    Square suzie();

    boolean isClosedBox(Square square);

    /** Returns whether the latest remembered move opened a box. */
    boolean hasJustOpenedBox();

    int moves();

    int movesToday();

    int cheeseCollected();

    int cheeseTotal();

    /** Returns whether some day's hints and rescues cost cheese. */
    boolean hasStore();

    /** Returns the cheese that has been collected and not spent. */
    int store();

    /** Returns how often Acqueline has pulled Suzie out of a trap. */
    int rescues();

    Ledger ledger();

    ParCache pars();

    /**
     * Counts a hint about these boxes and pays for it, unless they have all been explained already.
     *
     * @return false if the store has too little cheese, in which case nothing changes
     */
    boolean takeHint(List<Square> boxes);

    int undoSteps();

    /** Returns whether the latest move found a cheese that is spent, and so cannot be taken back. */
    boolean hasSpentLatestCheese();

    /** Returns today's map as {@code BigCity} prints it, without the results. */
    String mapText();

    /** Returns the lines that tell how today's city ended. */
    String results();

    void move(char direction);

    void undo();
}
