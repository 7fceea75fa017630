package dev.parlour.core.internal.search;

import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Command;
import dev.parlour.core.Ending;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.Usage;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.stream.IntStream;

/** Noughts and crosses from a position such as {@code XX.OO....}. Its score, the marks made, does not decide the game. */
final class NoughtsGame implements Game<NoughtsGame.Grid> {
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };

    static class Grid implements TurnBased {
        final char[] cells;

        Grid(String cells) {
            this.cells = cells.toCharArray();
        }

        int count(char mark) {
            int count = 0;
            for (char cell : cells) {
                count += cell == mark ? 1 : 0;
            }
            return count;
        }

        int winner() {
            for (int[] line : LINES) {
                if (cells[line[0]] != '.' && cells[line[0]] == cells[line[1]] && cells[line[1]] == cells[line[2]]) {
                    return "XO".indexOf(cells[line[0]]);
                }
            }
            return -1;
        }

        @Override
        public List<String> players() {
            return List.of("X", "O");
        }

        @Override
        public int toMove() {
            return count('X') - count('O');
        }

        @Override
        public List<String> moves() {
            return IntStream.range(0, 9)
                    .filter(at -> cells[at] == '.')
                    .mapToObj(at -> "mark " + at)
                    .toList();
        }

        @Override
        public TurnBased copy() {
            return new Grid(new String(cells));
        }

        @Override
        public Status status() {
            return winner() < 0 && count('.') > 0 ? Status.PLAYING : Status.WON;
        }

        @Override
        public Ending ending() {
            return (winner() < 0 ? Ending.draw("Drawn") : Ending.of("Won").withWinners(winner()))
                    .withScore(Score.lowerIsBetter("Marks", count('X')).forPlayer(0))
                    .withScore(Score.lowerIsBetter("Marks", count('O')).forPlayer(1));
        }

        @Override
        public View view() {
            return View.of(Text.of(new String(cells)));
        }
    }

    static GameEntry entry() {
        Command<Grid> mark = new AbstractCommand<>(Grid.class, Usage.of("mark", "Mark a cell")) {
            @Override
            public Reply run(Grid grid, Input input) {
                grid.cells[input.integer(0).orElseThrow()] = "XO".charAt(grid.toMove());
                return Reply.changed();
            }
        };
        return new GameEntry(
                FoundGame.of(new NoughtsGame(), "test"), List.of(FoundCommand.of(mark, "test")), List.of());
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("noughts", "Noughts", "Three in a row.");
    }

    @Override
    public Grid start(String worldText, long seed) {
        return new Grid(worldText);
    }
}
