package dev.parlour.city;

import dev.parlour.city.internal.CityWorlds;
import dev.parlour.city.internal.LevelCheck;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.LevelException;
import dev.parlour.city.internal.level.LevelReader;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import dev.parlour.core.TitleReader;
import java.util.List;
import java.util.Optional;

/**
 * Registers Big City as a game. The provider is nested so that ServiceLoader can create it but plugins can't use it.
 */
final class CityGame {
    private CityGame() {}

    private static List<Level> days(String worldText) throws InvalidWorldException {
        try {
            return LevelReader.readAll(worldText);
        } catch (LevelException e) {
            throw e.toInvalidWorldException();
        }
    }

    /** The game, as ServiceLoader finds it. */
    public static final class Provider implements Game<CityPlay>, TitleReader {
        @Override
        public Optional<String> title(String head) {
            return LevelReader.title(head);
        }

        @Override
        public GameInfo info() {
            return GameInfo.of(
                            CityWorlds.GAME_ID,
                            "Big City",
                            "Lead Suzie the mouse to every cheese, and past every trap.")
                    .withCover("dev/parlour/city/pictures/cover.svg");
        }

        @Override
        public CityPlay start(String worldText, long seed) throws InvalidWorldException {
            return CityPlay.of(days(worldText));
        }

        @Override
        public List<Finding> check(String worldText) {
            try {
                return LevelCheck.check(days(worldText));
            } catch (InvalidWorldException e) {
                return List.of(Finding.error(String.valueOf(e.getMessage())).atLine(e.line()));
            }
        }

        @Override
        public Optional<Snapshots<CityPlay>> snapshots() {
            return Optional.of(new CitySnapshots());
        }
    }
}
