package dev.parlour.launcher.system;

import java.util.regex.Pattern;

/** The names that Windows takes for devices. Parlour makes no such file on any system, so that folders can be copied. */
public final class DeviceNames {
    private static final Pattern DEVICE =
            Pattern.compile("(?is)(con|conin\\$|conout\\$|prn|aux|nul|(com|lpt)[0-9\u00b9\u00b2\u00b3]) *(\\..*)?");
    private static final String ESCAPE = "_";

    private DeviceNames() {}

    /** Returns whether a file's or folder's name is reserved, which an extension does not change. */
    public static boolean isReserved(String name) {
        return DEVICE.matcher(name).matches();
    }

    /** Returns the name, with an underscore before it if it is reserved. */
    public static String escape(String name) {
        return isReserved(name) ? ESCAPE + name : name;
    }

    /** Undoes {@link #escape}. */
    public static String unescape(String name) {
        return name.startsWith(ESCAPE) && isReserved(name.substring(1)) ? name.substring(1) : name;
    }
}
