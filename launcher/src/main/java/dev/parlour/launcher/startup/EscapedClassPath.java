package dev.parlour.launcher.startup;

import dev.parlour.launcher.system.JarUrls;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/**
 * Starts Parlour again in a class loader of its own. Under a folder whose name ends in {@code !}, the system class
 * loader finds classes but can't open resources, neither Parlour's nor its libraries'.
 */
public final class EscapedClassPath {
    private EscapedClassPath() {}

    public static boolean isNeeded() {
        return location().getPath().contains("!/");
    }

    public static void runMain(Class<?> main, String[] args) {
        try {
            URL[] classPath = {JarUrls.of(Path.of(location().toURI()))};
            ClassLoader loader = new URLClassLoader("parlour", classPath, ClassLoader.getPlatformClassLoader());
            Thread.currentThread().setContextClassLoader(loader);
            loader.loadClass(main.getName()).getMethod("main", String[].class).invoke(null, (Object) args);
        } catch (ReflectiveOperationException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static URL location() {
        return EscapedClassPath.class.getProtectionDomain().getCodeSource().getLocation();
    }
}
