package dev.parlour.launcher.plugins;

import dev.parlour.core.Game;
import java.util.List;

/** The parent of every plugin's loader: the JDK, core and SLF4J, and nothing else of the host. */
final class ApiLoader extends ClassLoader {
    private static final List<String> SHARED = List.of("dev.parlour.core.", "org.slf4j.", "org.jspecify.");

    ApiLoader() {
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
