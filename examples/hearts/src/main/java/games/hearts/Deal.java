package games.hearts;

import dev.parlour.core.Dice;
import dev.parlour.core.Ending;
import dev.parlour.core.HiddenInformation;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One game in progress: the passing, then thirteen tricks. Each {@code long} is a set of {@link CardSets}. */
final class Deal implements HiddenInformation {
    static final List<String> SEATS = List.of("South", "West", "North", "East");
    private static final List<String> PASSES = CardSets.lines("pass");
    private static final List<String> PLAYS = CardSets.lines("play");

    // The secrets, by seat. Passed cards stay in their hand until everyone has chosen.
    private long[] hands;
    private long[] passed = new long[4];
    // What the whole table has seen, by seat.
    private long[] played = new long[4];
    private long[] taken = new long[4];
    private long[] shownToLack = new long[4];

    private boolean passing = true;
    private int toMove;
    private long lead;
    private long trick;
    private long lastTrick;
    private int lastLeader;

    Deal(long[] hands) {
        this.hands = hands.clone();
    }

    static int leftOf(int seat) {
        return (seat + 1) % 4;
    }

    boolean isPassing() {
        return passing;
    }

    /** Returns a seat's cards, without those that it has chosen to pass. */
    long hand(int seat) {
        return passing ? hands[seat] & ~passed[seat] : hands[seat];
    }

    long passedBy(int seat) {
        return passed[seat];
    }

    long playedBy(int seat) {
        return played[seat];
    }

    long takenBy(int seat) {
        return taken[seat];
    }

    long trick() {
        return trick;
    }

    /** Returns the cards of the last trick in the order in which they were played. */
    List<Long> lastTrick() {
        return lastTrick == 0
                ? List.of()
                : IntStream.range(0, 4)
                        .mapToObj(turn -> lastTrick & played[(lastLeader + turn) % 4])
                        .toList();
    }

    int passesLeft() {
        return 3 - Long.bitCount(passed[toMove]);
    }

    void pass(long cards) {
        passed[toMove] |= cards;
        if (passesLeft() == 0) {
            toMove = leftOf(toMove);
            passing = toMove != 0;
        }
        if (!passing) {
            for (int seat = 0; seat < 4; seat++) {
                hands[seat] &= ~passed[seat];
                hands[leftOf(seat)] |= passed[seat];
            }
            toMove = seatWith(CardSets.TWO_OF_CLUBS, hands);
            // Everyone sees who is to open, and so where that card is.
            Arrays.setAll(shownToLack, seat -> seat == toMove ? 0 : CardSets.TWO_OF_CLUBS);
        }
    }

    /** Returns the rules for the next card, the strongest first. */
    private List<Rule> rules() {
        if (trick == 0) {
            boolean heartsBroken = ((played[0] | played[1] | played[2] | played[3]) & CardSets.HEARTS) != 0;
            return heartsBroken ? List.of() : List.of(lastTrick == 0 ? Rule.OPENING : Rule.NO_HEARTS);
        }
        Rule follow = Rule.FOLLOW.get(CardSets.suitOf(lead));
        return lastTrick == 0 ? List.of(follow, Rule.NO_POINTS) : List.of(follow);
    }

    /** Returns the first rule that the player to move can keep, and so must. */
    Optional<Rule> bindingRule() {
        for (Rule rule : rules()) {
            if ((hands[toMove] & rule.cards()) != 0) {
                return Optional.of(rule);
            }
        }
        return Optional.empty();
    }

    /** Plays a legal card, and returns whether it ends the trick. The taker is then to move. */
    boolean play(long card) {
        for (Rule rule : rules()) {
            if ((card & rule.cards()) != 0) {
                break;
            }
            shownToLack[toMove] |= rule.cards();
        }
        hands[toMove] &= ~card;
        played[toMove] |= card;
        lead = trick == 0 ? card : lead;
        trick |= card;
        if (Long.bitCount(trick) < 4) {
            toMove = leftOf(toMove);
            return false;
        }
        lastLeader = leftOf(toMove);
        toMove = seatWith(Long.highestOneBit(trick & CardSets.suit(CardSets.suitOf(lead))), played);
        taken[toMove] |= trick;
        lastTrick = trick;
        trick = 0;
        return true;
    }

    private static int seatWith(long card, long[] bySeat) {
        int seat = 0;
        while ((bySeat[seat] & card) == 0) {
            seat++;
        }
        return seat;
    }

    @Override
    public List<String> players() {
        return SEATS;
    }

    @Override
    public int toMove() {
        return toMove;
    }

    @Override
    public List<String> moves() {
        return passing
                ? CardSets.select(hand(toMove), PASSES)
                : CardSets.select(hand(toMove) & bindingRule().map(Rule::cards).orElse(CardSets.ALL), PLAYS);
    }

    @Override
    public Deal copy() {
        Deal copy = new Deal(hands);
        copy.passed = passed.clone();
        copy.played = played.clone();
        copy.taken = taken.clone();
        copy.shownToLack = shownToLack.clone();
        copy.passing = passing;
        copy.toMove = toMove;
        copy.lead = lead;
        copy.trick = trick;
        copy.lastTrick = lastTrick;
        copy.lastLeader = lastLeader;
        return copy;
    }

    /** Deals the unseen cards again. It reads only the number of each other seat's secret cards, never the cards. */
    @Override
    public Deal guess(int player, Dice dice) {
        long unseen = CardSets.ALL & ~(hands[player] | played[0] | played[1] | played[2] | played[3]);
        long given = passing ? 0 : passed[player];
        int[] sizes = new int[4];
        long[] allowed = new long[4];
        for (int seat = 0; seat < 4; seat++) {
            sizes[seat] = seat == player ? 0 : Long.bitCount(hands[seat]);
            allowed[seat] = unseen & ~shownToLack[seat] & ~(seat == leftOf(player) ? 0 : given);
        }
        Deal guess = copy();
        guess.hands = Dealer.deal(sizes, allowed, dice);
        guess.hands[player] = hands[player];
        for (int seat = 0; seat < 4; seat++) {
            int holder = passing ? seat : leftOf(seat);
            if (seat != player && holder != player) {
                guess.passed[seat] = 0;
                while (Long.bitCount(guess.passed[seat]) < Long.bitCount(passed[seat])) {
                    guess.passed[seat] |= CardSets.pick(guess.hands[holder] | played[holder], dice);
                }
            }
        }
        return guess;
    }

    @Override
    public Status status() {
        return hands[toMove] == 0 ? Status.WON : Status.PLAYING;
    }

    @Override
    public Ending ending() {
        int[] points = Arrays.stream(taken).mapToInt(CardSets::points).toArray();
        boolean moon = Arrays.stream(points).anyMatch(some -> some == 26);
        if (moon) {
            Arrays.setAll(points, seat -> 26 - points[seat]);
        }
        int fewest = Arrays.stream(points).min().orElseThrow();
        int[] winners =
                IntStream.range(0, 4).filter(seat -> points[seat] == fewest).toArray();
        String names =
                String.join(" and ", Arrays.stream(winners).mapToObj(SEATS::get).toList());
        Ending ending = Ending.of(names + (moon ? " shot the moon!" : " took the fewest points."))
                .withWinners(winners);
        for (int seat = 0; seat < 4; seat++) {
            ending =
                    ending.withScore(Score.lowerIsBetter("Points", points[seat]).forPlayer(seat));
        }
        return ending;
    }

    @Override
    public List<String> intro() {
        return List.of(
                "Pass three cards to your left, then follow suit; the highest card of the suit led takes the trick.",
                "A heart costs 1 point and the queen of spades 13. Take all 26, and the others get them instead.");
    }

    @Override
    public View viewFor(int player) {
        return new Table(this, player).view();
    }
}
