package dev.parlour.core;

import java.util.Objects;
import java.util.regex.Pattern;

/** Validates ids. They are typed on command lines and used as directory names, so few characters are allowed. */
final class Ids {
    private static final Pattern FORM = Pattern.compile("[a-z0-9][a-z0-9_-]{0,63}");

    private Ids() {}

    static String checked(String id) {
        if (!FORM.matcher(Objects.requireNonNull(id, "id")).matches()) {
            throw new IllegalArgumentException(
                    "\"" + id + "\" is not an id: use 1 to 64 lower-case letters, digits, hyphens and underscores");
        }
        return id;
    }
}
