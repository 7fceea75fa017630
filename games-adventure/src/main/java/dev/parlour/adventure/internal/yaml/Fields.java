package dev.parlour.adventure.internal.yaml;

import dev.parlour.core.InvalidWorldException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values of a mapping, by keyword. A key that is left out reads as empty unless it is required. */
final class Fields {
    private final Value mapping;
    private final String what;
    private final Map<String, Value> values;

    Fields(Value mapping, String what, Map<String, Value> values) {
        this.mapping = mapping;
        this.what = what;
        this.values = values;
    }

    Value required(String keyword, String cure) throws InvalidWorldException {
        Value value = values.get(keyword);
        if (value == null) {
            throw mapping.fault("\"" + keyword + "\" is missing from " + what + ". " + cure);
        }
        return value;
    }

    Optional<Value> optional(String keyword) {
        return Optional.ofNullable(values.get(keyword));
    }

    String text(String keyword) throws InvalidWorldException {
        Value value = values.get(keyword);
        return value == null ? "" : value.text();
    }

    String word(String keyword, String otherwise) throws InvalidWorldException {
        Value value = values.get(keyword);
        return value == null ? otherwise : value.word();
    }

    boolean flag(String keyword) throws InvalidWorldException {
        Value value = values.get(keyword);
        return value != null && value.flag();
    }

    List<Value> items(String keyword) throws InvalidWorldException {
        Value value = values.get(keyword);
        return value == null ? List.of() : value.items();
    }

    List<Value.Entry> entries(String keyword, String example) throws InvalidWorldException {
        Value value = values.get(keyword);
        return value == null ? List.of() : value.entries("the " + keyword, example);
    }
}
