package dev.parlour.simcity.internal.worldfile;

import dev.parlour.core.Finding;
import dev.parlour.core.Input;
import dev.parlour.core.Status;
import dev.parlour.simcity.internal.town.Metric;
import dev.parlour.simcity.internal.town.Scenario;
import dev.parlour.simcity.internal.town.Town;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds goals and deadlines that replace an earlier one, or with which a town can't be won. */
final class GoalCheck {
    /** The last deadline line, tick line, and goal line of each measure. */
    private final Map<String, Integer> lines = new HashMap<>();

    private final List<Finding> replaced = new ArrayList<>();

    /** Records a line that has been run. */
    void record(int number, Input input) {
        String setting = switch (input.name()) {
            case "goal" -> "goal " + input.arguments().get(0).toLowerCase(Locale.ROOT);
            case "deadline", "tick" -> input.name();
            default -> "";
        };
        Integer earlier = setting.isEmpty() ? null : lines.put(setting, number);
        if (earlier != null && !setting.equals("tick")) {
            replaced.add(Finding.warning(
                            "This replaces the \"" + setting + "\" of line " + earlier + ". Remove one of them.")
                    .atLine(number));
        }
    }

    List<Finding> findings(Town town) {
        Scenario scenario = town.scenario;
        List<Finding> findings = new ArrayList<>(replaced);
        if (scenario.goals().getOrDefault(Metric.ONTIME, 0L) > 100) {
            findings.add(cannotWin("goal ontime", "at most 100 percent of trips are on time. Lower the goal."));
        }
        if (scenario.goals().getOrDefault(Metric.POLLUTION, 0L) < 0) {
            findings.add(cannotWin("goal pollution", "pollution is never below 0. Raise the goal."));
        }
        if (scenario.deadline() > 0 && scenario.goals().isEmpty()) {
            findings.add(cannotWin("deadline", "it has a deadline and no goal. Add a goal, or remove the deadline."));
        } else if (scenario.deadline() > 0 && scenario.deadline() < Scenario.DAYS_TO_HOLD) {
            findings.add(cannotWin(
                    "deadline", "goals must hold for " + Scenario.DAYS_TO_HOLD + " evenings. Set a later deadline."));
        } else if (town.status() == Status.LOST) {
            findings.add(cannotWin("tick", "it is lost before the player arrives. Use fewer ticks."));
        }
        return findings;
    }

    private Finding cannotWin(String setting, String why) {
        return Finding.error("The town can't be won: " + why).atLine(lines.getOrDefault(setting, 0));
    }
}
