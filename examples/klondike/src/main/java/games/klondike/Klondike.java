package games.klondike;

import com.google.auto.service.AutoService;
import dev.parlour.core.Dice;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import java.util.List;

/** The game. The text of a world is how many cards are drawn at a time, and the seed decides the deal. */
@AutoService(Game.class)
public final class Klondike implements Game<Patience> {
    @Override
    public GameInfo info() {
        return GameInfo.of("klondike", "Klondike", "The classic solitaire. Build each suit from ace to king.")
                .withCover("games/klondike/cover.svg");
    }

    @Override
    public Patience start(String worldText, long seed) throws InvalidWorldException {
        String draw = worldText.strip();
        if (!draw.matches("[13]")) {
            throw new InvalidWorldException(1, "Give the number of cards to draw at a time: 1 or 3.");
        }
        List<PlayingCard> deck = PlayingCard.deck();
        Dice.of(seed).shuffle(deck);
        return new Patience(deck, Integer.parseInt(draw));
    }
}
