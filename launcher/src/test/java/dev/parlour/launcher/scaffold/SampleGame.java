package dev.parlour.launcher.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.auto.service.AutoService;
import com.google.auto.service.processor.AutoServiceProcessor;
import dev.parlour.core.Game;
import dev.parlour.launcher.system.Failure;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The game that {@code parlour new} writes, built without Maven, for any test that needs a stranger's game. */
public final class SampleGame {
    /** The text of a world that {@link #WINNING_LINES} win. */
    public static final String SMALL_WORLD = "*..\n*#.\n";

    public static final List<String> WINNING_LINES = List.of("go right", "go right", "go down");

    private SampleGame() {}

    /** Writes {@code mygame.jar} into a folder. Its game is {@code mygame}, with the world {@code dusk}. */
    public static Path jar(Path folder) throws IOException {
        return jar(folder, "mygame");
    }

    /** Writes the jar of a game with this name into a folder, and leaves nothing else there. */
    public static Path jar(Path folder, String name) throws IOException {
        Path work = Files.createTempDirectory(Files.createDirectories(folder), ".build");
        try {
            GameName game = GameName.of(Path.of(name));
            Path classes = work.resolve("src/main/resources");
            List<String> arguments =
                    new ArrayList<>(List.of("--release", "17", "-d", classes.toString(), "-Averify=false"));
            arguments.addAll(
                    List.of("-cp", locationOf(Game.class) + File.pathSeparator + locationOf(AutoService.class)));
            arguments.addAll(List.of("-processorpath", System.getProperty("java.class.path")));
            arguments.addAll(List.of("-processor", AutoServiceProcessor.class.getName()));
            for (Map.Entry<String, String> file : Template.files(game, "0").entrySet()) {
                Path path = work.resolve(file.getKey());
                Files.createDirectories(path.getParent());
                Files.writeString(path, file.getValue());
                if (file.getKey().startsWith("src/main/java/")) {
                    arguments.add(path.toString());
                }
            }
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int status =
                    ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
            assertThat(status).as(errors.toString(UTF_8)).isZero();
            return pack(classes, folder.resolve(game.id() + ".jar"));
        } catch (Failure | URISyntaxException e) {
            throw new IllegalArgumentException(e);
        } finally {
            delete(work);
        }
    }

    private static String locationOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }

    private static Path pack(Path classes, Path jar) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Parlour-Api", "2");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(
                        new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
                Files.copy(file, out);
            }
        }
        return jar;
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
