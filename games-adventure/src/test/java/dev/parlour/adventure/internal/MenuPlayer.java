package dev.parlour.adventure.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.core.Choice;
import dev.parlour.core.Dice;
import dev.parlour.core.Status;
import dev.parlour.core.testing.Play;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Plays by menu numbers alone and reads no reply. It tries each entry of a place once, in a seeded order, and then walks
 * to the nearest place left on its round. After a round with nothing new to try, it tries everything again.
 */
public final class MenuPlayer {
    private final Play play;
    private final Dice dice;
    private final Predicate<String> isWorthTrying;
    private final Set<String> tried = new HashSet<>();
    private final Set<String> finished = new HashSet<>();
    private int triedBefore;

    private MenuPlayer(Play play, long seed, Predicate<String> isWorthTrying) {
        this.play = play;
        this.dice = Dice.of(seed);
        this.isWorthTrying = isWorthTrying;
    }

    /** Tries the entries whose command lines pass a test, until it wins or has made some moves. Returns its moves. */
    public static long play(Play play, long seed, long mostMoves, Predicate<String> isWorthTrying) {
        MenuPlayer player = new MenuPlayer(play, seed, isWorthTrying);
        // Turns are counted too, so that a player with no move to make stops.
        for (long turn = 0; turn < 2 * mostMoves && player.adventure().moves() < mostMoves; turn++) {
            player.tryEverythingHere();
            if (play.status() != Status.PLAYING) {
                break;
            }
            player.walkOn();
            if (play.status() != Status.PLAYING) {
                break;
            }
        }
        return player.adventure().moves();
    }

    /** Sends the number of the choice that stands for a command line. */
    static void choose(Play play, String line) {
        List<String> lines = play.choices().stream().map(Choice::command).toList();
        assertThat(lines).contains(line);
        play.send(String.valueOf(lines.indexOf(line) + 1));
    }

    private void tryEverythingHere() {
        String place = adventure().location();
        if (!finished.add(place)) {
            return;
        }
        List<List<String>> entries = entriesUnder(List.of());
        dice.shuffle(entries);
        for (List<String> entry : entries) {
            if (tried.add(place + entry)) {
                List<String> carried = adventure().inventory();
                entry.forEach(this::choose);
                if (play.status() != Status.PLAYING || !adventure().location().equals(place)) {
                    finished.remove(place);
                    return;
                }
                if (!adventure().inventory().equals(carried)) {
                    finished.remove(place);
                    tryEverythingHere();
                    return;
                }
            }
        }
    }

    /** Returns the lines to choose, in turn, for each entry of the list that these lines open. */
    private List<List<String>> entriesUnder(List<String> opening) {
        opening.forEach(this::choose);
        List<Choice> listed = play.choices();
        choose("look");
        List<List<String>> entries = new ArrayList<>();
        for (Choice choice : listed) {
            String line = choice.command();
            boolean belongs =
                    opening.isEmpty() ? line.matches("examine .*|use|say|do") : line.startsWith(opening.get(0) + " ");
            if (belongs && isWorthTrying.test(line)) {
                List<String> entry = new ArrayList<>(opening);
                entry.add(line);
                entries.addAll(line.matches("use|say|do|use .* on") ? entriesUnder(entry) : List.of(entry));
            }
        }
        return entries;
    }

    private void walkOn() {
        AdventurePlay adventure = adventure();
        Map<String, List<Direction>> routes = new HashMap<>(Map.of(adventure.location(), List.of()));
        Deque<String> places = new ArrayDeque<>(routes.keySet());
        while (!places.isEmpty()) {
            String place = places.remove();
            List<Direction> route = routes.getOrDefault(place, List.of());
            if (!finished.contains(place)) {
                route.forEach(way -> choose(way.word()));
                return;
            }
            for (Exit exit : adventure.world().location(place).exits()) {
                if (isOpen(exit) && !routes.containsKey(exit.to())) {
                    List<Direction> longer = new ArrayList<>(route);
                    longer.add(exit.direction());
                    routes.put(exit.to(), longer);
                    places.add(exit.to());
                }
            }
        }
        finished.clear();
        if (tried.size() == triedBefore) {
            tried.clear();
        }
        triedBefore = tried.size();
    }

    private boolean isOpen(Exit exit) {
        Set<String> examined = adventure().progress().examined();
        return adventure().exitRules().blockedMessage(exit).isEmpty()
                && exit.locks().stream().allMatch(lock -> lock.hidden().isEmpty() || examined.contains(lock.hidden()));
    }

    private void choose(String line) {
        choose(play, line);
    }

    private AdventurePlay adventure() {
        return play.state(AdventurePlay.class);
    }
}
