package games.hearts;

import dev.parlour.core.Dice;

/** Deals at random, but gives each seat only cards that it may hold. */
final class Dealer {
    private Dealer() {}

    /** Returns hands of these sizes, each out of its seat's allowed cards. Such hands must exist. */
    static long[] deal(int[] sizes, long[] allowed, Dice dice) {
        long[] hands = new long[sizes.length];
        int[] needs = sizes.clone();
        long deck = CardSets.ALL;
        for (int seat = 0; seat < hands.length; seat++) {
            long candidates = allowed[seat];
            while (needs[seat] > 0) {
                long card = CardSets.pick(candidates & deck, dice);
                candidates &= ~card;
                needs[seat]--;
                if (canFinish(needs, allowed, deck & ~card)) {
                    hands[seat] |= card;
                    deck &= ~card;
                } else {
                    needs[seat]++;
                }
            }
        }
        return hands;
    }

    /** By Hall's theorem, a deal can be finished if every group of seats has enough cards left to choose from. */
    private static boolean canFinish(int[] needs, long[] allowed, long deck) {
        for (int group = 1; group < (1 << needs.length); group++) {
            int needed = 0;
            long usable = 0;
            for (int seat = 0; seat < needs.length; seat++) {
                if ((group & (1 << seat)) != 0) {
                    needed += needs[seat];
                    usable |= allowed[seat];
                }
            }
            if (needed > Long.bitCount(usable & deck)) {
                return false;
            }
        }
        return true;
    }
}
