package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.MemoryReserve;
import dev.parlour.launcher.plugins.jar.PluginClassLoader;
import dev.parlour.launcher.system.Streams;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Reports a plugin that ends the process by calling {@code System.exit} or by using up the memory, and sets the exit
 * status to 1. Java has no way to prevent an exit. On every exit, this also closes the jars.
 */
public final class PluginExits {
    /**
     * A fixed delay, because Java does not report when the other shutdown hooks, which restore the terminal, have
     * finished.
     */
    private static final long MILLIS_FOR_OTHER_HOOKS = 500;

    private final Streams streams;
    private final InstalledPlugins installed;
    private volatile @Nullable String outOfMemory;

    @SuppressWarnings("UnusedVariable") // It is released to make room for reporting an OutOfMemoryError.
    private volatile byte @Nullable [] memoryReserve = new byte[1 << 20];

    private PluginExits(Streams streams, InstalledPlugins installed) {
        this.streams = streams;
        this.installed = installed;
    }

    /** Installs the shutdown hook and the handler for uncaught exceptions. */
    public static void watch(Streams streams, InstalledPlugins installed) {
        PluginExits exits = new PluginExits(streams, installed);
        Runtime.getRuntime().addShutdownHook(new Thread(exits::atExit, "plugin-exits"));
        Thread.setDefaultUncaughtExceptionHandler(exits::uncaught);
    }

    private void uncaught(Thread thread, Throwable thrown) {
        memoryReserve = null;
        if (thrown instanceof OutOfMemoryError) {
            if (thread.getContextClassLoader() instanceof PluginClassLoader plugin) {
                MemoryReserve.release(plugin);
            }
            outOfMemory = MemoryReserve.lastExhaustedBy();
            if (outOfMemory != null) {
                System.exit(1);
            }
        }
        LoggerFactory.getLogger(PluginExits.class).error("The thread {} stopped", thread.getName(), thrown);
        memoryReserve = new byte[1 << 20];
    }

    private void atExit() {
        if (outOfMemory != null) {
            stop(outOfMemory + " used up the memory");
        }
        for (Map.Entry<Thread, StackTraceElement[]> thread :
                Thread.getAllStackTraces().entrySet()) {
            if (isExiting(thread.getValue())) {
                caller(thread.getKey(), thread.getValue()).ifPresent(this::stop);
            }
        }
        installed.close();
    }

    private static boolean isExiting(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (frame.getClassName().equals(Runtime.class.getName())
                    && frame.getMethodName().equals("exit")) {
                return true;
            }
        }
        return false;
    }

    /**
     * Finds the innermost stack frame from a plugin's jar. A method reference leaves no frame, so the thread's context
     * class loader is used in that case.
     */
    private static Optional<String> caller(Thread thread, StackTraceElement[] stack) {
        String host = PluginExits.class.getClassLoader().getName();
        for (StackTraceElement frame : stack) {
            String loader = frame.getClassLoaderName();
            if (frame.getModuleName() == null && loader != null && !loader.equals(host) && !loader.equals("app")) {
                return Optional.of(loader + " called System.exit in " + frame.getClassName());
            }
        }
        return thread.getContextClassLoader() instanceof PluginClassLoader plugin
                ? Optional.of(plugin.getName() + " called System.exit")
                : Optional.empty();
    }

    private void stop(String cause) {
        try {
            Thread.sleep(MILLIS_FOR_OTHER_HOOKS);
            streams.error(
                    "The plugin " + cause + ", which ended Parlour. Remove it, or ask its author for a fixed jar.");
            installed.copies().closeAll();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
