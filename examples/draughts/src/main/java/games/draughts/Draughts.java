package games.draughts;

import com.google.auto.service.AutoService;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;

/** The game. A world's text gives the rows of men on each side and the capture rule, such as {@code 3 forced}. */
@AutoService(Game.class)
public final class Draughts implements Game<Position> {
    @Override
    public GameInfo info() {
        return GameInfo.of("draughts", "Draughts", "Jump your opponent's men, and crown your own.")
                .withCover("games/draughts/cover.svg");
    }

    @Override
    public Position start(String worldText, long seed) throws InvalidWorldException {
        String text = worldText.strip();
        if (!text.matches("[1-3]\\h+(forced|free)")) {
            throw new InvalidWorldException(1, "Give the rows of men (1 to 3), then forced or free, as in: 3 forced");
        }
        return new Position(Piece.setUp(text.charAt(0) - '0'), text.endsWith("forced"));
    }
}
