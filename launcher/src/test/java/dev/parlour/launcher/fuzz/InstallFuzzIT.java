package dev.parlour.launcher.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.parlour.launcher.Packaged;
import dev.parlour.launcher.plugins.InstalledPlugins;
import dev.parlour.launcher.plugins.PluginsModule;
import dev.parlour.launcher.plugins.install.Installer;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs damaged jars and world files. Each must be rejected without a trace, or be listed and then uninstalled. */
class InstallFuzzIT {
    /** The JDK warns here about every duplicate line of a manifest. */
    private static final Logger MANIFEST_LOG = Logger.getLogger("java.util.jar");

    private static final String MANIFEST = "META-INF/MANIFEST.MF";
    private static final List<String> WORLD_NAMES =
            List.of("Short Lane.txt", "caf\u00e9 (2).TXT", "con.txt", "docks.txt");
    private static final List<String> WORLDS =
            List.of("Short Lane\n1 3\ns . b\n1\n1\n0 2\n", "# title: Old Town\nspace 200 200 100\ntown 500\n");

    @TempDir
    Path home;

    @AutoClose
    private InstalledPlugins installed;

    private Installer installer;

    @BeforeEach
    void setUp() {
        MANIFEST_LOG.setLevel(Level.OFF);
        Injector injector = Guice.createInjector(
                binder -> binder.bind(Folders.class).toInstance(new Folders(home, Packaged.BUILT, home)),
                new PluginsModule(InstalledPlugins.of(new Folders(home, Packaged.BUILT, home), List.of(), false)));
        installed = injector.getInstance(InstalledPlugins.class);
        installer = injector.getInstance(Installer.class);
    }

    @Test
    void jars() throws Exception {
        Map<String, byte[]> sample = entries(Packaged.BUILT.resolve("examples/four-in-a-row.jar"));
        sample.put(MANIFEST, "Manifest-Version: 1.0\nParlour-Api: 2\nClass-Path: lib/core-1.jar\n".getBytes(UTF_8));
        List<String> metadata = sample.keySet().stream()
                .filter(name -> name.startsWith("META-INF/"))
                .toList();

        Fuzz.assertNoFault("installed jars", 30, round -> {
            Map<String, byte[]> entries = new TreeMap<>(sample);
            boolean damagesTheZip = round.dice.nextInt(3) == 0;
            if (!damagesTheZip) {
                String name = round.dice.nextInt(2) == 0 ? MANIFEST : round.dice.pick(metadata);
                entries.put(name, round.damaged(entries.get(name)));
            }
            Path jar =
                    Files.write(home.resolve("game.jar"), damagesTheZip ? round.damaged(zip(entries)) : zip(entries));
            return installAndUninstall("plugins", () -> installer.install(jar, ""));
        });
    }

    @Test
    void worldFiles() throws Exception {
        Fuzz.assertNoFault("installed worlds", 60, round -> {
            String name = round.dice.pick(WORLD_NAMES);
            String text = round.dice.pick(WORLDS);
            boolean damagesTheName = round.dice.nextInt(2) == 0;
            String finalName = damagesTheName ? round.damaged(name) : name;
            byte[] content = damagesTheName ? text.getBytes(UTF_8) : round.damaged(text.getBytes(UTF_8));
            return installAndUninstall("worlds", () -> installer.installUploadedWorld(finalName, content, ""));
        });
    }

    private interface Installation {
        String run() throws Failure;
    }

    /** Returns the message if the installation is rejected, and otherwise null. */
    private String installAndUninstall(String folder, Installation installation) throws Exception {
        try {
            Fuzz.requireClear(installation.run());
        } catch (Failure rejection) {
            assertThat(files(folder)).isEmpty();
            return rejection.getMessage();
        }
        List<Path> files = files(folder);
        try {
            assertThat(files).hasSize(1);
            assertThat(installed.get().problems()).isEmpty();
            installer.uninstall(files.get(0).getFileName().toString());
            assertThat(files(folder)).isEmpty();
            return null;
        } finally {
            // One fault must not cause others in later rounds.
            for (Path file : files) {
                Files.deleteIfExists(file);
            }
        }
    }

    private List<Path> files(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Files.createDirectories(home.resolve(folder)))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private static Map<String, byte[]> entries(Path jar) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(jar))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                if (!entry.isDirectory()) {
                    entries.put(entry.getName(), in.readAllBytes());
                }
            }
        }
        return entries;
    }

    private static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                // A fixed time keeps the bytes, and so the damage, the same in every run.
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                out.putNextEntry(entry);
                out.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
