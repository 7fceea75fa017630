package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.WorldDefinition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Every state that play can reach, found by trying every move on the real rules. */
public final class BruteForceSearch {
    public final Set<String> states = new HashSet<>();
    public final Set<String> winnable = new HashSet<>();
    public int fewest = -1;
    private final WorldDefinition definition;

    public BruteForceSearch(WorldDefinition definition) {
        this.definition = definition;
        record Reached(Progress progress, int moves) {}
        Deque<Reached> open = new ArrayDeque<>(
                List.of(new Reached(AdventurePlay.begin(definition).progress(), 0)));
        states.add(state(List.of()));
        List<List<String>> edges = new ArrayList<>();
        while (!open.isEmpty()) {
            Reached from = open.remove();
            String before = key(from.progress());
            if (from.progress().location().equals(definition.goal())
                    || from.progress().done().contains(definition.goal())) {
                winnable.add(before);
                fewest = fewest < 0 ? from.moves() : fewest;
                continue;
            }
            List<String> commands = new ArrayList<>(List.of("examine a", "examine b", "examine sign", "say w"));
            definition
                    .location(from.progress().location())
                    .exits()
                    .forEach(exit -> commands.add(exit.direction().word()));
            definition.actions().keySet().forEach(id -> commands.add("do #" + id));
            for (String command : commands) {
                Progress after = after(from.progress(), command);
                String state = key(after);
                edges.add(List.of(before, state));
                if (states.add(state)) {
                    open.add(new Reached(after, from.moves() + 1));
                }
            }
        }
        for (int size = -1; size != winnable.size(); ) {
            size = winnable.size();
            edges.stream().filter(edge -> winnable.contains(edge.get(1))).forEach(edge -> winnable.add(edge.get(0)));
        }
    }

    public String state(List<String> moves) {
        Progress progress = AdventurePlay.begin(definition).progress();
        for (String move : moves) {
            progress = after(progress, move);
        }
        return key(progress);
    }

    private Progress after(Progress before, String move) {
        Progress progress = new Progress(before.location(), 0, List.of(), before.carried());
        progress.restoreSecrets(before.examined(), before.said());
        progress.restoreActions(before.done().stream().map(definition::action).toList());
        AdventurePlay adventure = new AdventurePlay(definition, progress);
        if (move.startsWith("say ")) {
            adventure.exitRules().wordsToSay().forEach(progress::say);
        } else if (move.startsWith("do #")) {
            Action action = definition.action(move.substring("do #".length()));
            if (new ActionRules(adventure).canDo(action)) {
                progress.perform(action);
                if (!action.leads().isEmpty()) {
                    progress.moveTo(definition.location(action.leads()));
                }
            }
        } else if (move.startsWith("examine ")) {
            adventure.thingsInReach().stream()
                    .filter(thing -> move.equals("examine " + thing.id()))
                    .forEach(thing -> progress.examine(thing.id()));
        } else {
            adventure.here().exits().stream()
                    .filter(exit -> exit.direction().word().equals(move)
                            && adventure.exitRules().isOpen(exit))
                    .forEach(exit -> progress.moveTo(definition.location(exit.to())));
        }
        return progress;
    }

    public static String key(Progress progress) {
        return progress.location() + " " + new TreeSet<>(progress.carried()) + new TreeSet<>(progress.examined())
                + progress.said() + new TreeSet<>(progress.done());
    }
}
