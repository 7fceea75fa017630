package dev.parlour.launcher.plugins;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.SecureClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.jar.Attributes;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one jar. It closes when its last user lets go: the catalog, an add-on or a play.
 *
 * <p>A class comes from the JDK, core or SLF4J if it can, so a bundled copy of those is never used. An add-on then
 * looks in its game's jar, in its own jar and libraries, and last in its game's libraries.
 */
final class PluginLoader extends SecureClassLoader {
    private static final int CLASS_VERSION_OF_JAVA_0 = 44;

    static {
        registerAsParallelCapable();
    }

    private final Parcel parcel;
    private final Optional<PluginLoader> game;
    private final AtomicInteger users = new AtomicInteger(1);

    /** Takes over the parcel, and counts the caller as the first user. */
    PluginLoader(Parcel parcel, ApiLoader api, Optional<PluginLoader> game) {
        super(String.valueOf(parcel.path().getFileName()), api);
        this.parcel = parcel;
        this.game = game;
        game.ifPresent(PluginLoader::retain);
    }

    /** Returns the loader of a class from a jar, and nothing for one of the host. */
    static Optional<PluginLoader> of(Class<?> type) {
        return type.getClassLoader() instanceof PluginLoader loader ? Optional.of(loader) : Optional.empty();
    }

    /** Returns this loader, then that of the game it extends, and so on. */
    Stream<PluginLoader> lineage() {
        return Stream.concat(Stream.of(this), game.stream().flatMap(PluginLoader::lineage));
    }

    String source() {
        return parcel.source();
    }

    /** Counts one more user, or returns false if it has closed. */
    boolean retain() {
        return users.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0;
    }

    void release() {
        if (users.decrementAndGet() == 0) {
            parcel.close();
            game.ifPresent(PluginLoader::release);
        }
    }

    /** Makes its files safe from being overwritten, or returns false if one already was. */
    boolean pin() {
        return lineage().flatMap(loader -> loader.parcel.archives().stream()).allMatch(Archive::pin);
    }

    /** Returns whether a class is in the jar itself, and not just in a library. */
    boolean offers(String className) {
        return parcel.archives().get(0).holds(fileOf(className));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String file = fileOf(name);
        if (lineage().skip(1).noneMatch(loader -> loader.offers(name))) {
            for (Archive archive : parcel.archives()) {
                if (archive.holds(file)) {
                    return define(name, archive);
                }
            }
        }
        return game.orElseThrow(() -> new ClassNotFoundException(name)).loadClass(name);
    }

    private Class<?> define(String name, Archive archive) throws ClassNotFoundException {
        try (InputStream in = archive.open(fileOf(name))) {
            byte[] bytes = in.readAllBytes();
            checkVersion(ByteBuffer.wrap(bytes));
            describePackage(name.substring(0, Math.max(0, name.lastIndexOf('.'))), archive);
            CodeSource origin = new CodeSource(archive.path().toUri().toURL(), (CodeSigner[]) null);
            return defineClass(name, bytes, 0, bytes.length, origin);
        } catch (IOException e) {
            throw new ClassFormatError(
                    name + " can't be read from " + archive.path().getFileName());
        }
    }

    private static void checkVersion(ByteBuffer bytes) {
        if (bytes.limit() >= 8 && bytes.getInt(0) == 0xCAFEBABE) {
            int needed = bytes.getChar(6) - CLASS_VERSION_OF_JAVA_0;
            int running = Runtime.version().feature();
            if (needed > running) {
                throw new NewerJava(needed, running);
            }
        }
    }

    /** Gives a package its jar's title and version, which some libraries ask for. */
    private synchronized void describePackage(String name, Archive archive) throws IOException {
        if (getDefinedPackage(name) == null) {
            Attributes manifest = archive.manifest();
            String title = manifest.getValue(Attributes.Name.IMPLEMENTATION_TITLE);
            String version = manifest.getValue(Attributes.Name.IMPLEMENTATION_VERSION);
            definePackage(name, null, null, null, title, version, null, null);
        }
    }

    @Override
    protected @Nullable URL findResource(String name) {
        try {
            Enumeration<URL> all = findResources(name);
            return all.hasMoreElements() ? all.nextElement() : null;
        } catch (IOException e) {
            return null;
        }
    }

    /** Finds resources, own ones first. Games, commands and worlds are listed by the jar itself and by no other. */
    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
        List<Archive> archives = name.startsWith(Parcel.SERVICES + "dev.parlour.core.")
                ? parcel.archives().subList(0, 1)
                : lineage().flatMap(loader -> loader.parcel.archives().stream()).toList();
        List<URL> found = new ArrayList<>();
        for (Archive archive : archives) {
            if (archive.holds(name)) {
                found.add(archive.url(name));
            }
        }
        return Collections.enumeration(found);
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    /** Says in Java versions what the JVM would say in class file versions. */
    static final class NewerJava extends UnsupportedClassVersionError {
        private static final long serialVersionUID = 1L;

        NewerJava(int needed, int running) {
            super("needs Java " + needed + ", this is " + running);
        }
    }
}
