package dev.parlour.launcher.plugins.jar;

import dev.parlour.core.Game;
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
public final class PluginClassLoader extends SecureClassLoader {
    private static final int CLASS_VERSION_OF_JAVA_0 = 44;
    private static final ClassLoader API = new ApiClassLoader();

    static {
        registerAsParallelCapable();
    }

    private final PluginJar jar;
    private final Optional<PluginClassLoader> game;
    private final AtomicInteger users = new AtomicInteger(1);

    /** Takes over the jar, and counts the caller as the first user. */
    public PluginClassLoader(PluginJar jar, Optional<PluginClassLoader> game) {
        super(String.valueOf(jar.path().getFileName()), API);
        this.jar = jar;
        this.game = game;
        game.ifPresent(PluginClassLoader::retain);
    }

    /** Returns the loader of a class from a jar, and nothing for one of the host. */
    public static Optional<PluginClassLoader> of(Class<?> type) {
        return type.getClassLoader() instanceof PluginClassLoader loader ? Optional.of(loader) : Optional.empty();
    }

    /** Returns the loader of the game that it extends, then that of the game which that one extends, and so on. */
    public Stream<PluginClassLoader> extendedGames() {
        return game.stream().flatMap(PluginClassLoader::withExtendedGames);
    }

    public Stream<PluginClassLoader> withExtendedGames() {
        return Stream.concat(Stream.of(this), extendedGames());
    }

    public String source() {
        return jar.source();
    }

    /** Counts one more user, or returns false if it has closed. */
    public boolean retain() {
        return users.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0;
    }

    public void release() {
        if (users.decrementAndGet() == 0) {
            jar.close();
            game.ifPresent(PluginClassLoader::release);
        }
    }

    /** Switches its files to private copies, or returns false if one has already been overwritten. */
    public boolean ensureCopied() {
        return withExtendedGames()
                .flatMap(loader -> loader.jar.archives().stream())
                .allMatch(Archive::ensureCopied);
    }

    /** Returns whether a class is in the jar itself, and not just in a library. */
    public boolean containsClass(String className) {
        return jar.archives().get(0).contains(fileOf(className));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String file = fileOf(name);
        if (extendedGames().noneMatch(loader -> loader.containsClass(name))) {
            for (Archive archive : jar.archives()) {
                if (archive.contains(file)) {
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
            definePackageOnce(name.substring(0, Math.max(0, name.lastIndexOf('.'))), archive);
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
                throw new NewerJavaError(needed, running);
            }
        }
    }

    /** Gives a package its jar's title and version, which some libraries ask for. */
    private synchronized void definePackageOnce(String name, Archive archive) throws IOException {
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
        List<Archive> archives = name.startsWith(PluginJar.SERVICES_FOLDER + "dev.parlour.core.")
                ? jar.archives().subList(0, 1)
                : withExtendedGames()
                        .flatMap(loader -> loader.jar.archives().stream())
                        .toList();
        List<URL> found = new ArrayList<>();
        for (Archive archive : archives) {
            if (archive.contains(name)) {
                found.add(archive.url(name));
            }
        }
        return Collections.enumeration(found);
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    /** Says in Java versions what the JVM would say in class file versions. */
    public static final class NewerJavaError extends UnsupportedClassVersionError {
        private static final long serialVersionUID = 1L;

        NewerJavaError(int needed, int running) {
            super("It needs Java " + needed + ", this is " + running + ".");
        }
    }

    /** The parent of every plugin's loader: the JDK, core and SLF4J, and nothing else of the host. */
    private static final class ApiClassLoader extends ClassLoader {
        private static final List<String> SHARED = List.of("dev.parlour.core.", "org.slf4j.", "org.jspecify.");

        ApiClassLoader() {
            super("parlour-api", getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            for (String shared : SHARED) {
                if (name.startsWith(shared)) {
                    return Game.class.getClassLoader().loadClass(name);
                }
            }
            throw new ClassNotFoundException(name);
        }
    }
}
