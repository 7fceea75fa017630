package dev.parlour.core.internal.conformance;

import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Bot;
import dev.parlour.core.Choice;
import dev.parlour.core.Configurable;
import dev.parlour.core.Dice;
import dev.parlour.core.Ending;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.HiddenInformation;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.WorldPack;
import dev.parlour.core.internal.catalog.FoundBot;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Two players lay down hidden cards, and a die adds to each. It can be broken in one way at a time. */
final class CardGame implements Game<CardGame.Table> {
    enum Flaw {
        NONE,
        ONLY_THE_DIE_IS_HIDDEN,
        LISTS_A_REFUSED_MOVE,
        REWRITES_A_MOVE,
        RUNS_OUT_OF_MOVES,
        THIRD_PLAYER_MOVES,
        THIRD_PLAYER_WINS,
        THIRD_PLAYER_SCORES,
        RENAMES_A_SEAT,
        COPY_LOSES_POINTS,
        COPY_LOSES_THE_DIE,
        COPY_SHARES_HANDS,
        COPY_SHARES_THE_DIE,
        GUESS_DEALS_OWN_HAND,
        GUESS_IS_A_COPY,
        VIEW_LEAKS,
        LABEL_LEAKS,
        INTRO_LEAKS,
        CHOICE_LEAKS,
        LARGEST_HAND_FAILS,
        ONE_LEVEL_FAILS,
        BOT_CHEATS
    }

    private final Flaw flaw;
    int starts;

    CardGame(Flaw flaw) {
        this.flaw = flaw;
    }

    GameEntry entry(World world) {
        return new GameEntry(
                FoundGame.of(this, "test"),
                List.of(FoundCommand.of(new Lay(), "test")),
                FoundWorld.allOf(world, "test"),
                List.of(FoundBot.of(new FirstCard(), "test")));
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("cards", "Cards", "");
    }

    @Override
    public Table start(String worldText, long seed) throws InvalidWorldException {
        starts++;
        int size = Integer.parseInt(worldText);
        if (size > 9) {
            throw new InvalidWorldException("Too many cards.");
        }
        Table table = new Table(Dice.of(seed));
        List<Integer> deck = new ArrayList<>(IntStream.range(10, 40).boxed().toList());
        table.die.shuffle(deck);
        table.hands = List.of(new ArrayList<>(deck.subList(0, size)), new ArrayList<>(deck.subList(size, 2 * size)));
        return table;
    }

    @Override
    public String rewrite(Table table, String line) {
        return flaw == Flaw.REWRITES_A_MOVE && line.startsWith("lay")
                ? "lay " + table.hand().get(0)
                : line;
    }

    final class Deal implements Configurable {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("cards", "deal", "Deal", "");
        }

        @Override
        public List<Option> options() {
            return List.of(Option.range("hand", "Cards", 1, flaw == Flaw.LARGEST_HAND_FAILS ? 10 : 9, 6));
        }

        @Override
        public String text(long seed, Options chosen) {
            return chosen.text("hand");
        }
    }

    final class Deals implements WorldPack {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("cards", "deals", "Deals", "");
        }

        @Override
        public List<World> worlds() {
            return IntStream.rangeClosed(1, 500)
                    .mapToObj(n -> World.of(
                            info().level(n, "Deal " + n, ""), flaw == Flaw.ONE_LEVEL_FAILS && n == 333 ? "10" : "3"))
                    .toList();
        }
    }

    final class Table implements HiddenInformation {
        private List<List<Integer>> hands = List.of();
        private Dice die;
        private int turn;
        private int points;

        Table(Dice die) {
            this.die = die;
        }

        private List<Integer> hand() {
            return hands.get(turn % 2);
        }

        private String leak(Flaw when, int player) {
            return flaw == when ? hands.get(1 - player).toString() : "";
        }

        @Override
        public List<String> players() {
            return List.of("North", flaw == Flaw.RENAMES_A_SEAT && turn > 2 ? "East" : "South");
        }

        @Override
        public int toMove() {
            return flaw == Flaw.THIRD_PLAYER_MOVES ? turn : turn % 2;
        }

        @Override
        public List<String> moves() {
            List<String> moves =
                    new ArrayList<>(hand().stream().map(card -> "lay " + card).toList());
            if (flaw == Flaw.LISTS_A_REFUSED_MOVE && turn == 3) {
                moves.add("lay 99");
            }
            return flaw == Flaw.RUNS_OUT_OF_MOVES && turn == 3 ? List.of() : moves;
        }

        @Override
        public List<Choice> choices() {
            return moves().stream()
                    .map(move -> Choice.of(move + leak(Flaw.CHOICE_LEAKS, turn % 2), move))
                    .toList();
        }

        @Override
        public List<String> intro() {
            return List.of("Lay a card." + leak(Flaw.INTRO_LEAKS, 0));
        }

        @Override
        public Table copy() {
            Table copy = new Table(
                    flaw == Flaw.COPY_SHARES_THE_DIE
                            ? die
                            : Dice.of(flaw == Flaw.COPY_LOSES_THE_DIE ? 0 : die.state()));
            copy.hands = flaw == Flaw.COPY_SHARES_HANDS
                    ? hands
                    : List.of(new ArrayList<>(hands.get(0)), new ArrayList<>(hands.get(1)));
            copy.turn = turn;
            copy.points = flaw == Flaw.COPY_LOSES_POINTS ? 0 : points;
            return copy;
        }

        @Override
        public Table guess(int player, Dice dice) {
            Table guess = copy();
            if (flaw != Flaw.GUESS_IS_A_COPY) {
                guess.die = Dice.of(dice.nextLong());
                if (flaw != Flaw.ONLY_THE_DIE_IS_HIDDEN) {
                    guess.hands
                            .get(flaw == Flaw.GUESS_DEALS_OWN_HAND ? player : 1 - player)
                            .replaceAll(card -> 10 + dice.nextInt(30));
                }
            }
            return guess;
        }

        @Override
        public View viewFor(int player) {
            return View.of(
                    Text.of(hands.get(player) + " " + points + leak(Flaw.VIEW_LEAKS, player)),
                    Board.of(1, 1, (row, column) -> Cell.of("?", "a hand" + leak(Flaw.LABEL_LEAKS, player))));
        }

        @Override
        public Status status() {
            return hand().isEmpty() ? Status.WON : Status.PLAYING;
        }

        @Override
        public Ending ending() {
            return Ending.of("All laid.")
                    .withWinners(flaw == Flaw.THIRD_PLAYER_WINS ? 2 : points % 2)
                    .withScore(
                            Score.higherIsBetter("Points", points).forPlayer(flaw == Flaw.THIRD_PLAYER_SCORES ? 2 : 0));
        }
    }

    private static final class Lay extends AbstractCommand<Table> {
        Lay() {
            super(Table.class, Usage.of("lay", "Lay a card").withArguments("CARD"));
        }

        @Override
        public Reply run(Table table, Input input) {
            Integer card = input.integer(0).orElse(0);
            if (!table.hand().remove(card)) {
                return Reply.refused("You have no such card.");
            }
            table.points += card + table.die.nextInt(6);
            table.turn++;
            return Reply.changed();
        }
    }

    private final class FirstCard implements Bot<Table> {
        @Override
        public String name() {
            return "first";
        }

        @Override
        public Class<Table> stateType() {
            return Table.class;
        }

        @Override
        public String choose(Table table, Dice dice) {
            return flaw == Flaw.BOT_CHEATS && table.turn > 0
                    ? "lay 99"
                    : table.moves().get(0);
        }
    }
}
