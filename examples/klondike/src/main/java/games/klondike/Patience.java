package games.klondike;

import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;

/** One game in progress, with its rules. The host adds undo, restart, saves and records. */
final class Patience implements HasEnding {
    /** Its first card is the next to be drawn. */
    final List<PlayingCard> stock;

    final Place waste = new Place("waste", 0, 1);
    final List<Place> homes = new ArrayList<>();
    final List<Place> columns = new ArrayList<>();
    final int drawCount;
    private int moves;
    private int passes = 1;

    Patience(List<PlayingCard> deck, int drawCount) {
        this.drawCount = drawCount;
        stock = new ArrayList<>(deck);
        for (int i = 0; i < 4; i++) {
            homes.add(new Place("home " + (i + 1), 0, 3 + i));
        }
        for (int i = 0; i < 7; i++) {
            Place column = new Place(Integer.toString(i + 1), 1, i);
            while (column.hidden.size() < i) {
                column.hidden.add(stock.remove(0));
            }
            column.cards.add(stock.remove(0));
            columns.add(column);
        }
    }

    boolean canDraw() {
        return !stock.isEmpty() || !waste.cards.isEmpty();
    }

    /** Draws from the stock, or turns the waste over if the stock is empty. */
    void draw() {
        moves++;
        if (stock.isEmpty()) {
            stock.addAll(waste.cards);
            waste.cards.clear();
            passes++;
        } else {
            List<PlayingCard> drawn = stock.subList(0, Math.min(drawCount, stock.size()));
            waste.cards.addAll(drawn);
            drawn.clear();
        }
    }

    /** Returns every legal move. The command, the choices and the view all use this list. */
    List<Transfer> transfers() {
        List<Transfer> transfers = new ArrayList<>();
        waste.top(1).forEach(card -> addTransfers(card, waste, transfers));
        columns.forEach(column -> column.cards.forEach(card -> addTransfers(card, column, transfers)));
        homes.forEach(home -> home.top(1).forEach(card -> addTransfers(card, home, transfers)));
        return transfers;
    }

    private void addTransfers(PlayingCard card, Place from, List<Transfer> transfers) {
        for (Place home : homes) {
            if (from.top(1).contains(card) && !homes.contains(from) && isNextAt(home, card)) {
                transfers.add(new Transfer(card, from, home));
            }
        }
        for (Place column : columns) {
            boolean fits = column.cards.isEmpty()
                    ? card.rank() == 13
                    : column.top(1).stream()
                            .anyMatch(top -> top.rank() == card.rank() + 1 && top.isRed() != card.isRed());
            if (fits && !column.equals(from)) {
                transfers.add(new Transfer(card, from, column));
            }
        }
    }

    private static boolean isNextAt(Place home, PlayingCard card) {
        return home.cards.size() == card.rank() - 1
                && home.cards.stream().allMatch(under -> under.suit() == card.suit());
    }

    /** Makes a legal move. Once no card is hidden and each is within reach, the rest go home by themselves. */
    void make(Transfer transfer) {
        moves++;
        transfer.from().move(transfer.card(), transfer.to());
        boolean withinReach = drawCount == 1 || stock.size() + waste.cards.size() <= 1;
        if (withinReach && columns.stream().allMatch(column -> column.hidden.isEmpty())) {
            stock.clear();
            waste.cards.clear();
            columns.forEach(column -> column.cards.clear());
            for (PlayingCard card : PlayingCard.deck()) {
                if (homes.stream().noneMatch(home -> home.cards.contains(card))) {
                    homes.stream()
                            .filter(home -> isNextAt(home, card))
                            .findFirst()
                            .orElseThrow()
                            .cards
                            .add(card);
                }
            }
        }
    }

    int moves() {
        return moves;
    }

    int cardsHome() {
        return homes.stream().mapToInt(home -> home.cards.size()).sum();
    }

    @Override
    public Status status() {
        if (cardsHome() == 52) {
            return Status.WON;
        }
        return canDraw() || !transfers().isEmpty() ? Status.PLAYING : Status.LOST;
    }

    @Override
    public Ending ending() {
        return status() == Status.LOST
                ? Ending.of("No move is left.")
                : Ending.of("Every card is home!")
                        .withScore(Score.lowerIsBetter("Moves", moves))
                        .withScore(Score.lowerIsBetter("Passes", passes));
    }

    @Override
    public List<String> intro() {
        return List.of("Build each suit at home from ace to king. Columns build down in alternating colours.");
    }

    @Override
    public List<Choice> choices() {
        Choice draw = Choice.of(stock.isEmpty() ? "Turn the waste over" : "Draw", "draw");
        List<Choice> choices = new ArrayList<>(List.of(canDraw() ? draw : draw.unavailable()));
        for (Transfer move : transfers()) {
            // An ace fits every empty home, and one choice is enough.
            String label = move.card().name() + " to " + (homes.contains(move.to()) ? "home" : move.to().name);
            if (choices.stream().noneMatch(choice -> choice.label().equals(label))) {
                choices.add(Choice.of(label, move.command()));
            }
        }
        return choices;
    }

    @Override
    public View view() {
        return new Table(this, transfers()).view();
    }
}
