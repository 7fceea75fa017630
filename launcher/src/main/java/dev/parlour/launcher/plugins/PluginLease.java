package dev.parlour.launcher.plugins;

/** A play's hold on its jars. */
@FunctionalInterface
public interface PluginLease extends AutoCloseable {

    /** Lets go. Any thread may call it, any number of times. */
    @Override
    void close();
}
