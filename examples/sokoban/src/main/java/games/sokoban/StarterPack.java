package games.sokoban;

import com.google.auto.service.AutoService;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.TextFiles;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.WorldPack;
import java.io.IOException;
import java.util.List;

/** The levels that come with the game, in the same format as a player's collection. */
@AutoService(World.class)
public final class StarterPack implements WorldPack {
    @Override
    public WorldInfo info() {
        return WorldInfo.of("sokoban", "starter", "Starter", "Twelve small levels, from easy to hard.");
    }

    @Override
    public List<World> worlds() throws IOException, InvalidWorldException {
        return new Sokoban().worlds(info(), TextFiles.resource(StarterPack.class, "starter.sok"));
    }
}
