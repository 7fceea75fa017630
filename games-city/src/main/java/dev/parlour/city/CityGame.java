package dev.parlour.city;

import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import java.util.List;
import java.util.Optional;

/** Big City's entry in the menu. */
final class CityGame {
    static final String ID = "city";

    private CityGame() {}

    static Outing start(String worldText) throws InvalidWorldException {
        Level level;
        try {
            level = LevelReader.read(worldText);
        } catch (LevelException e) {
            throw e.forPlayer();
        }
        if (level.sniffLine() > 0) {
            throw new InvalidWorldException(
                    level.sniffLine(),
                    "This version of Big City does not have the sniff rules."
                            + " Remove the line to play by the classic rules.");
        }
        if (level.nextDayLine() > 0) {
            throw new InvalidWorldException(
                    level.nextDayLine(),
                    "This version of Big City plays one city at a time. Put each city in a file of its own.");
        }
        return new Outing(level);
    }

    /** The game, as ServiceLoader finds it. */
    public static final class Provider implements Game<Outing> {
        @Override
        public GameInfo info() {
            return GameInfo.of(ID, "Big City", "Lead Suzie the mouse to every cheese, and past every trap.");
        }

        @Override
        public Outing start(String worldText, long seed) throws InvalidWorldException {
            return CityGame.start(worldText);
        }

        @Override
        public List<Finding> check(String worldText) {
            try {
                return LevelCheck.findings(CityGame.start(worldText).level());
            } catch (InvalidWorldException e) {
                return List.of(Finding.error(String.valueOf(e.getMessage())).atLine(e.line()));
            }
        }

        @Override
        public Optional<Snapshots<Outing>> snapshots() {
            return Optional.of(new CitySnapshots());
        }
    }
}
