package dev.parlour.core.internal.conformance;

import dev.parlour.core.Choice;
import dev.parlour.core.HasEnding;
import dev.parlour.core.HiddenInformation;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.view.Action;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Card;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Chart;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Pile;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.Tool;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/** Everything that a front end could show of a state, as comparable text, and every command that it could send. */
final class StateDump {
    static final int BOARD_REACH = 16;
    private static final int MOST_INSTANCES = 500;

    final Status status;
    final View view;
    final List<Choice> menu;
    final List<String> choices = new ArrayList<>();
    final List<String> otherLines = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    private StateDump(StateView seen) {
        status = seen.status();
        view = seen.view();
        menu = seen.choices();
        note(status, seen.choices());
        for (Choice choice : seen.choices()) {
            (choice.isAvailable() ? choices : otherLines).add(choice.command());
        }
        seen.view().clockCommand().ifPresent(choices::add);
        note(seen.view().text());
        seen.view().panels().forEach(this::add);
    }

    static StateDump of(State state) {
        StateView seen = StateView.of(state);
        return Guard.call(state, "the view", () -> new StateDump(seen).withTurnsAndEnding(state));
    }

    /** Returns all that one player is shown, and all that a search on their behalf starts from. */
    static String seenBy(HiddenInformation state, int player) {
        return Guard.call(state, "viewFor()", () -> {
            String always = state.status() + ", player " + state.toMove() + " to move\n" + state.intro() + "\n"
                    + textOf(state.viewFor(player));
            return state.toMove() == player
                    ? always + state.moves() + "\n" + new StateDump(StateView.of(state)).text()
                    : always;
        });
    }

    private static String textOf(View view) {
        return new StateDump(new StateView(Status.PLAYING, List.of(), view)).text();
    }

    private StateDump withTurnsAndEnding(State state) {
        if (status != Status.PLAYING && state instanceof HasEnding ended) {
            note(ended.ending());
        }
        if (status == Status.PLAYING && state instanceof TurnBased turns) {
            note(turns.toMove(), turns.moves());
            choices.addAll(turns.moves());
        }
        if (state instanceof HiddenInformation hidden) {
            for (int player = 0; player < hidden.players().size(); player++) {
                note(textOf(hidden.viewFor(player)));
            }
        }
        return this;
    }

    String text() {
        return text.toString();
    }

    private void add(Panel panel) {
        note(panel.title());
        if (panel instanceof Board board) {
            addBoard(board);
        } else if (panel instanceof Cards cards) {
            cards.piles().forEach(this::addPile);
        } else if (panel instanceof Scene scene) {
            addScene(scene);
        } else if (panel instanceof PlaceMap map) {
            note(map.text());
            map.places().forEach(place -> {
                note(place.id(), place.row(), place.column());
                place.click().ifPresent(otherLines::add);
            });
        } else if (panel instanceof Facts facts) {
            for (Fact fact : facts.facts()) {
                note(fact, fact.tone(), fact.meter());
                fact.actions().forEach(this::addAction);
            }
        } else if (panel instanceof Text prose) {
            note(prose.prose());
            prose.actions().forEach(this::addAction);
        } else if (panel instanceof Chart chart) {
            chart.series().forEach(series -> note(series.name(), series.values()));
        } else {
            note(panel.text());
        }
    }

    private void addAction(Action action) {
        note(action);
        otherLines.add(action.command());
    }

    /** Returns the cells within some rows and columns of a board's focus, row after row. */
    static List<Cell> cellsNearFocus(Board board, int reach) {
        List<Cell> cells = new ArrayList<>();
        int bottom = Math.min(board.rows(), board.focusRow() + reach);
        int right = Math.min(board.columns(), board.focusColumn() + reach);
        for (int row = Math.max(0, board.focusRow() - reach); row < bottom; row++) {
            for (int column = Math.max(0, board.focusColumn() - reach); column < right; column++) {
                cells.add(board.cell(row, column));
            }
        }
        return cells;
    }

    /** Returns a cell and all that it lies on, from the top down. */
    static List<Cell> layers(Cell top) {
        List<Cell> layers = new ArrayList<>(List.of(top));
        top.below().ifPresent(below -> layers.addAll(layers(below)));
        return layers;
    }

    private void addBoard(Board board) {
        note(board.rows(), board.columns(), board.focusRow(), board.focusColumn(), board.isNumbered());
        note(board.background(), board.rowLabels(), board.columnLabels(), board.hasLegend(), board.isDroppingFromTop());
        for (Cell top : cellsNearFocus(board, BOARD_REACH)) {
            for (Cell cell : layers(top)) {
                note(
                        cell,
                        cell.tone(),
                        cell.picture(),
                        cell.badge(),
                        cell.click(),
                        cell.secondClick(),
                        cell.reach(),
                        cell.isAbsent(),
                        cell.color(),
                        cell.shape(),
                        cell.caption(),
                        cell.ascii(),
                        cell.id(),
                        cell.isSelected(),
                        cell.moves(),
                        cell.below().isPresent());
            }
            top.click().ifPresent(otherLines::add);
            top.secondClick().ifPresent(otherLines::add);
            top.moves().forEach(move -> choices.add(move.command()));
        }
    }

    /** The cards under a stack's top one count too, since a front end is given them. */
    private void addPile(Pile pile) {
        note(pile.label(), pile.row(), pile.column(), pile.spread(), pile.click());
        pile.click().ifPresent(otherLines::add);
        for (Card card : pile.cards()) {
            note(
                    card,
                    card.face(),
                    card.suit(),
                    card.color(),
                    card.picture(),
                    card.id(),
                    card.click(),
                    card.isSelected(),
                    card.moves());
            card.click().ifPresent(otherLines::add);
            card.moves().forEach(move -> choices.add(move.command()));
        }
    }

    private void addScene(Scene scene) {
        Region focus = scene.focus();
        List<Long> ids = new ArrayList<>();
        scene.within(focus, 0).limit(MOST_INSTANCES).forEachOrdered(instance -> {
            note(instance);
            ids.add(instance.id());
        });
        // The gesture's place follows from the picture so far: it varies from step to step, and is the same on a rerun.
        int place = text.toString().hashCode() >>> 1;
        double x = focus.x() + focus.width() * (place % 97) / 97;
        double y = focus.y() + focus.depth() * (place % 89) / 89;
        OptionalLong id = OptionalLong.of(ids.isEmpty() ? 0 : ids.get(place % ids.size()));
        for (Tool tool : scene.tools()) {
            note(tool.caption(tool.covered(x, y, x + focus.width() / 5, y + focus.depth() / 9)));
            tool.command(x, y, x + focus.width() / 5, y + focus.depth() / 9, id).ifPresent(otherLines::add);
        }
    }

    private void note(Object... parts) {
        text.append(parts.length == 1 ? parts[0] : Arrays.toString(parts)).append('\n');
    }
}
