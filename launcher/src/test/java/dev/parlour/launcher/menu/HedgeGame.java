package dev.parlour.launcher.menu;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.Choice;
import dev.parlour.core.Command;
import dev.parlour.core.Configurable;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.Input;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.WorldPack;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;

/** A plugin with a form and a pack, for the menus' tests. It shows its world's text, and is won with one command. */
public final class HedgeGame implements Game<HedgeGame.Walk> {
    static final class Walk implements State {
        final String world;
        boolean isOut;

        Walk(String world) {
            this.world = world;
        }

        @Override
        public Status status() {
            return isOut ? Status.WON : Status.PLAYING;
        }

        @Override
        public List<Choice> choices() {
            return List.of();
        }

        @Override
        public View view() {
            return View.of(Text.of(world));
        }
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("hedge", "Hedge", "Find the way out.");
    }

    @Override
    public Walk start(String world, long seed) {
        return new Walk(world);
    }

    public static final class Out implements Command<Walk> {
        @Override
        public Class<Walk> stateType() {
            return Walk.class;
        }

        @Override
        public Usage usage() {
            return Usage.of("out", "Wins");
        }

        @Override
        public Reply run(Walk walk, Input input) {
            walk.isOut = true;
            return Reply.changed();
        }
    }

    public static final class Garden implements Configurable {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("hedge", "garden", "Garden", "");
        }

        @Override
        public List<Option> options() {
            return List.of(Option.range("gates", "Gates", 1, 9, 2));
        }

        @Override
        public String text(long seed, Options chosen) {
            return chosen.integer("gates") + " gates";
        }
    }

    public static final class Lanes implements WorldPack {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("hedge", "lanes", "Lanes", "");
        }

        @Override
        public List<World> worlds() {
            return IntStream.rangeClosed(1, 12)
                    .<World>mapToObj(n -> new Lane(info().level(n, "Lane " + n, "")))
                    .toList();
        }
    }

    record Lane(WorldInfo info) implements World {
        @Override
        public String text(long seed) {
            return "Inside " + info.id();
        }
    }

    /** Puts its jar among the plugins of a home folder. */
    public static void install(Path home) throws IOException {
        Map<String, String> files = Map.of(
                "META-INF/MANIFEST.MF",
                "Manifest-Version: 1.0\nParlour-Api: 2\n",
                "META-INF/services/dev.parlour.core.Game",
                HedgeGame.class.getName(),
                "META-INF/services/dev.parlour.core.Command",
                Out.class.getName(),
                "META-INF/services/dev.parlour.core.World",
                Garden.class.getName() + "\n" + Lanes.class.getName());
        Path jar = Files.createDirectories(home.resolve("plugins")).resolve("hedge.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new JarEntry(file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
            for (Class<?> type : HedgeGame.class.getNestMembers()) {
                String name = type.getName().replace('.', '/') + ".class";
                out.putNextEntry(new JarEntry(name));
                Files.copy(Path.of("target", "test-classes", name), out);
            }
        }
    }
}
