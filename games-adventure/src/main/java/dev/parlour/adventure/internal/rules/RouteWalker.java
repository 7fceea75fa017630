package dev.parlour.adventure.internal.rules;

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
public final class RouteWalker {
    private record Arrival(String from, Direction direction) {}

    private RouteWalker() {}

    /** Follows a list of directions, until a step is rejected or the game is won or unwinnable. */
    public static Reply along(AdventurePlay play, List<Direction> route) {
        List<String> story = new ArrayList<>();
        for (Direction direction : route) {
            AdventurePlay.StepResult step = play.step(direction);
            boolean isRefused = step.reply().kind() == Reply.Kind.REFUSED;
            if (isRefused && story.isEmpty()) {
                return step.reply();
            }
            story.addAll(step.withWarning().messages());
            if (isRefused || play.status() == Status.WON || step.strands()) {
                break;
            }
        }
        return Reply.of(Reply.Kind.CHANGED, story);
    }

    public static Reply back(AdventurePlay play) {
        String before = play.memory().previousLocation;
        return before.isEmpty() ? Reply.refused("You have not gone anywhere yet.") : to(play, List.of(before));
    }

    /** Goes to the nearest of some places, by a shortest way through passages already taken. */
    public static Reply to(AdventurePlay play, List<String> places) {
        if (places.equals(List.of(play.location()))) {
            return Reply.refused("You are there already.");
        }
        Map<String, Arrival> arrivals = new HashMap<>();
        Deque<String> open = new ArrayDeque<>(List.of(play.location()));
        while (!open.isEmpty()) {
            String at = open.remove();
            if (places.contains(at) && !at.equals(play.location())) {
                return walk(play, arrivals, at);
            }
            for (Exit exit : play.world().location(at).exits()) {
                boolean isKnown =
                        play.progress().hasTaken(at, exit) && !exit.to().equals(play.location());
                if (isKnown
                        && play.exitRules().isOpen(exit)
                        && arrivals.putIfAbsent(exit.to(), new Arrival(at, exit.direction())) == null) {
                    open.add(exit.to());
                }
            }
        }
        return Reply.refused("You know no open way there from here.");
    }

    private static Reply walk(AdventurePlay play, Map<String, Arrival> arrivals, String end) {
        Deque<Direction> route = new ArrayDeque<>();
        for (Arrival step = arrivals.get(end); step != null; step = arrivals.get(step.from())) {
            route.addFirst(step.direction());
        }
        List<String> story = new ArrayList<>();
        boolean strands = false;
        for (Direction direction : route) {
            AdventurePlay.StepResult step = play.step(direction);
            story = new ArrayList<>(step.reply().messages());
            strands |= step.strands();
        }
        List<String> words = route.stream().map(Direction::word).toList();
        story.add(0, "You go " + String.join(", ", words) + ".");
        return new AdventurePlay.StepResult(Reply.of(Reply.Kind.CHANGED, story), strands).withWarning();
    }
}
