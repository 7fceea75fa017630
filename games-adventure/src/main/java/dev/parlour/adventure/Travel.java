package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes several steps for one command. Each counts as a move. */
final class Travel {
    private record Arrival(String from, Direction direction) {}

    private Travel() {}

    /** Walks in each direction in turn, and tells all that happens, until a way is refused or the game is won or lost. */
    static Reply along(Journey journey, List<Direction> route) {
        List<String> story = new ArrayList<>();
        for (Direction direction : route) {
            Reply step = journey.go(direction.word());
            boolean isRefused = step.kind() == Reply.Kind.REFUSED;
            if (isRefused && story.isEmpty()) {
                return step;
            }
            story.addAll(step.messages());
            if (isRefused || journey.status() == Status.WON || step.messages().contains(Narration.STRANDED)) {
                break;
            }
        }
        return Reply.of(Reply.Kind.CHANGED, story);
    }

    static Reply back(Journey journey) {
        String before = journey.talk().cameFrom;
        return before.isEmpty() ? Reply.refused("You have not gone anywhere yet.") : to(journey, List.of(before));
    }

    /** Goes to the nearest of some places, by a shortest way through places already seen. */
    static Reply to(Journey journey, List<String> places) {
        if (places.equals(List.of(journey.location()))) {
            return Reply.refused("You are there already.");
        }
        Map<String, Arrival> arrivals = new HashMap<>();
        Deque<String> open = new ArrayDeque<>(List.of(journey.location()));
        while (!open.isEmpty()) {
            String at = open.remove();
            if (places.contains(at) && !at.equals(journey.location())) {
                return walk(journey, arrivals, at);
            }
            for (Exit exit : journey.atlas().location(at).exits()) {
                boolean isKnown = journey.progress().visited().contains(exit.to())
                        && !exit.to().equals(journey.location());
                if (isKnown
                        && journey.gates().isOpen(exit)
                        && arrivals.putIfAbsent(exit.to(), new Arrival(at, exit.direction())) == null) {
                    open.add(exit.to());
                }
            }
        }
        return Reply.refused("You know no open way there from here.");
    }

    private static Reply walk(Journey journey, Map<String, Arrival> arrivals, String end) {
        Deque<String> way = new ArrayDeque<>();
        for (Arrival step = arrivals.get(end); step != null; step = arrivals.get(step.from())) {
            way.addFirst(step.direction().word());
        }
        List<String> story = new ArrayList<>();
        boolean stranded = false;
        for (String direction : way) {
            story = new ArrayList<>(journey.go(direction).messages());
            stranded |= story.remove(Narration.STRANDED);
        }
        story.add(0, "You go " + String.join(", ", way) + ".");
        if (stranded) {
            story.add(Narration.STRANDED);
        }
        return Reply.of(Reply.Kind.CHANGED, story);
    }
}
