package games.hearts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.parlour.core.Dice;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.view.Cards;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeartsTest {
    private final GameKit kit = GameKit.find("hearts");
    private final Dice dice = Dice.of(1);

    @Test
    void aCardThatBreaksARuleIsRefused() {
        Deal deal = mock(Deal.class);
        when(deal.hand(0)).thenReturn(CardSets.ALL);
        when(deal.bindingRule()).thenReturn(Optional.of(Rule.FOLLOW.get(0)));

        assertEquals(Reply.refused("Follow suit: play one of your clubs."), send(deal, "play qs"));
        verify(deal, never()).play(anyLong());
    }

    @Test
    void passingIsSecretAndOnlyTheReceiverIsTold() {
        Deal deal = aSuitEach();
        assertEquals(Reply.changed().secret(), send(deal, "pass 2C 3C 4C"));

        Reply last = send(deal, "pass 2D 3D 4D", "pass 2S 3S 4S", "pass 2H 3H 4H");

        assertEquals(List.of("South passed you 2C 3C 4C."), last.messagesFor(1));
        assertEquals(List.of(), last.messages());
    }

    @Test
    void theTwoOfClubsOpensAndHeartsMustWait() {
        Deal deal = aSuitEach();
        send(deal, "pass 2C 3C 4C", "pass 2D 3D 4D", "pass 2S 3S QS", "pass 2H 3H 4H");
        assertEquals(List.of("play 2C"), deal.moves());
        send(deal, "play 2C", "play 2D");
        assertEquals(List.of("play 2S", "play 3S"), deal.moves());

        assertEquals(Reply.changed("South takes the trick."), send(deal, "play 2S", "play 5C"));
        assertEquals(Reply.refused(Rule.NO_HEARTS.text()), send(deal, "play 2H"));
    }

    @Test
    void theTableShowsTheTrickTheLastTrickAndOnlyOneHand() {
        Deal deal = aSuitEach();
        send(deal, "pass 2C 3C 4C", "pass 2D 3D 4D", "pass 2S 3S QS", "pass 2H 3H 4H");
        send(deal, "play 2C", "play 2D", "play 2S", "play 5C", "play AC");

        Cards table = (Cards) deal.viewFor(1).panels().get(0);
        assertEquals("""
                Last trick: 2C 2D 2S 5C
                Taken: empty
                North: empty
                East: empty
                South: AC
                West: empty
                West's hand: 3C 4C 5D 6D 7D 8D 9D 10D JD QD KD AD
                """, table.text());
        assertEquals(
                List.of("play 3C", "play 4C"),
                table.piles().get(6).cards().stream()
                        .flatMap(card -> card.click().stream())
                        .toList());
    }

    @Test
    void takingEveryPointShootsTheMoon() {
        Deal deal = aSuitEach();
        send(deal, "pass 2C 3C 4C", "pass 2D 3D 4D", "pass 2S 3S 4S", "pass QH KH AH");
        while (deal.status() == Status.PLAYING) {
            send(deal, deal.moves().get(0));
        }

        assertEquals("South shot the moon!", deal.ending().headline());
        assertEquals(
                List.of(0L, 26L, 26L, 26L),
                deal.ending().scores().stream().map(Score::value).toList());
    }

    @Test
    void aGuessKeepsAllThatThePlayerKnows() {
        for (int seed = 0; seed < 20; seed++) {
            Deal deal = kit.playText("", seed).state(Deal.class);
            long[] voids = new long[4];
            long gone = 0;
            long suitLed = 0;
            while (deal.status() == Status.PLAYING) {
                Deal guess = deal.guess(0, dice);
                assertEquals(deal.viewFor(0).text(), guess.viewFor(0).text());
                String move = dice.pick(deal.moves());
                if (!deal.isPassing()) {
                    assertEquals(CardSets.ALL & ~gone, guess.hand(0) | guess.hand(1) | guess.hand(2) | guess.hand(3));
                    assertEquals(0, deal.passedBy(0) & ~gone & ~guess.hand(1));
                    for (int seat = 0; seat < 4; seat++) {
                        assertEquals(0, guess.hand(seat) & voids[seat]);
                    }
                    long card = CardSets.named(Input.of(move).rest());
                    suitLed = Long.bitCount(gone) % 4 == 0 ? CardSets.suit(CardSets.suitOf(card)) : suitLed;
                    voids[deal.toMove()] |= (card & suitLed) == 0 ? suitLed : 0;
                    gone |= card;
                }
                send(deal, move);
            }
        }
    }

    @Test
    void theComputersChoiceDoesNotDependOnCardsThatItCannotSee() {
        Deal deal = kit.playText("", 1).state(Deal.class);
        for (int turn = 0; turn < 40; turn++) {
            int player = deal.toMove();
            Deal other = deal.guess(player, dice);
            assertNotEquals(secrets(deal), secrets(other));

            assertEquals(secrets(deal.guess(player, Dice.of(turn))), secrets(other.guess(player, Dice.of(turn))));
            String choice = kit.chooseMove("computer:easy", deal, turn);
            assertEquals(choice, kit.chooseMove("computer:easy", other, turn));
            send(deal, choice);
        }
    }

    @Test
    void theGameKeepsParloursContract() {
        kit.checkConformance();
    }

    private static Deal aSuitEach() {
        return new Deal(IntStream.range(0, 4).mapToLong(CardSets::suit).toArray());
    }

    private static List<String> secrets(Deal deal) {
        return IntStream.range(0, 4).mapToObj(seat -> deal.viewFor(seat).text()).toList();
    }

    /** Runs the lines, and returns the last reply. */
    private static Reply send(Deal deal, String... lines) {
        Reply reply = Reply.told();
        for (String line : lines) {
            reply = (line.startsWith("pass") ? new PassCards() : new PlayCard()).run(deal, Input.of(line));
        }
        return reply;
    }
}
