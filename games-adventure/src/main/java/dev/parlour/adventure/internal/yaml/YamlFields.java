package dev.parlour.adventure.internal.yaml;

import dev.parlour.core.InvalidWorldException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values of a mapping, by keyword. A key that is left out reads as empty unless it is required. */
final class YamlFields {
    private final YamlValue mapping;
    private final String what;
    private final Map<String, YamlValue> values;

    YamlFields(YamlValue mapping, String what, Map<String, YamlValue> values) {
        this.mapping = mapping;
        this.what = what;
        this.values = values;
    }

    YamlValue required(String keyword, String fix) throws InvalidWorldException {
        YamlValue value = values.get(keyword);
        if (value == null) {
            throw mapping.error("\"" + keyword + "\" is missing from " + what + ". " + fix);
        }
        return value;
    }

    Optional<YamlValue> optional(String keyword) {
        return Optional.ofNullable(values.get(keyword));
    }

    String text(String keyword) throws InvalidWorldException {
        YamlValue value = values.get(keyword);
        return value == null ? "" : value.text();
    }

    String word(String keyword, String otherwise) throws InvalidWorldException {
        YamlValue value = values.get(keyword);
        return value == null ? otherwise : value.word();
    }

    boolean flag(String keyword) throws InvalidWorldException {
        YamlValue value = values.get(keyword);
        return value != null && value.flag();
    }

    List<YamlValue> items(String keyword) throws InvalidWorldException {
        YamlValue value = values.get(keyword);
        return value == null ? List.of() : value.items();
    }

    List<YamlValue.Entry> entries(String keyword, String example) throws InvalidWorldException {
        YamlValue value = values.get(keyword);
        return value == null ? List.of() : value.entries("the " + keyword, example);
    }
}
