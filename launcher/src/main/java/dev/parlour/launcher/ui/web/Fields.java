package dev.parlour.launcher.ui.web;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Optional;

/** A JSON object, built a field at a time. */
final class Fields extends LinkedHashMap<String, Object> {
    static Fields of(String name, Object value) {
        return new Fields().with(name, value);
    }

    /** Sets a field. An empty optional is left out, and an enum is in lower case. */
    Fields with(String name, Object value) {
        if (value instanceof Optional<?> optional) {
            optional.ifPresent(present -> put(name, present));
        } else {
            put(name, value instanceof Enum<?> one ? one.name().toLowerCase(Locale.ROOT) : value);
        }
        return this;
    }
}
