package dev.parlour.launcher;

import dev.parlour.launcher.startup.EscapedClassPath;
import dev.parlour.launcher.startup.Launcher;

/** Starts Parlour. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (EscapedClassPath.isNeeded()) {
            EscapedClassPath.runMain(Main.class, args);
            return;
        }
        // A plugin may have left threads behind.
        System.exit(Launcher.launch(args));
    }
}
