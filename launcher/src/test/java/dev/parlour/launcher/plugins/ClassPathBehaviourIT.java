package dev.parlour.launcher.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.launcher.Packaged;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What works in an author's tests works in the packed jar, and a jar that ends the process is named. */
class ClassPathBehaviourIT {
    private static final String SOURCES = """
            class Probe extends Add {
                public Reply run(Pile pile, Input input) {
                    try {
                        String url = Probe.class.getResource("/art/a b.xml").toString();
                        String root = javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder()
                                .parse(url).getDocumentElement().getTagName();
                        try (var zip = java.nio.file.FileSystems.newFileSystem(java.net.URI.create(url), Map.of());
                                var files = java.nio.file.Files.list(zip.getPath("/art"))) {
                            String random = java.util.random.RandomGeneratorFactory.of("L64X128MixRandom").name();
                            return Reply.told(root + " " + files.toList() + " " + random);
                        }
                    } catch (Exception e) { throw new IllegalStateException(e); }
                }
            }

            class ExitsWhenMade extends Base { public ExitsWhenMade() { System.exit(0); } }

            class Exits extends Add { public Reply run(Pile pile, Input input) { System.exit(0); return null; } }

            class Hoard {
                static Object[] kept;
                static void fill() { while (true) { kept = new Object[] {kept, new long[30]}; } }
            }

            class Hoards extends Add { public Reply run(Pile pile, Input input) { Hoard.fill(); return null; } }

            class HoardsWhenMade extends Base { public HoardsWhenMade() { Hoard.fill(); } }
            """;
    private static final Map<String, byte[]> CLASSES = new HashMap<>();

    @TempDir
    Path home;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        List<String> sources = new ArrayList<>(SampleJars.sources());
        sources.addAll(SampleJars.split(SOURCES));
        CLASSES.putAll(JarBuilder.compile(folder, sources));
    }

    @Test
    void resourceUrlsAndTheJdksServicesWork() throws Exception {
        install("Good", "Probe");

        assertThat(run("add\n", "play", "go").out()).contains("picture [/art/a b.xml] L64X128MixRandom");
    }

    @ParameterizedTest
    @CsvSource({
        "ExitsWhenMade, Add, go.jar called System.exit in p.ExitsWhenMade",
        "Good, Exits, go.jar called System.exit in p.Exits",
        "HoardsWhenMade, Add, go.jar: It ran out of memory",
        "Good, Hoards, in go.jar threw OutOfMemoryError"
    })
    void aJarThatExitsOrExhaustsMemoryIsNamedAndFailsTheCheck(String game, String command, String words)
            throws Exception {
        Path jar = install(game, command);

        Packaged.Result played = run("go\nadd\n");
        Packaged.Result checked = run("", "check", jar.toString(), "--no-plugins");

        assertThat(played.out() + played.err()).contains(words);
        assertThat(checked.out() + checked.err()).contains(words).doesNotContain("in no services file");
        assertThat(checked.status()).isEqualTo(1);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "cmd.exe reads these characters itself")
    void theFolderMayHaveAnyName() throws Exception {
        Path odd = Files.createDirectory(home.resolve("a [b-a] ;c=d %e (f)!"));
        Packaged parlour = Packaged.in(odd).copyTo(odd.resolve("app"));
        Files.writeString(Files.createDirectory(odd.resolve("plugins")).resolve("bad.jar"), "");

        assertThat(parlour.run("", "list").out()).contains("Big City");
        assertThat(odd.resolve("logs/parlour.log")).content(UTF_8).contains("bad.jar");
        assertThat(parlour.run("", "new", "lamps").err()).isEmpty();
        assertThat(odd.resolve("lamps/pom.xml")).exists();

        Process web = parlour.command("web", "--no-open").start();
        try {
            String address = web.inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.contains("http://"))
                    .findFirst()
                    .orElseThrow();
            try (InputStream page = URI.create(address.replaceAll(".*(http://\\S+).*", "$1"))
                    .toURL()
                    .openStream()) {
                assertThat(new String(page.readAllBytes(), UTF_8)).contains("importmap");
            }
        } finally {
            web.destroy();
            web.waitFor();
        }
    }

    private Path install(String game, String command) throws Exception {
        return new JarBuilder(CLASSES)
                .with("Base", "Pile", "Add", "Hoard")
                .providing(Game.class, game)
                .providing(Command.class, command)
                .text("id", "go")
                .text("art/a b.xml", "<picture/>")
                .write(home.resolve("plugins/go.jar"));
    }

    private Packaged.Result run(String input, String... args) throws Exception {
        Packaged parlour = Packaged.in(home);
        ProcessBuilder command = parlour.command(args);
        command.environment().put("JAVA_TOOL_OPTIONS", "-Xmx64m");
        return parlour.run(input, command);
    }
}
