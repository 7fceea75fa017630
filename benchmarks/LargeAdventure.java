import dev.parlour.core.Dice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times {@code parlour check} on a row of locked wings, each with its key in some earlier one, and on a world of actions. */
final class LargeAdventure {
    private static final int LOCKS = 100;
    private static final int SIDE = 10;
    private static final int WING = SIDE * SIDE;
    private static final int PLACES = LOCKS * WING + 1;

    private LargeAdventure() {}

    public static void main(String[] arguments) throws Exception {
        time(String.format(Locale.ROOT, "%,d places and %d locks", PLACES, LOCKS), world());
        time("200 places and 60 actions, 12 of them irreversible", worldOfActions());
    }

    private static void time(String what, String world) throws Exception {
        Path file = Files.writeString(Setup.SCRATCH.resolve("large.yaml"), world);
        long began = System.nanoTime();
        ProcessBuilder command = new ProcessBuilder(Setup.parlour("check", "adventure", file.toString()));
        command.environment().put("JDK_JAVA_OPTIONS", "-Xmx256m");
        Process check = command.redirectErrorStream(true).start();
        List<String> report = check.inputReader().lines().toList();
        if (check.waitFor() != 0) {
            throw new IllegalStateException("The world was not proved: " + report);
        }
        System.out.printf(Locale.ROOT, "%s: %.1f s%n", what, (System.nanoTime() - began) / 1e9);
        report.stream()
                .filter(line -> !line.contains("JDK_JAVA_OPTIONS"))
                .limit(3)
                .forEach(line -> System.out.printf(Locale.ROOT, "%.160s%n", line));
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

    /**
     * A grid with a chain of 48 trades, whose last is the goal. Each of 12 levers, which can be pulled in any order, closes
     * one passage for good and opens another.
     */
    private static String worldOfActions() {
        int places = 200;
        int trades = 48;
        int levers = 12;
        Dice dice = Dice.of(1);
        StringBuilder text = new StringBuilder("start: p0\ngoal: trade" + (trades - 1) + "\nlocations:\n");
        for (int place = 0; place < places; place++) {
            int row = place / SIDE;
            int column = place % SIDE;
            List<String> exits = new ArrayList<>();
            if (column < SIDE - 1) {
                exits.add("east: p" + (place + 1));
            }
            if (place + SIDE < places) {
                String lock = row < levers ? (column % 2 == 0 ? ", before" : ", after") + ": lever" + row : "";
                exits.add("south: {to: p" + (place + SIDE) + lock + "}");
            }
            text.append("  p%s: {exits: {%s}%s}\n"
                    .formatted(place, String.join(", ", exits), place == 0 ? ", objects: ware0" : ""));
        }
        text.append("objects:\n");
        IntStream.rangeClosed(0, trades).forEach(ware -> text.append("  ware" + ware + ":\n"));
        text.append("actions:\n");
        for (int trade = 0; trade < trades; trade++) {
            text.append("  trade%s: {verbs: [trade], at: p%s, spends: ware%s, gives: ware%s}\n"
                    .formatted(trade, dice.nextInt(places), trade, trade + 1));
        }
        for (int lever = 0; lever < levers; lever++) {
            text.append("  lever%s: {verbs: [pull], at: p%s}\n".formatted(lever, dice.nextInt(places)));
        }
        return text.toString();
    }
}
