package dev.parlour.launcher.plugins;

/** Keeps the jars of one game in progress open. */
@FunctionalInterface
public interface PluginLease extends AutoCloseable {

    /** Releases the jars. It is thread-safe and can be called more than once. */
    @Override
    void close();
}
