package games.mygame;

import com.google.auto.service.AutoService;
import dev.parlour.core.*;

/** The game. Its worlds are rows of {@code *} (a lit lamp), {@code .} (a dark one) and {@code #} (a house). */
@AutoService(Game.class)
public final class Lamplighter implements Game<Town> {
    @Override
    public GameInfo info() {
        return GameInfo.of("mygame", "Mygame", "Light the whole town, though every step flips a lamp.");
    }

    @Override
    public Town start(String worldText, long seed) throws InvalidWorldException {
        String[] rows = worldText.stripTrailing().split("\\h*\\R");
        for (int i = 0; i < rows.length; i++) {
            if (!rows[i].matches("[*.#]+") || rows[i].length() != rows[0].length() || rows[0].startsWith("#")) {
                throw new InvalidWorldException(i + 1, "Draw rows of one length with * . and #, starting at a lamp.");
            }
        }
        return new Town(String.join("#", rows) + "#", rows[0].length() + 1);
    }
}
