import dev.parlour.core.Choice;
import dev.parlour.core.Dice;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;

/** Plays each shipped world on a terminal, and times Enter up to the last byte of the screen that answers it. */
final class KeyToRedraw {
    private static final int COMMANDS = 40;
    private static final long SEED = 1;

    private KeyToRedraw() {}

    public static void main(String[] arguments) throws Exception {
        List<WorldInfo> worlds = ServiceLoader.load(World.class).stream()
                .map(provider -> provider.get().info())
                .filter(world -> arguments.length == 0 || List.of(arguments).contains(world.id()))
                .sorted(Comparator.comparing(WorldInfo::gameId))
                .toList();
        for (WorldInfo world : worlds) {
            Samples times = play(world, commands(world));
            System.out.printf(
                    Locale.ROOT,
                    "%s %s: median %.1f ms, 9 in 10 within %.1f ms, slowest %.1f ms%n",
                    world.gameId(),
                    world.id(),
                    times.median(),
                    times.within(90),
                    times.slowest());
        }
    }

    private static Samples play(WorldInfo world, List<String> commands) throws Exception {
        // Big City takes single keys, and its command line has to be opened.
        String opener = world.gameId().equals("city") ? ":" : "";
        Samples times = new Samples();
        try (Watched terminal =
                Watched.onTerminal(Setup.parlour("play", world.gameId(), world.id(), "--seed", "" + SEED))) {
            terminal.millisUntil(world.title());
            terminal.millisUntilDrawn();
            for (String command : commands) {
                terminal.type(opener + command).millisUntilDrawn();
                times.add(terminal.type("\r").millisUntilDrawn());
            }
        }
        return times;
    }

    /** Picks from the game's choices at random, and keeps those that change it, and so are saved, but don't end it. */
    private static List<String> commands(WorldInfo world) {
        GameKit kit = GameKit.find(world.gameId());
        Dice dice = Dice.of(SEED);
        List<String> kept = new ArrayList<>();
        Play play = kit.play(world.id(), SEED);
        while (kept.size() < COMMANDS) {
            List<String> choices = play.choices().stream()
                    .map(Choice::command)
                    .filter(command -> !command.equals("quit"))
                    .toList();
            // A key is one step of a clock, never a day of them.
            String command = dice.pick(choices).replaceFirst("^tick .*", "tick");
            Reply reply = play.send(command);
            if (play.status() != Status.PLAYING) {
                play = kit.play(world.id(), SEED);
                kept.forEach(play::send);
            } else if (reply.kind() == Reply.Kind.CHANGED || reply.kind() == Reply.Kind.NOTED) {
                kept.add(command);
            }
        }
        return kept;
    }
}
