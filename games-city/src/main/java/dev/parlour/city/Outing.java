package dev.parlour.city;

import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;

/** One play of a level. The rules are {@link BigCity}'s; this shows them to the host and to commands. */
final class Outing implements CityState {
    private final Level level;
    private final BigCity city;

    Outing(Level level) {
        this.level = level;
        this.city = new BigCity(level);
    }

    Level level() {
        return level;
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
        return List.copyOf(choices);
    }

    @Override
    public View view() {
        return new CityView(this).view();
    }

    @Override
    public List<String> intro() {
        List<String> intro = new ArrayList<>();
        if (city.isRoamingCity()) {
            intro.add("Suzie the mouse (s) needs cheese for the winter. Walk her into a box (b) to open it, and find "
                    + (cheeseTotal() == 1 ? "the one cheese" : "all " + cheeseTotal() + " cheeses")
                    + " to win. Any other box hides a trap, which ends the game.");
            intro.add("Move with w (up), a (left), s (down) and d (right). Undo with u, up to five moves back.");
        }
        LevelCheck.findings(level)
                .forEach(finding -> intro.add("Warning, line " + finding.line() + ": " + finding.message()));
        return List.copyOf(intro);
    }

    @Override
    public int rows() {
        return level.rows();
    }

    @Override
    public int columns() {
        return level.columns();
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
        return city.moves();
    }

    @Override
    public int cheeseCollected() {
        return city.cheeseCollected();
    }

    @Override
    public int cheeseTotal() {
        return level.cheese().size();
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
        city.move(direction);
    }

    @Override
    public void undo() {
        city.undo();
    }
}
