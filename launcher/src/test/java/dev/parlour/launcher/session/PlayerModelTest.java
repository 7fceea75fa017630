package dev.parlour.launcher.session;

import static dev.parlour.launcher.session.CounterGame.shown;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import dev.parlour.launcher.system.Failure;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays at random, with saves, loads and kills, beside a simple model of what the player last saw. */
class PlayerModelTest {
    /** A play as the model has it: the count after each undo step, and which steps are runs of ticks. */
    private record Play(int id, long seed, List<Step> steps) {
        int count() {
            return steps.isEmpty() ? 0 : steps.get(steps.size() - 1).count();
        }

        Play copy() {
            return new Play(id, seed, new ArrayList<>(steps));
        }
    }

    private record Step(int count, boolean isTicks) {}

    @AutoClose
    private final CounterGame counter;

    private final Map<String, Play> named = new TreeMap<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private Player player;
    private Play play;
    private Play latest;
    private int plays;
    private long seeds = 100;

    PlayerModelTest(@TempDir Path home) {
        counter = new CounterGame(home);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void thePlayerAlwaysGetsWhatTheyLastSaw(long seed) throws Exception {
        Dice dice = Dice.of(seed);
        counter.offersSnapshots = seed % 2 == 0;
        startNew();
        step("up", 1, false);
        for (int turn = 0; turn < 120; turn++) {
            act(dice);
            assertThat(shown(player)).as("the count at turn %d", turn).isEqualTo(play.count());
            assertThat(player.frame().title().seed())
                    .as("the seed at turn %d", turn)
                    .hasValue(play.seed());
        }
        player.close();
        for (Map.Entry<String, Play> save : named.entrySet()) {
            try (Player loaded = counter.resume(save.getKey())) {
                assertThat(shown(loaded))
                        .as(save.getKey())
                        .isEqualTo(save.getValue().count());
            }
        }
    }

    private void act(Dice dice) throws Failure {
        if (play.count() >= 100 && dice.nextInt(2) == 0) {
            player.send("again");
            open(new Play(++plays, ++seeds, new ArrayList<>()), true);
            return;
        }
        int by = 1 + dice.nextInt(40);
        switch (dice.nextInt(14)) {
            case 0, 1, 2 -> step("up " + by, play.count() + by, false);
            case 3, 4 -> step("tick", play.count() + 1, true);
            case 5 -> step("restart", 0, false);
            case 6, 7 -> undo();
            case 8 -> redo();
            case 9 -> save(dice.pick(List.of("a", "b")));
            case 10 -> load(dice);
            default -> leaveAndComeBack(dice);
        }
    }

    private void step(String line, int count, boolean isTick) {
        boolean isAccepted = play.count() < 100 || line.equals("restart");
        assertThat(player.send(line).ok()).isEqualTo(isAccepted);
        if (isAccepted) {
            undone.clear();
            add(new Step(count, isTick));
        }
    }

    private void add(Step step) {
        List<Step> steps = play.steps();
        if (step.isTicks() && !steps.isEmpty() && steps.get(steps.size() - 1).isTicks()) {
            steps.remove(steps.size() - 1);
        }
        steps.add(step);
        latest = play;
    }

    private void undo() {
        assertThat(player.send("undo").ok()).isEqualTo(!play.steps().isEmpty());
        if (!play.steps().isEmpty()) {
            undone.push(play.steps().remove(play.steps().size() - 1));
        }
    }

    private void redo() {
        assertThat(player.send("redo").ok()).isEqualTo(!undone.isEmpty());
        if (!undone.isEmpty()) {
            add(undone.pop());
        }
    }

    private void save(String name) {
        player.send("save " + name);
        Play old = named.put(name, play.copy());
        if (old != null && old.id() != play.id()) {
            int number = 2;
            while (named.putIfAbsent(name + " " + number, old) != null) {
                number++;
            }
        }
    }

    private void load(Dice dice) {
        if (!named.isEmpty()) {
            String name = dice.pick(List.copyOf(named.keySet()));
            player.send("load " + name);
            open(named.get(name).copy(), true);
        }
    }

    private void leaveAndComeBack(Dice dice) throws Failure {
        switch (dice.nextInt(3)) {
            case 0 -> player.send("quit");
            case 1 -> player.close();
            default -> player.session.abandon();
        }
        if (dice.nextInt(3) == 0) {
            startNew();
        } else {
            player = counter.resume("");
            open(latest, true);
        }
    }

    private void startNew() throws Failure {
        player = counter.start();
        open(new Play(++plays, 5, new ArrayList<>()), false);
    }

    private void open(Play next, boolean isLatest) {
        play = next;
        latest = isLatest ? next : latest;
        undone.clear();
    }
}
