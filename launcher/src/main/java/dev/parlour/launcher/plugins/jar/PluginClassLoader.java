package dev.parlour.launcher.plugins.jar;

import dev.parlour.core.Game;
import dev.parlour.launcher.system.JarUrls;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The class loader of one jar. It is reference-counted, and closes when its last user releases it. The users are the
 * catalog, add-ons and games in progress.
 *
 * <p>Classes are looked up in the JDK, core and SLF4J first, so a bundled copy of those is never used. An add-on then
 * looks in its game's jar, then in its own jar and libraries, and last in its game's libraries.
 */
public final class PluginClassLoader extends URLClassLoader {
    private static final int CLASS_VERSION_OF_JAVA_0 = 44;
    private static final ClassLoader API = new ApiClassLoader();

    static {
        registerAsParallelCapable();
        // Java's cache of jar: URLs would keep a copy open after its loader has closed.
        URLConnection.setDefaultUseCaches("jar", false);
    }

    private final PluginJar jar;
    private final Optional<PluginClassLoader> game;
    private final Consumer<PluginClassLoader> afterClose;
    private final AtomicInteger users = new AtomicInteger(1);

    PluginClassLoader(
            PluginJar jar, List<Path> files, Optional<PluginClassLoader> game, Consumer<PluginClassLoader> afterClose) {
        super(
                String.valueOf(jar.path().getFileName()),
                files.stream().map(JarUrls::of).toArray(URL[]::new),
                API);
        this.afterClose = afterClose;
        this.jar = jar;
        this.game = game;
        game.ifPresent(PluginClassLoader::retain);
    }

    /** Returns the loader of a plugin's class, or an empty result for any other class. */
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

    /** Increments the reference count, or returns false if the loader is closed. */
    public boolean retain() {
        return users.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0;
    }

    public void release() {
        if (users.decrementAndGet() == 0) {
            close();
            game.ifPresent(PluginClassLoader::release);
        }
    }

    @Override
    public void close() {
        users.set(0);
        try {
            super.close();
        } catch (IOException e) {
            LoggerFactory.getLogger(PluginClassLoader.class).debug("Could not close {}", source(), e);
        }
        afterClose.accept(this);
    }

    /** Returns whether a class is in the jar itself, and not just in a library. */
    public boolean containsClass(String className) {
        return jar.contains(fileOf(className));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (game.isEmpty() || extendedGames().noneMatch(loader -> loader.containsClass(name))) {
            try {
                return super.findClass(name);
            } catch (UnsupportedClassVersionError e) {
                throw inJavaVersions(name, e);
            } catch (ClassNotFoundException e) {
                if (game.isEmpty()) {
                    throw e;
                }
            }
        }
        return game.orElseThrow().loadClass(name);
    }

    private UnsupportedClassVersionError inJavaVersions(String name, UnsupportedClassVersionError error) {
        try (InputStream in = getResourceAsStream(fileOf(name))) {
            int needed = in == null ? 0 : ByteBuffer.wrap(in.readNBytes(8)).getChar(6) - CLASS_VERSION_OF_JAVA_0;
            int running = Runtime.version().feature();
            return needed > running ? new NewerJavaError(needed, running) : error;
        } catch (IOException e) {
            return error;
        }
    }

    @Override
    public @Nullable URL findResource(String name) {
        URL own = super.findResource(name);
        return own == null && game.isPresent() ? game.get().findResource(name) : own;
    }

    /**
     * Finds resources, with the jar's own first. The services files of Parlour's SPIs are taken only from the jar
     * itself.
     */
    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
        List<URL> found = Collections.list(super.findResources(name));
        if (isSpiServicesFile(name)) {
            return Collections.enumeration(
                    found.stream().limit(jar.contains(name) ? 1 : 0).toList());
        }
        if (game.isPresent()) {
            found.addAll(Collections.list(game.get().findResources(name)));
        }
        return Collections.enumeration(found);
    }

    private static boolean isSpiServicesFile(String name) {
        return name.startsWith(PluginJar.SERVICES_FOLDER + "dev.parlour.core.");
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    /** Reports the required Java version instead of the class file version. */
    public static final class NewerJavaError extends UnsupportedClassVersionError {
        private static final long serialVersionUID = 1L;

        NewerJavaError(int needed, int running) {
            super("It needs Java " + needed + ", this is " + running + ".");
        }
    }

    /** The parent of every plugin's loader. It exposes only the JDK, core, SLF4J and JSpecify. */
    private static final class ApiClassLoader extends ClassLoader {
        private static final List<String> SHARED = List.of("dev.parlour.core.", "org.slf4j.", "org.jspecify.");

        ApiClassLoader() {
            // ServiceLoader finds some of the JDK's providers only if the system class loader is an ancestor.
            super("parlour-api", getSystemClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            for (String shared : SHARED) {
                if (name.startsWith(shared)) {
                    return Game.class.getClassLoader().loadClass(name);
                }
            }
            return getPlatformClassLoader().loadClass(name);
        }

        @Override
        public @Nullable URL getResource(String name) {
            return getPlatformClassLoader().getResource(name);
        }

        @Override
        public Enumeration<URL> getResources(String name) throws IOException {
            // The JDK provides no games, and searching its modules for them would slow the start.
            return isSpiServicesFile(name)
                    ? Collections.emptyEnumeration()
                    : getPlatformClassLoader().getResources(name);
        }
    }
}
