package dev.parlour.city.internal.command;

import dev.parlour.city.CityState;
import dev.parlour.city.DataDoesNotExistException;
import dev.parlour.city.internal.Ledger;
import dev.parlour.city.internal.PlayState;
import dev.parlour.city.internal.level.Direction;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.ShortestPaths;
import dev.parlour.city.internal.level.Square;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The commands of every city: walking, undo, and showing a row or a column. */
final class CityCommands {
    private CityCommands() {}

    /** Reads a square of the city, typed as {@code 2 3} or as it is shown, {@code (2, 3)}. */
    static Optional<Square> parseSquare(Level level, Input input) {
        Input numbers = Input.of("at " + input.rest().replaceAll("[(),]", " "));
        return Optional.of(new Square(
                        numbers.integer(0).orElse(-1), numbers.integer(1).orElse(-1)))
                .filter(square -> numbers.arguments().size() == 2 && square.isInside(level.rows(), level.columns()));
    }

    static Reply refuseSquare(Level level, Input input) {
        return Reply.refused("\"" + input + "\" needs a row from 0 to " + (level.rows() - 1)
                + " and a column from 0 to " + (level.columns() - 1) + ", as in " + input.name() + " 0 1.");
    }

    private static Reply refuseArguments(Input input) {
        return Reply.refused("\"" + input + "\" has too many words. Type " + input.name()
                + " alone: Suzie takes one step at a time.");
    }

    /** Moves Suzie along a path on which only the last step may open a box, and returns the reply. */
    private static Reply walk(PlayState play, List<Direction> path, Square end) {
        if (play.sniff().filter(sniff -> sniff.isFlagged(end)).isPresent()) {
            return Reply.refused(
                    "The box at " + end + " is flagged. To open it, unflag it first: flag " + end.asArguments());
        }
        int dayBefore = play.day();
        int cheeseBefore = play.cheeseCollected();
        int rescuesBefore = play.rescues();
        try {
            path.forEach(direction -> play.move(direction.key));
        } catch (IndexOutOfBoundsException offTheGrid) {
            return Reply.refused(String.valueOf(offTheGrid.getMessage()));
        }
        if (play.rescues() > rescuesBefore) {
            return Reply.changed(rescued(play, end));
        }
        if (play.status() == Status.LOST) {
            return Reply.of(Reply.Kind.CHANGED, trapped(play, end));
        }
        if (play.cheeseCollected() == cheeseBefore) {
            return Reply.changed();
        }
        String found = "Cheese! That makes " + play.cheeseCollected() + " of " + play.cheeseTotal() + ".";
        if (play.day() != dayBefore) {
            return Reply.changed(found, nextDay(play));
        }
        return Reply.changed(play.sniff()
                .filter(sniff -> play.status() == Status.PLAYING)
                .map(sniff -> found + " Traps within two steps: " + sniff.number(end) + ".")
                .orElse(found));
    }

    private static String rescued(PlayState play, Square trap) {
        int price = play.level().rules().rescuePrice;
        return "Snap! " + trap + " hid a trap. Acqueline pulls Suzie clear and flags it"
                + (price == 0
                        ? ". In other cities, a trap ends the game."
                        : ", for " + price + " cheese. That leaves " + play.store() + " in the store.");
    }

    private static List<String> trapped(PlayState play, Square trap) {
        List<String> messages = new ArrayList<>(
                play.sniff().map(sniff -> sniff.explainTrap(trap)).orElse(List.of("Snap! That box hid a trap.")));
        if (play.hasStore() && play.level().rules().hasRescues()) {
            messages.add("A rescue costs " + play.level().rules().rescuePrice + " cheese, and the store holds "
                    + play.store() + ".");
        }
        return messages;
    }

    /** Tells how the day that has just ended went, and which one begins. */
    private static String nextDay(PlayState play) {
        List<Ledger.Entry> earlier = play.ledger().earlier();
        Ledger.Entry ended = earlier.get(earlier.size() - 1);
        String par = play.pars()
                .of(ended.firstDay(), ended.lastDay())
                .map(known -> " Moves: " + ended.moves() + ", par " + known.moves() + ".")
                .orElse("");
        return "That was the last one here." + par + " Day " + (play.day() + 1) + " of " + play.days() + " dawns.";
    }

    private abstract static class Step extends AbstractCommand<PlayState> {
        private final Direction direction;

        Step(Direction direction) {
            super(PlayState.class, usageOf(direction.word(), String.valueOf(direction.key)));
            this.direction = direction;
        }

        private static Usage usageOf(String word, String key) {
            return Usage.of(word, "Move Suzie one square " + word + ", opening any box there.")
                    .withAliases(key)
                    .withKey(word, word)
                    .withKey(key, word);
        }

        @Override
        public Reply run(PlayState play, Input input) {
            return input.arguments().isEmpty()
                    ? walk(play, List.of(direction), play.suzie().next(direction))
                    : refuseArguments(input);
        }
    }

    /** One step up. */
    public static final class Up extends Step {
        public Up() {
            super(Direction.UP);
        }
    }

    /** One step down. */
    public static final class Down extends Step {
        public Down() {
            super(Direction.DOWN);
        }
    }

    /** One step left. */
    public static final class Left extends Step {
        public Left() {
            super(Direction.LEFT);
        }
    }

    /** One step right. */
    public static final class Right extends Step {
        public Right() {
            super(Direction.RIGHT);
        }
    }

    /** Walks to a square. */
    public static final class Go extends AbstractCommand<PlayState> {
        public Go() {
            super(
                    PlayState.class,
                    Usage.of("go", "Walk to a square by a shortest way that opens no other box. A click does the same.")
                            .withArguments("ROW COLUMN"));
        }

        @Override
        public Reply run(PlayState play, Input input) {
            Level level = play.level();
            return parseSquare(level, input)
                    .map(goal -> walkTo(play, goal))
                    .orElseGet(() -> refuseSquare(level, input));
        }

        private static Reply walkTo(PlayState play, Square goal) {
            if (goal.equals(play.suzie())) {
                return Reply.refused("Suzie is at " + goal + " already.");
            }
            Level level = play.level();
            List<Direction> path =
                    new ShortestPaths(level.rows(), level.columns(), play.suzie(), play::isClosedBox).pathTo(goal);
            return path.isEmpty()
                    ? Reply.refused("Every way to " + goal + " leads through a closed box.")
                    : walk(play, path, goal);
        }
    }

    /** Big City's own undo, which is limited to five moves. It replaces the host's unlimited undo. */
    public static final class Undo extends AbstractCommand<PlayState> {
        public Undo() {
            super(
                    PlayState.class,
                    Usage.of("undo", "Take back a move. Acqueline, Suzie's guardian angel, remembers the last five.")
                            .withAliases("u")
                            .withKey("u", "undo"));
        }

        @Override
        public Reply run(PlayState play, Input input) {
            if (!input.arguments().isEmpty()) {
                return refuseArguments(input);
            }
            if (play.hasSpentLatestCheese()) {
                return Reply.refused("That cheese is spent, so Acqueline cannot put it back in its box.");
            }
            if (play.undoSteps() == 0) {
                return Reply.refused(
                        play.movesToday() == 0
                                ? "There is no move to undo yet."
                                : "Acqueline remembers only five moves, and has taken them all back.");
            }
            int before = play.cheeseCollected();
            play.undo();
            return Reply.changed(
                    play.cheeseCollected() == before
                            ? "Acqueline takes Suzie back one move."
                            : "Acqueline takes Suzie back one move, and the cheese returns to its box.");
        }
    }

    private abstract static class Extract extends AbstractCommand<CityState> {
        Extract(String name) {
            super(
                    CityState.class,
                    Usage.of(name, "Show one " + name + " of the map, counted from 0.")
                            .withArguments("N"));
        }

        abstract char[] extract(CityState city, int index) throws DataDoesNotExistException;

        @Override
        public Reply run(CityState city, Input input) {
            String name = usage().name();
            OptionalInt index = input.integer(0);
            if (index.isEmpty() || input.arguments().size() > 1) {
                return Reply.refused("\"" + input + "\" needs one " + name + " number, as in " + name + " 0.");
            }
            try {
                return Reply.told(Level.formatRow(extract(city, index.getAsInt())));
            } catch (DataDoesNotExistException e) {
                return Reply.refused(String.valueOf(e.getMessage()));
            }
        }
    }

    /** Shows a row. */
    public static final class Row extends Extract {
        public Row() {
            super("row");
        }

        @Override
        char[] extract(CityState city, int index) throws DataDoesNotExistException {
            return city.extractRow(index);
        }
    }

    /** Shows a column. */
    public static final class Column extends Extract {
        public Column() {
            super("column");
        }

        @Override
        char[] extract(CityState city, int index) throws DataDoesNotExistException {
            return city.extractColumn(index);
        }
    }
}
