package dev.parlour.city;

import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One play of a level, which may have a city for each of several days. The rules are {@link BigCity}'s; this shows them
 * to the host and to commands.
 */
sealed class Outing implements CityState {
    private final List<Level> days;
    private final long seed;
    private int day;
    private int earlierMoves;
    private BigCity city;
    private Optional<Nose> nose;

    /** A play with the sniff rules on some day. Only such a play is offered their commands and keys. */
    static final class Sniffing extends Outing {
        private Sniffing(List<Level> days, long seed) {
            super(days, seed);
        }
    }

    private Outing(List<Level> days, long seed) {
        this.days = days;
        this.seed = seed;
        begin(0, 0);
    }

    static Outing of(List<Level> days, long seed) {
        return days.stream().anyMatch(Level::isSniff) ? new Sniffing(days, seed) : new Outing(days, seed);
    }

    /** Starts a day, counted from 0, or else the first one after it that has any cheese. */
    final void begin(int firstDay, int movesSoFar) {
        day = firstDay;
        while (day + 1 < days.size() && level().cheese().isEmpty()) {
            day++;
        }
        earlierMoves = movesSoFar;
        city = new BigCity(level());
        nose = level().isSniff() ? Optional.of(new Nose(level(), city)) : Optional.empty();
    }

    int day() {
        return day;
    }

    int days() {
        return days.size();
    }

    long seed() {
        return seed;
    }

    /** Returns today's sniff rules, if it has them. */
    Optional<Nose> nose() {
        return nose;
    }

    /** Returns today's level. */
    final Level level() {
        return days.get(day);
    }

    BigCity city() {
        return city;
    }

    @Override
    public Status status() {
        if (city.isRoamingCity()) {
            return Status.PLAYING;
        }
        return cheeseCollected() == cheeseTotal() ? Status.WON : Status.LOST;
    }

    @Override
    public List<Choice> choices() {
        if (!city.isRoamingCity()) {
            return List.of();
        }
        List<Choice> choices = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Choice step = Choice.of(direction.label, direction.word());
            choices.add(city.suzie(0).next(direction).isInside(rows(), columns()) ? step : step.unavailable());
        }
        Choice undo = Choice.of("Undo", "undo");
        choices.add(undoSteps() > 0 ? undo : undo.unavailable());
        if (nose.isPresent()) {
            choices.addAll(List.of(Choice.of("Hint", "hint"), Choice.of("Show a clue", "clue")));
        }
        return List.copyOf(choices);
    }

    @Override
    public View view() {
        return nose.map(rules -> new SniffView(this, rules).view()).orElseGet(() -> new CityView(this).view());
    }

    @Override
    public List<String> intro() {
        List<String> intro = new ArrayList<>();
        if (city.isRoamingCity() && nose.isPresent()) {
            intro.add("Each box (b) hides cheese or a trap. Where Suzie (s) starts or eats, a number counts the traps "
                    + "within two steps. Open only boxes that are proved safe.");
            intro.add("Move: w a s d or a click. Mark a box: flag ROW COLUMN or right click. h hints.");
        } else if (city.isRoamingCity()) {
            intro.add("Suzie the mouse (s) needs cheese for the winter. Walk her into a box (b) to open it, and find "
                    + (cheeseTotal() == 1 ? "the one cheese" : "all " + cheeseTotal() + " cheeses")
                    + " to win. Any other box hides a trap, which ends the game.");
            intro.add("Move with w (up), a (left), s (down) and d (right). Undo with u, up to five moves back.");
        }
        LevelCheck.findings(level())
                .forEach(finding -> intro.add("Warning, line " + finding.line() + ": " + finding.message()));
        return List.copyOf(intro);
    }

    @Override
    public int rows() {
        return level().rows();
    }

    @Override
    public int columns() {
        return level().columns();
    }

    @Override
    public int suzieRow() {
        return city.suzie(0).row();
    }

    @Override
    public int suzieColumn() {
        return city.suzie(0).column();
    }

    @Override
    public int moves() {
        return earlierMoves + city.moves();
    }

    @Override
    public int cheeseCollected() {
        return cheeseIn(days.subList(0, day)) + city.cheeseCollected();
    }

    @Override
    public int cheeseTotal() {
        return cheeseIn(days);
    }

    @Override
    public int undoSteps() {
        return city.isRoamingCity() ? city.rememberedMoves() : 0;
    }

    @Override
    public char[] extractRow(int row) throws DataDoesNotExistException {
        return city.extractRow(row);
    }

    @Override
    public char[] extractColumn(int column) throws DataDoesNotExistException {
        return city.extractColumn(column);
    }

    @Override
    public void move(char direction) {
        int before = city.cheeseCollected();
        city.move(direction);
        boolean hasEaten = city.cheeseCollected() > before;
        if (hasEaten || !city.isRoamingCity()) {
            nose.ifPresent(Nose::forgetHint);
        }
        if (hasEaten && !city.isRoamingCity() && day + 1 < days.size()) {
            begin(day + 1, moves());
        }
    }

    @Override
    public void undo() {
        city.undo();
        nose.ifPresent(Nose::forgetHint);
    }

    private static int cheeseIn(List<Level> levels) {
        return levels.stream().mapToInt(level -> level.cheese().size()).sum();
    }
}
