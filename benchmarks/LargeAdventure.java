import dev.parlour.core.Dice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times {@code parlour check} on a two-way world: a row of locked wings, each with its key in some earlier one. */
final class LargeAdventure {
    private static final int LOCKS = 100;
    private static final int SIDE = 10;
    private static final int WING = SIDE * SIDE;
    private static final int PLACES = LOCKS * WING + 1;

    private LargeAdventure() {}

    public static void main(String[] arguments) throws Exception {
        Path file = Files.writeString(Setup.SCRATCH.resolve("large.yaml"), world());
        long began = System.nanoTime();
        Process check = new ProcessBuilder(Setup.parlour("check", "adventure", file.toString()))
                .redirectErrorStream(true)
                .start();
        List<String> report = check.inputReader().lines().toList();
        if (check.waitFor() != 0) {
            throw new IllegalStateException("The world was not proved: " + report);
        }
        System.out.printf(
                Locale.ROOT, "%,d places and %d locks: %.1f s%n", PLACES, LOCKS, (System.nanoTime() - began) / 1e9);
        report.stream().limit(3).forEach(line -> System.out.printf(Locale.ROOT, "%.160s%n", line));
    }

    private static String world() {
        Dice dice = Dice.of(1);
        Map<Integer, List<Integer>> keys = IntStream.rangeClosed(1, LOCKS)
                .boxed()
                .collect(Collectors.groupingBy(lock -> dice.nextInt(lock * WING)));
        StringBuilder text = new StringBuilder("title: Large\nstart: p0\ngoal: p" + (PLACES - 1) + "\nlocations:\n");
        for (int place = 0; place < PLACES; place++) {
            List<String> objects = keys.getOrDefault(place, List.of()).stream()
                    .map(lock -> "key" + lock)
                    .toList();
            String lock = place > 0 && place % WING == 0 ? ", needs: key" + place / WING + ", blocked: Locked." : "";
            text.append("  p%s: {name: Room %s, description: A room., objects: %s, exits: {%s}%s}\n"
                    .formatted(place, place, objects, exits(place), lock));
        }
        text.append("objects:\n");
        for (int lock = 1; lock <= LOCKS; lock++) {
            text.append("  key%s: {name: key %s, description: A key.}\n".formatted(lock, lock));
        }
        return text.toString();
    }

    private static String exits(int place) {
        List<String> exits = new ArrayList<>();
        boolean lastRow = place % WING >= WING - SIDE;
        if (place + 1 < PLACES && (place % SIDE < SIDE - 1 || lastRow)) {
            exits.add("east: p" + (place + 1));
        }
        if (place + 1 < PLACES && !lastRow) {
            exits.add("south: p" + (place + SIDE));
        }
        return String.join(", ", exits);
    }
}
