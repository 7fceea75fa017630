package dev.parlour.launcher.plugins;

import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Providers, working and broken, compiled once for all tests. A game or a world takes its id from a file in its jar. */
final class SampleJars {
    private static final String SOURCES = """
            class Base implements Game<Pile> {
                public Base() {}
                static String read(Class<?> type, String name) {
                    try { return TextFiles.resource(type, name); }
                    catch (java.io.IOException e) { throw new java.io.UncheckedIOException(e); }
                }
                static boolean hang() {
                    new java.io.File(read(Base.class, "/hang-signal")).mkdir();
                    while (true) { try { Thread.sleep(60_000); } catch (InterruptedException ignored) {} }
                }
                public GameInfo info() { return GameInfo.of(read(getClass(), "/id"), "Title", "Blurb."); }
                public Pile start(String world, long seed) { return new Pile(); }
            }

            class Pile implements State {
                public int size;
                public Status status() { return Status.PLAYING; }
                public List<Choice> choices() { return List.of(); }
                public View view() { return View.of(Text.of("size " + size)); }
            }

            class Good extends Base {}

            class Add implements Command<Pile> {
                public Class<Pile> stateType() { return Pile.class; }
                public Usage usage() { return Usage.of("add", "Adds one."); }
                public Reply run(Pile pile, Input input) { pile.size++; return Reply.changed(Late.word()); }
            }

            class Late { static String word() { return Base.read(Late.class, "/word"); } }

            class Peek implements Command<Pile> {
                public Class<Pile> stateType() { return Pile.class; }
                public Usage usage() { return Usage.of("peek", "Looks."); }
                public Reply run(Pile pile, Input input) { return Reply.told("I see " + pile.size); }
            }

            class Level implements World {
                public WorldInfo info() {
                    try { return WorldInfo.of(TextFiles.resource(Level.class, "/for"), "extra", "Extra", "More."); }
                    catch (java.io.IOException e) { throw new java.io.UncheckedIOException(e); }
                }
                public String text(long seed) { return "2 2\\ns b\\n. b\\n2\\n1\\n0 1\\n"; }
            }

            class PrivateConstructor extends Base { private PrivateConstructor() {} }

            abstract class Abstract extends Base {}

            class ThrowsWhenMade extends Base { public ThrowsWhenMade() { throw new IllegalStateException("no"); } }

            class ThrowsWhenLoaded extends Base { static final int N = Integer.parseInt("x"); }

            class ThrowsWhenAsked extends Base { public GameInfo info() { throw new AssertionError("no"); } }

            class Overflows extends Base { public GameInfo info() { return info(); } }

            class Null extends Base { public GameInfo info() { return null; } }

            class HangsWhenMade extends Base { public HangsWhenMade() { hang(); } }

            class HangsWhenLoaded extends Base { static final boolean B = hang(); }

            class HangsWhenAsked extends Base { public GameInfo info() { hang(); return null; } }

            class HangsWhenStarted extends Base { public Pile start(String world, long seed) { hang(); return null; } }

            class Library { public static String version() { return "version-1"; } }

            class UsesLibrary extends Base {
                public GameInfo info() { return GameInfo.of(super.info().id(), Library.version(), ""); }
            }

            class ReportsContextLoader extends Base {
                private final boolean own = Thread.currentThread().getContextClassLoader() == ReportsContextLoader.class.getClassLoader();
                public GameInfo info() {
                    org.slf4j.LoggerFactory.getLogger(ReportsContextLoader.class).debug("asked");
                    return GameInfo.of(super.info().id(), "own context: " + own, "");
                }
            }
            """;
    private static final Map<String, byte[]> CLASSES = compile();

    private SampleJars() {}

    static List<String> split(String sources) {
        return List.of(sources.split("\n\n", -1));
    }

    static List<String> sources() {
        return split(SOURCES);
    }

    static JarBuilder jar() {
        return new JarBuilder(CLASSES);
    }

    /** Returns a jar with a working game. */
    static JarBuilder game(String id) {
        return game(id, "Good");
    }

    static JarBuilder game(String id, String provider) {
        return jar().with("Base", "Pile").providing(Game.class, provider).text("id", id);
    }

    /** Returns a game whose command {@code add} answers with this word, from a class that is loaded only then. */
    static JarBuilder gameSaying(String id, String word) {
        return game(id).providing(Command.class, "Add").with("Late").text("word", word);
    }

    static JarBuilder addOn(String gameId) {
        return jar().providing(Command.class, "Peek").manifest("Parlour-Extends: " + gameId);
    }

    static JarBuilder worldFor(String gameId) {
        return jar().providing(World.class, "Level").text("for", gameId);
    }

    private static Map<String, byte[]> compile() {
        try {
            Path folder = Files.createTempDirectory("samples");
            try {
                return JarBuilder.compile(folder, sources());
            } finally {
                try (Stream<Path> files = Files.walk(folder)) {
                    for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(file);
                    }
                }
            }
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
