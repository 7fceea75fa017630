package dev.parlour.city;

import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.List;
import java.util.OptionalInt;

/** Big City's verbs. They need only {@link CityState}, as a command from another jar would. */
final class CityCommands {
    private CityCommands() {}

    private abstract static class CityCommand implements Command<CityState> {
        @Override
        public Class<CityState> stateType() {
            return CityState.class;
        }

        static Reply oneAtATime(Input input) {
            return Reply.refused("\"" + input + "\" has too many words. Type " + input.name()
                    + " alone: Suzie takes one step at a time.");
        }
    }

    private abstract static class Step extends CityCommand {
        private final Direction direction;

        Step(Direction direction) {
            this.direction = direction;
        }

        @Override
        public Usage usage() {
            String word = direction.word();
            String key = String.valueOf(direction.key);
            return Usage.of(word, "Move Suzie one square " + word + ", opening any box there.")
                    .withAliases(key)
                    .withKey(word, word)
                    .withKey(key, word);
        }

        @Override
        public Reply run(CityState city, Input input) {
            if (!input.arguments().isEmpty()) {
                return oneAtATime(input);
            }
            return Walk.take(city, List.of(direction));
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

    /** Acqueline's five steps, in place of the host's unlimited undo. */
    public static final class Undo extends CityCommand {
        @Override
        public Usage usage() {
            return Usage.of("undo", "Take back a move. Acqueline, Suzie's guardian angel, remembers the last five.")
                    .withAliases("u")
                    .withKey("u", "undo");
        }

        @Override
        public Reply run(CityState city, Input input) {
            if (!input.arguments().isEmpty()) {
                return oneAtATime(input);
            }
            if (city.undoSteps() == 0) {
                return Reply.refused(
                        (city instanceof Outing outing ? outing.city().moves() : city.moves()) == 0
                                ? "There is no move to undo yet."
                                : "Acqueline remembers only five moves, and has taken them all back.");
            }
            int before = city.cheeseCollected();
            city.undo();
            return Reply.changed(
                    city.cheeseCollected() == before
                            ? "Acqueline takes Suzie back one move."
                            : "Acqueline takes Suzie back one move, and the cheese returns to its box.");
        }
    }

    private abstract static class Extract extends CityCommand {
        private final String name;

        Extract(String name) {
            this.name = name;
        }

        abstract char[] extract(CityState city, int index) throws DataDoesNotExistException;

        @Override
        public Usage usage() {
            return Usage.of(name, "Show one " + name + " of the map, counted from 0.")
                    .withArguments("N");
        }

        @Override
        public Reply run(CityState city, Input input) {
            OptionalInt index = input.integer(0);
            if (index.isEmpty() || input.arguments().size() > 1) {
                return Reply.refused("\"" + input + "\" needs one " + name + " number, as in " + name + " 0.");
            }
            try {
                return Reply.told(BigCity.spaced(extract(city, index.getAsInt())));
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
