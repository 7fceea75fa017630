package dev.parlour.launcher.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Game;
import dev.parlour.launcher.plugins.jar.PluginJar;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.slf4j.Logger;

/** Builds a real jar from compiled classes. */
final class JarBuilder {
    private final Map<String, byte[]> classes;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final StringBuilder manifest = new StringBuilder("Manifest-Version: 1.0\n");

    JarBuilder(Map<String, byte[]> classes) {
        this.classes = classes;
    }

    /** Compiles sources, each one public type, against core, SLF4J and these jars. */
    static Map<String, byte[]> compile(Path folder, List<String> sources, Path... jars) throws Exception {
        List<String> classPath = new ArrayList<>();
        for (Class<?> type : List.of(Game.class, Logger.class)) {
            classPath.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        Stream.of(jars).forEach(jar -> classPath.add(jar.toString()));
        Path out = Files.createDirectories(folder.resolve("classes"));
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none", "-nowarn", "-d", out.toString(), "-cp", String.join(File.pathSeparator, classPath)));
        for (String source : sources) {
            Matcher name = Pattern.compile("(?:class|interface) (\\w+)").matcher(source);
            assertThat(name.find()).isTrue();
            String header =
                    "package p; import dev.parlour.core.*; import dev.parlour.core.view.*; import java.util.*; public ";
            arguments.add(Files.writeString(folder.resolve(name.group(1) + ".java"), header + source)
                    .toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
        assertThat(status).as(errors.toString(UTF_8)).isZero();
        Map<String, byte[]> classes = new HashMap<>();
        try (Stream<Path> compiled = Files.list(out.resolve("p"))) {
            for (Path file : compiled.toList()) {
                classes.put(PluginSearchPath.name(file).replace(".class", ""), Files.readAllBytes(file));
            }
        }
        return classes;
    }

    /** Adds classes of the package {@code p}. */
    JarBuilder with(String... names) {
        for (String name : names) {
            file("p/" + name + ".class", requireNonNull(classes.get(name), name).clone());
        }
        return this;
    }

    /** Adds classes, and lists them in a services file. */
    JarBuilder providing(Class<?> spi, String... names) {
        return with(names).listing(spi, names);
    }

    JarBuilder listing(Class<?> spi, String... names) {
        String file = PluginJar.servicesFile(spi);
        String before = new String(files.getOrDefault(file, new byte[0]), UTF_8);
        return text(
                file, before + Stream.of(names).map(name -> "p." + name + "\n").collect(Collectors.joining()));
    }

    /** Adds a copy of one of the host's classes. */
    JarBuilder bundling(Class<?> type) throws IOException {
        String name = type.getName().replace('.', '/') + ".class";
        try (InputStream in = type.getClassLoader().getResourceAsStream(name)) {
            return file(name, in.readAllBytes());
        }
    }

    JarBuilder changing(String name, Consumer<byte[]> change) {
        change.accept(files.get("p/" + name + ".class"));
        return this;
    }

    JarBuilder text(String name, String text) {
        return file(name, text.getBytes(UTF_8));
    }

    JarBuilder file(String name, byte[] bytes) {
        files.put(name, bytes);
        return this;
    }

    JarBuilder manifest(String line) {
        manifest.append(line).append('\n');
        return this;
    }

    /** Writes the jar, over the old one's bytes if there is one, as {@code cp} does. */
    Path write(Path jar) throws IOException {
        Optional<FileTime> before = Files.exists(jar) ? Optional.of(Files.getLastModifiedTime(jar)) : Optional.empty();
        Files.createDirectories(jar.getParent());
        text(JarFile.MANIFEST_NAME, manifest.toString());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new JarEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        if (before.isPresent()) {
            // A test can write twice within one tick of the file system's clock.
            Files.setLastModifiedTime(
                    jar, FileTime.from(before.get().toInstant().plusSeconds(2)));
        }
        return jar;
    }

    Path writeFolder(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }
}
