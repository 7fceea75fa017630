package dev.parlour.city;

import dev.parlour.city.internal.CityView;
import dev.parlour.city.internal.PlayState;
import dev.parlour.city.internal.SniffView;
import dev.parlour.city.internal.level.Direction;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.SniffState;
import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One play of a level, which may have a city for each of several days. The rules are {@link BigCity}'s; this shows them
 * to the host and to commands. It is in this package because it needs more of that class than is public.
 */
sealed class CityPlay implements CityState, PlayState, HasEnding {
    private final List<Level> days;
    private int day;
    private int earlierMoves;
    private BigCity city;
    private Optional<SniffState> sniff;

    private static final class SniffPlay extends CityPlay implements WithSniffRules {
        private SniffPlay(List<Level> days) {
            super(days);
        }
    }

    private CityPlay(List<Level> days) {
        this.days = days;
        startDay(0, 0);
    }

    static CityPlay of(List<Level> days) {
        return days.stream().anyMatch(Level::isSniff) ? new SniffPlay(days) : new CityPlay(days);
    }

    /** Starts a day, counted from 0, or else the first one after it that has any cheese. */
    final void startDay(int firstDay, int movesSoFar) {
        day = firstDay;
        while (day + 1 < days.size() && level().cheese().isEmpty()) {
            day++;
        }
        earlierMoves = movesSoFar;
        city = new BigCity(level());
        sniff = level().isSniff() ? Optional.of(new SniffState(level(), this::isClosedBox)) : Optional.empty();
    }

    BigCity city() {
        return city;
    }

    @Override
    public int day() {
        return day;
    }

    @Override
    public int days() {
        return days.size();
    }

    @Override
    public final Level level() {
        return days.get(day);
    }

    @Override
    public Optional<SniffState> sniff() {
        return sniff;
    }

    @Override
    public Square suzie() {
        return city.suzie(0);
    }

    @Override
    public boolean isClosedBox(Square square) {
        return city.cell(0, square) == BigCity.BOXES;
    }

    @Override
    public boolean hasJustOpenedBox() {
        return city.historySize() > 0 && city.cell(1, suzie()) == BigCity.BOXES;
    }

    @Override
    public int movesToday() {
        return city.moves();
    }

    @Override
    public String cityText() {
        return city.toString();
    }

    @Override
    public String results() {
        return city.results();
    }

    @Override
    public Status status() {
        if (city.isRoamingCity()) {
            return Status.PLAYING;
        }
        return cheeseCollected() == cheeseTotal() ? Status.WON : Status.LOST;
    }

    /** A lost game has no score for moves, or the quickest way into a trap would be a record. */
    @Override
    public Ending ending() {
        return status() == Status.WON
                ? Ending.of("Suzie is ready for winter!").withScore(Score.lowerIsBetter("Moves", moves()))
                : Ending.of("The exterminators win.").withScore(Score.higherIsBetter("Cheese", cheeseCollected()));
    }

    @Override
    public List<Choice> choices() {
        if (!city.isRoamingCity()) {
            return List.of();
        }
        List<Choice> choices = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Choice step = Choice.of(direction.label, direction.word());
            choices.add(suzie().next(direction).isInside(rows(), columns()) ? step : step.unavailable());
        }
        Choice undo = Choice.of("Undo", "undo");
        choices.add(undoSteps() > 0 ? undo : undo.unavailable());
        if (sniff.isPresent()) {
            choices.addAll(List.of(Choice.of("Hint", "hint"), Choice.of("Show a clue", "clue")));
        }
        return List.copyOf(choices);
    }

    @Override
    public View view() {
        return sniff.map(rules -> new SniffView(this, rules).view()).orElseGet(() -> new CityView(this).view());
    }

    @Override
    public List<String> intro() {
        List<String> intro = new ArrayList<>();
        if (city.isRoamingCity() && sniff.isPresent()) {
            intro.add("Each box (b) hides cheese or a trap. Where Suzie (s) starts or eats, a number counts the traps "
                    + "within two steps. Open only boxes that are proved safe.");
            intro.add("Move: w a s d or a click. Mark a box: flag ROW COLUMN or right click. h hints.");
        } else if (city.isRoamingCity()) {
            intro.add("Suzie the mouse (s) needs cheese for the winter. Walk her into a box (b) to open it, and find "
                    + (cheeseTotal() == 1 ? "the one cheese" : "all " + cheeseTotal() + " cheeses")
                    + " to win. Any other box hides a trap, which ends the game.");
            intro.add("Move with w (up), a (left), s (down) and d (right). Undo with u, up to five moves back.");
        }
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
        return suzie().row();
    }

    @Override
    public int suzieColumn() {
        return suzie().column();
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
        return city.isRoamingCity() ? city.historySize() : 0;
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
            sniff.ifPresent(SniffState::clearHighlight);
        }
        if (hasEaten && !city.isRoamingCity() && day + 1 < days.size()) {
            startDay(day + 1, moves());
        }
    }

    @Override
    public void undo() {
        city.undo();
        sniff.ifPresent(SniffState::clearHighlight);
    }

    private static int cheeseIn(List<Level> levels) {
        return levels.stream().mapToInt(level -> level.cheese().size()).sum();
    }
}
