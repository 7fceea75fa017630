package games.fourinarow;

import com.google.auto.service.AutoService;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;

/** The game. The text of a world is the size of the rack, such as {@code 6x7}. */
@AutoService(Game.class)
public final class FourInARow implements Game<Rack> {
    @Override
    public GameInfo info() {
        return GameInfo.of("four-in-a-row", "Four in a Row", "Drop discs, and line up four before your opponent does.")
                .withCover("games/fourinarow/cover.svg");
    }

    @Override
    public Rack start(String worldText, long seed) throws InvalidWorldException {
        String size = worldText.strip();
        if (!size.matches("[4-9]x[4-9]")) {
            throw new InvalidWorldException(1, "Give the size as ROWSxCOLUMNS, from 4x4 to 9x9.");
        }
        return new Rack(size.charAt(0) - '0', size.charAt(2) - '0');
    }
}
