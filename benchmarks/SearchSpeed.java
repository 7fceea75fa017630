import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.Dice;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.search.SearchLevel;
import dev.parlour.core.testing.GameKit;
import games.fourinarow.Drop;
import games.fourinarow.FourInARow;
import games.fourinarow.Rack;
import java.io.IOException;
import java.util.Locale;

/** Times the first move of four in a row by Parlour's search, by {@link DirectSearch} and by boardgame.io's MCTSBot. */
final class SearchSpeed {
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 9;

    /** No search proves a win from the empty rack, so each makes all of its playouts. */
    private static final int PLAYOUTS = SearchLevel.HARD.playouts;

    private SearchSpeed() {}

    /** Takes the path of {@code mcts-bot.cjs}, in a folder where boardgame.io is installed. */
    public static void main(String[] arguments) throws InvalidWorldException, IOException, InterruptedException {
        FourInARow game = new FourInARow();
        GameKit kit = GameKit.of(game).withCommands(new Drop());
        Rack rack = game.start("6x7", 0);
        Samples general = new Samples();
        Samples direct = new Samples();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            long began = System.nanoTime();
            String move = kit.chooseMove("computer:hard", rack, round);
            long between = System.nanoTime();
            int column = new DirectSearch(Dice.of(round)).choose(rack, PLAYOUTS);
            long ended = System.nanoTime();
            if (round == 0) {
                System.out.printf(
                        Locale.ROOT,
                        "hard in a new JVM: %s after %.0f ms; the direct search: drop %d%n",
                        move,
                        (between - began) / 1e6,
                        column + 1);
            } else if (round >= WARM_UP_ROUNDS) {
                general.add((between - began) / 1e6);
                direct.add((ended - between) / 1e6);
            }
        }
        double ours = PLAYOUTS * 1000 / general.median();
        System.out.printf(
                Locale.ROOT,
                "Parlour: %,.0f playouts a second; hard takes %.0f ms, and %.0f ms at most%n",
                ours,
                general.median(),
                general.slowest());
        compare("The direct search", PLAYOUTS * 1000 / direct.median(), ours);
        compare("boardgame.io", boardgameIo(arguments[0]), ours);
    }

    private static double boardgameIo(String script) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("node", script).redirectError(ProcessBuilder.Redirect.INHERIT);
        // This turns off its checks for developers.
        builder.environment().put("NODE_ENV", "production");
        Process node = builder.start();
        String output = new String(node.getInputStream().readAllBytes(), UTF_8);
        if (node.waitFor() != 0) {
            throw new IOException(script + " failed");
        }
        return Double.parseDouble(output.strip());
    }

    private static void compare(String name, double theirs, double ours) {
        System.out.printf(
                Locale.ROOT,
                "%s: %,.0f playouts a second; Parlour makes %.2f times that%n",
                name,
                theirs,
                ours / theirs);
    }
}
