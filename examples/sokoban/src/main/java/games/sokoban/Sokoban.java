package games.sokoban;

import com.google.auto.service.AutoService;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.PackReader;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.util.ArrayList;
import java.util.List;

/** The game. It is a {@link PackReader}, so a player's collection appears in the menus level by level. */
@AutoService(Game.class)
public final class Sokoban implements Game<Warehouse>, PackReader {
    @Override
    public GameInfo info() {
        return GameInfo.of("sokoban", "Sokoban", "Push every box onto a goal. You can never pull.")
                .withExtensions("xsb", "sok")
                .withCover("games/sokoban/cover.svg");
    }

    @Override
    public List<World> worlds(WorldInfo pack, String text) throws InvalidWorldException {
        List<World> worlds = new ArrayList<>();
        for (Level level : LevelFile.read(text)) {
            int number = worlds.size() + 1;
            String title = level.title().isEmpty() ? "Level " + number : level.title();
            worlds.add(World.of(pack.level(number, title, level.blurb()), level.text()));
        }
        return worlds;
    }

    @Override
    public Warehouse start(String worldText, long seed) throws InvalidWorldException {
        List<Level> levels = LevelFile.read(worldText);
        if (levels.size() != 1) {
            throw new InvalidWorldException(
                    levels.isEmpty()
                            ? "There is no level here. Draw one with # (wall), @ (you), $ (box) and . (goal)."
                            : "This is a pack of " + levels.size() + " levels. Choose one of them.");
        }
        return new Warehouse(Layout.of(levels.get(0).rows()));
    }

    @Override
    public List<Finding> check(String worldText) {
        try {
            return LevelCheck.findings(start(worldText, 0).layout());
        } catch (InvalidWorldException e) {
            return List.of(Finding.error(e.getMessage()));
        }
    }
}
