package dev.parlour.launcher.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** Packs a test's game, with its nested classes, as a stranger's jar. */
public final class GameJar {
    private GameJar() {}

    /** Writes a jar with one game, one world, one command and these pictures. */
    public static void write(Path jar, Class<?> game, Class<?> world, Class<?> command, Map<String, String> pictures)
            throws IOException {
        Map<String, String> files = new HashMap<>(pictures);
        files.put("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nParlour-Api: 1\n");
        files.put("META-INF/services/dev.parlour.core.Game", game.getName());
        files.put("META-INF/services/dev.parlour.core.World", world.getName());
        files.put("META-INF/services/dev.parlour.core.Command", command.getName());
        Files.createDirectories(jar.toAbsolutePath().getParent());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new JarEntry(file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
            for (Class<?> type : game.getNestMembers()) {
                String name = type.getName().replace('.', '/') + ".class";
                out.putNextEntry(new JarEntry(name));
                try (InputStream in = type.getClassLoader().getResourceAsStream(name)) {
                    in.transferTo(out);
                }
            }
        }
    }
}
