package games.mygame;

import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import java.util.List;

/** The game. Its worlds are a par, then rows of {@code *} (lit), {@code .} (dark) and {@code #} (a house). */
public final class Lamplighter implements Game<Town> {
    @Override
    public GameInfo info() {
        return GameInfo.of("mygame", "Mygame", "Light the whole town, though every step flips a lamp.");
    }

    @Override
    public Town start(String worldText, long seed) throws InvalidWorldException {
        List<String> lines =
                worldText.stripTrailing().lines().map(String::strip).toList();
        if (lines.size() < 2 || !lines.get(0).matches("\\d{1,4}")) {
            throw new InvalidWorldException(1, "Start with the par, such as 15, and draw the town below it.");
        }
        if (!lines.get(1).matches("[*.].*")) {
            throw new InvalidWorldException(2, "Begin this line with a lamp: the walk starts there.");
        }
        for (int i = 1; i < lines.size(); i++) {
            if (!lines.get(i).matches("[*.#]{" + lines.get(1).length() + "}")) {
                throw new InvalidWorldException(i + 1, "Draw rows of one length, with only * . and #.");
            }
        }
        return new Town(lines.subList(1, lines.size()), Integer.parseInt(lines.get(0)));
    }
}
