package games.hearts;

import com.google.auto.service.AutoService;
import dev.parlour.core.Dice;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;

/** The game. It has no worlds: the seed alone decides the deal. */
@AutoService(Game.class)
public final class Hearts implements Game<Deal> {
    @Override
    public GameInfo info() {
        return GameInfo.of("hearts", "Hearts", "Four players, one deal. Take no hearts, and dodge the queen of spades.")
                .withCover("games/hearts/cover.svg");
    }

    @Override
    public Deal start(String worldText, long seed) throws InvalidWorldException {
        if (!worldText.isBlank()) {
            throw new InvalidWorldException("Hearts reads no file. Choose a deal with --seed.");
        }
        long[] anyCard = {CardSets.ALL, CardSets.ALL, CardSets.ALL, CardSets.ALL};
        return new Deal(Dealer.deal(new int[] {13, 13, 13, 13}, anyCard, Dice.of(seed)));
    }
}
