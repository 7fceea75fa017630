package dev.parlour.launcher.web;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Builds JSON objects. */
final class Fields {
    private Fields() {}

    /** Returns an object of names and values in turn. An empty optional is left out, and an enum is in lower case. */
    static Map<String, Object> of(Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            String name = (String) namesAndValues[i];
            Object value = namesAndValues[i + 1];
            if (value instanceof Optional<?> optional) {
                optional.ifPresent(present -> fields.put(name, present));
            } else {
                fields.put(name, value instanceof Enum<?> one ? one.name().toLowerCase(Locale.ROOT) : value);
            }
        }
        return fields;
    }
}
