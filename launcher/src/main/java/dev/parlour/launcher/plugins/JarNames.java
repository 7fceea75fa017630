package dev.parlour.launcher.plugins;

import java.util.regex.Pattern;

/** Tells a plugin from the by-products that a build leaves beside it. */
public final class JarNames {
    private static final Pattern PLUGIN = Pattern.compile("(?is)(?!original-).*(?<!-sources|-javadoc)\\.jar");

    private JarNames() {}

    /** Returns whether a file of this name is loaded from a folder of jars. */
    public static boolean isLoaded(String fileName) {
        return PLUGIN.matcher(fileName).matches();
    }
}
