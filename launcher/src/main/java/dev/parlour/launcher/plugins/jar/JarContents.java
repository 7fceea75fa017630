package dev.parlour.launcher.plugins.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * The metadata of a jar or a folder of classes, which is read before it gets a class loader. No file is kept open.
 *
 * @param names its files, relative and with slashes
 * @param services the text of its services files, by interface
 */
record JarContents(Set<String> names, Attributes manifest, Map<Class<?>, String> services) {

    /** Limits the manifest and each services file. A signed jar's manifest has an entry for every file. */
    private static final int MAX_MEGABYTES = 16;

    private interface Opener {
        InputStream open(String name) throws IOException;
    }

    static JarContents none() {
        return new JarContents(Set.of(), new Attributes(), Map.of());
    }

    static JarContents read(Path path) throws IOException {
        BasicFileAttributes kind = Files.readAttributes(path, BasicFileAttributes.class);
        if (kind.isOther()) {
            throw new IOException("It is not a file");
        }
        if (!Files.isReadable(path)) {
            throw new IOException("Permission is denied");
        }
        if (kind.isDirectory()) {
            try (Stream<Path> files = Files.walk(path)) {
                List<String> names = files.filter(Files::isRegularFile)
                        .map(file -> path.relativize(file).toString().replace('\\', '/'))
                        .sorted()
                        .toList();
                return read(names, name -> Files.newInputStream(path.resolve(name)));
            }
        }
        try (JarFile jar = new JarFile(path.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            List<String> names = jar.versionedStream()
                    .filter(entry -> !entry.isDirectory())
                    .map(JarEntry::getName)
                    .toList();
            return read(names, name -> jar.getInputStream(jar.getEntry(name)));
        }
    }

    private static JarContents read(List<String> files, Opener opener) throws IOException {
        Set<String> names = new LinkedHashSet<>(files);
        Attributes manifest = new Attributes();
        if (names.contains(JarFile.MANIFEST_NAME)) {
            // Manifest ignores a last line without a line break, which is common in hand-written files.
            String text = new String(bytes(opener, JarFile.MANIFEST_NAME), ISO_8859_1) + "\n";
            manifest = new Manifest(new ByteArrayInputStream(text.getBytes(ISO_8859_1))).getMainAttributes();
        }
        Map<Class<?>, String> services = new HashMap<>();
        for (Class<?> spi : PluginJar.SPIS) {
            if (names.contains(PluginJar.servicesFile(spi))) {
                services.put(spi, new String(bytes(opener, PluginJar.servicesFile(spi)), UTF_8));
            }
        }
        return new JarContents(names, manifest, services);
    }

    private static byte[] bytes(Opener opener, String name) throws IOException {
        try (InputStream in = opener.open(name)) {
            byte[] bytes = in.readNBytes((MAX_MEGABYTES << 20) + 1);
            if (bytes.length > MAX_MEGABYTES << 20) {
                throw new IOException("Its " + name + " is larger than " + MAX_MEGABYTES + " MB");
            }
            return bytes;
        }
    }

    /** Returns the entries of its manifest's Class-Path. */
    List<String> classPath() {
        return List.of(Objects.toString(manifest.getValue(Attributes.Name.CLASS_PATH), "")
                .split("\\s+", -1));
    }
}
