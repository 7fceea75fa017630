package dev.parlour.city;

import dev.parlour.city.internal.CityView;
import dev.parlour.city.internal.Intro;
import dev.parlour.city.internal.Ledger;
import dev.parlour.city.internal.PlayState;
import dev.parlour.city.internal.Results;
import dev.parlour.city.internal.SniffView;
import dev.parlour.city.internal.level.Direction;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Rules;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.route.ParCache;
import dev.parlour.city.internal.sniff.SniffState;
import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One game of a level, which may have a city for each of several days. {@link BigCity} implements the rules, and this
 * class adapts it to the host and to commands. It is in this package because it uses package-private members of {@code
 * BigCity}.
 */
sealed class CityPlay implements CityState, PlayState, HasEnding {
    private final List<Level> days;
    private final Ledger ledger;
    private final ParCache pars;
    private int day;
    private BigCity city;
    private Optional<SniffState> sniff;

    private static final class SniffPlay extends CityPlay implements WithSniffRules {
        private SniffPlay(List<Level> days) {
            super(days);
        }
    }

    private CityPlay(List<Level> days) {
        this.days = days;
        this.ledger = new Ledger(days);
        this.pars = new ParCache(days);
        startDay(0);
    }

    static CityPlay of(List<Level> days) {
        return days.stream().anyMatch(Level::isSniff) ? new SniffPlay(days) : new CityPlay(days);
    }

    /** Starts a day, counted from 0, or else the first one after it that has any cheese. */
    final void startDay(int firstDay) {
        day = firstDay;
        while (day + 1 < days.size() && level().cheese().isEmpty()) {
            day++;
        }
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
    public String mapText() {
        return city.map();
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

    @Override
    public Ending ending() {
        return new Results(this).ending();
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
            int price = level().rules().hintPrice;
            choices.addAll(List.of(
                    Choice.of(price == 0 ? "Hint" : "Hint (" + price + " cheese)", "hint"), Choice.of("Clue", "clue")));
        }
        return List.copyOf(choices);
    }

    @Override
    public View view() {
        return sniff.map(rules -> new SniffView(this, rules).view()).orElseGet(() -> new CityView(this).view());
    }

    @Override
    public List<String> intro() {
        return Intro.of(this);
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
        return ledger.earlierMoves() + city.moves();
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
    public boolean hasStore() {
        return days.stream().anyMatch(level -> level.rules() == Rules.WINTER);
    }

    @Override
    public int store() {
        return cheeseCollected() - ledger.spent(day);
    }

    @Override
    public int rescues() {
        return ledger.rescues();
    }

    @Override
    public Ledger ledger() {
        return ledger;
    }

    @Override
    public ParCache pars() {
        return pars;
    }

    @Override
    public boolean takeHint(List<Square> boxes) {
        if (ledger.explained().containsAll(boxes)) {
            return true;
        }
        if (store() < level().rules().hintPrice) {
            return false;
        }
        ledger.addHint(boxes);
        return true;
    }

    private boolean wouldBeRescued(Square square) {
        return city.isRoamingCity()
                && level().rules().hasRescues()
                && square.isInside(rows(), columns())
                && sniff.orElseThrow().isTrap(square)
                && store() >= level().rules().rescuePrice;
    }

    /** Records a rescue. Suzie does not move, and the box stays closed and is flagged. */
    private void rescueFrom(Square trap) {
        ledger.addRescue(trap);
        sniff.filter(rules -> !rules.isFlagged(trap)).ifPresent(rules -> rules.toggleFlag(trap));
    }

    @Override
    public int undoSteps() {
        return city.isRoamingCity() && !hasSpentLatestCheese() ? city.historySize() : 0;
    }

    @Override
    public boolean hasSpentLatestCheese() {
        return hasJustOpenedBox() && store() == 0;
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
        Optional<Square> trap = Direction.ofKey(direction).map(suzie()::next).filter(this::wouldBeRescued);
        if (trap.isPresent()) {
            rescueFrom(trap.get());
            return;
        }
        int before = city.cheeseCollected();
        city.move(direction);
        boolean hasEaten = city.cheeseCollected() > before;
        if (hasEaten || !city.isRoamingCity()) {
            sniff.ifPresent(SniffState::clearHighlight);
        }
        if (hasEaten && !city.isRoamingCity() && day + 1 < days.size()) {
            ledger.close(ledger.today(day, city.moves()));
            startDay(day + 1);
        }
    }

    @Override
    public void undo() {
        if (hasSpentLatestCheese()) {
            return;
        }
        city.undo();
        sniff.ifPresent(SniffState::clearHighlight);
    }

    private static int cheeseIn(List<Level> levels) {
        return levels.stream().mapToInt(level -> level.cheese().size()).sum();
    }
}
