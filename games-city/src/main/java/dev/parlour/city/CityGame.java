package dev.parlour.city;

import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Big City's entry in the menu. */
final class CityGame {
    static final String ID = "city";

    private CityGame() {}

    static Outing start(String worldText, long seed) throws InvalidWorldException {
        return Outing.of(days(worldText), seed);
    }

    private static List<Level> days(String worldText) throws InvalidWorldException {
        try {
            return LevelReader.readAll(worldText);
        } catch (LevelException e) {
            throw e.forPlayer();
        }
    }

    /** The game, as ServiceLoader finds it. */
    public static final class Provider implements Game<Outing> {
        @Override
        public GameInfo info() {
            return GameInfo.of(ID, "Big City", "Lead Suzie the mouse to every cheese, and past every trap.");
        }

        @Override
        public Outing start(String worldText, long seed) throws InvalidWorldException {
            return CityGame.start(worldText, seed);
        }

        @Override
        public List<Finding> check(String worldText) {
            try {
                List<Level> days = days(worldText);
                List<Finding> findings = new ArrayList<>();
                for (int day = 0; day < days.size(); day++) {
                    findings.addAll(LevelCheck.findings(days.get(day)));
                    findings.addAll(Fairness.of(days.get(day), days.size() > 1 ? "Day " + (day + 1) + ": " : ""));
                }
                return findings;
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
