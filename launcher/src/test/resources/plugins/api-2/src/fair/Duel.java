package fair;

import dev.parlour.core.*;
import dev.parlour.core.view.*;
import java.util.*;

/** Ann lays a card face down, and Bob answers it. The better card takes the trick. */
public final class Duel implements Game<Duel.Hands> {
    @Override
    public GameInfo info() {
        return GameInfo.of("duel", "Duel", "Lay the better card.").withCover("fair/flag.svg");
    }

    @Override
    public Hands start(String worldText, long seed) throws InvalidWorldException {
        if (!worldText.matches("[2-5] (red|black) (high|low)")) {
            throw new InvalidWorldException("Give the cards in a hand, red or black, and high or low.");
        }
        Hands hands = new Hands(worldText);
        Dice dice = Dice.of(seed);
        for (int card = 0; card < 2 * (worldText.charAt(0) - '0'); card++) {
            hands.held.get(card % 2).add(1 + dice.nextInt(13));
        }
        return hands;
    }

    public static final class Hands implements HiddenInformation {
        final String rules;
        final List<List<Integer>> held = List.of(new ArrayList<>(), new ArrayList<>());
        final int[] tricks = new int[2];
        int laid;

        Hands(String rules) {
            this.rules = rules;
        }

        @Override
        public List<String> players() {
            return List.of("Ann", "Bob");
        }

        @Override
        public int toMove() {
            return laid == 0 ? 0 : 1;
        }

        @Override
        public List<String> moves() {
            return List.of("lay 1", "lay 2", "lay 3", "lay 4", "lay 5").subList(0, held.get(toMove()).size());
        }

        @Override
        public Hands copy() {
            Hands copy = new Hands(rules);
            for (int seat = 0; seat < 2; seat++) {
                copy.held.get(seat).addAll(held.get(seat));
                copy.tricks[seat] = tricks[seat];
            }
            copy.laid = laid;
            return copy;
        }

        @Override
        public Hands guess(int player, Dice dice) {
            Hands guess = copy();
            guess.held.get(1 - player).replaceAll(rank -> 1 + dice.nextInt(13));
            guess.laid = laid > 0 && player == 1 ? 1 + dice.nextInt(13) : laid;
            return guess;
        }

        @Override
        public Status status() {
            return held.get(1).isEmpty() ? Status.WON : Status.PLAYING;
        }

        @Override
        public Ending ending() {
            int winner = tricks[0] > tricks[1] ? 0 : 1;
            Ending ending = tricks[0] == tricks[1]
                    ? Ending.draw("Honours are even.")
                    : Ending.of(players().get(winner) + " wins the duel.").withWinners(winner);
            return ending.withScore(Score.higherIsBetter("Tricks", tricks[0]).forPlayer(0))
                    .withScore(Score.higherIsBetter("Tricks", tricks[1]).forPlayer(1));
        }

        @Override
        public View viewFor(int player) {
            List<Card.Suit> suits = rules.contains("red")
                    ? List.of(Card.Suit.HEARTS, Card.Suit.DIAMONDS)
                    : List.of(Card.Suit.SPADES, Card.Suit.CLUBS);
            List<Card> hand = new ArrayList<>();
            for (int rank : held.get(player)) {
                String line = "lay " + (hand.size() + 1);
                Card card = Card.of(rank, suits.get(player)).withId("card " + hand.size());
                hand.add(player == toMove() ? card.withClick(line).withMoveTo(0, 0, line) : card);
            }
            Card flag = Card.of("F", "flag").withColor(0x2E7D32).withPicture("fair/flag.svg").selected();
            return View.of(Cards.of(List.of(
                    Pile.of("Table", 0, 0, laid == 0 ? List.of() : List.of(Card.faceDown())).withClick("lay 1"),
                    Pile.of("Flag", 0, 1, List.of(flag)).withSpread(Pile.Spread.DOWN),
                    Pile.of("Hand", 1, 0, hand).withSpread(Pile.Spread.RIGHT))));
        }
    }

    public static final class Lay extends AbstractCommand<Hands> {
        public Lay() {
            super(Hands.class, Usage.of("lay", "Lay a card").withArguments("NUMBER"));
        }

        @Override
        public Reply run(Hands hands, Input input) {
            if (!hands.moves().contains(input.toString())) {
                return Reply.refused("Count a card of your hand from the left.");
            }
            int rank = hands.held.get(hands.toMove()).remove(input.integer(0).orElseThrow() - 1);
            if (hands.laid == 0) {
                hands.laid = rank;
                return Reply.changed("You lay " + rank + ".").secret().withMessageFor(1, "Ann is waiting.");
            }
            int taker = (rank > hands.laid) == hands.rules.endsWith("high") ? 1 : 0;
            hands.tricks[taker]++;
            hands.laid = 0;
            return Reply.changed(hands.players().get(taker) + " takes the trick.");
        }
    }

    public static final class Deal implements Configurable {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("duel", "deal", "A Deal", "Two new hands.");
        }

        @Override
        public List<Option> options() {
            return List.of(
                    Option.range("cards", "Cards in a hand", 2, 5, 3),
                    Option.choice("suits", "Suits", List.of("red", "black"), "red"),
                    Option.toggle("low", "The lower card wins", false));
        }

        @Override
        public String text(long seed, Options chosen) {
            return chosen.integer("cards") + " " + chosen.text("suits") + (chosen.isOn("low") ? " low" : " high");
        }
    }

    public static final class Highest implements Bot<Hands> {
        @Override
        public String name() {
            return "highest";
        }

        @Override
        public Class<Hands> stateType() {
            return Hands.class;
        }

        @Override
        public String choose(Hands hands, Dice dice) {
            List<Integer> hand = hands.held.get(hands.toMove());
            return hands.moves().get(hand.indexOf(Collections.max(hand)));
        }
    }
}
