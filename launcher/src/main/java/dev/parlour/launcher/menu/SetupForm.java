package dev.parlour.launcher.menu;

import dev.parlour.core.Option;
import dev.parlour.core.Options;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a menu asks before a world starts: the world's options, then who sits in each seat. {@link SetupForms} makes one.
 *
 * @param world the world's id, or the name of its file
 */
public record SetupForm(String gameId, String world, String title, List<Field> options, List<Field> seats) {
    /** A value to choose. Its key is unique in the form, which a seat's name and an option's need not be. */
    public record Field(String key, Option option, String value) {
        /** Returns the allowed values in a few words. */
        public String allowed() {
            return switch (option.kind()) {
                case RANGE -> option.min() + " to " + option.max();
                case SIZE -> option.min() + "x" + option.min() + " to " + option.max() + "x" + option.max();
                case CHOICE, TOGGLE -> String.join(", ", option.choices());
            };
        }

        /** Returns the value one step up or down. Numbers stop at their limits, and choices wrap around. */
        public String stepped(int step) {
            List<String> choices = option.choices();
            Options now = Options.of(List.of(option), Map.of(option.name(), value));
            return switch (option.kind()) {
                case RANGE -> clamped(now.integer(option.name()), step);
                case SIZE -> clamped(now.rows(option.name()), step) + "x" + clamped(now.columns(option.name()), step);
                case CHOICE, TOGGLE -> choices.get(Math.floorMod(choices.indexOf(value) + step, choices.size()));
            };
        }

        private String clamped(long number, int step) {
            return String.valueOf(Math.max(option.min(), Math.min(option.max(), number + step)));
        }
    }

    /** Returns the options and then the seats. If there are none, the world starts without a form. */
    public List<Field> fields() {
        return Stream.concat(options.stream(), seats.stream()).toList();
    }

    static Map<String, String> values(List<Field> fields) {
        Map<String, String> values = new LinkedHashMap<>();
        fields.forEach(field -> values.put(field.key(), field.value()));
        return values;
    }
}
