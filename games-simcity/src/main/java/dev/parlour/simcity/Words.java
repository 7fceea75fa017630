package dev.parlour.simcity;

import dev.parlour.core.Spelling;
import dev.parlour.simcity.space.Kind;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The arguments of a command, read one after another. Each complaint ends with how the command is typed. */
final class Words {
    // NaN and Infinity count as numbers, so that it is the rules that refuse them.
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(([0-9]++\\.?+[0-9]*+|\\.[0-9]++)([eE][+-]?[0-9]++)?|NaN|Infinity)");
    private static final int LONGEST_QUOTE = 80;

    private final List<String> words;
    private String form;
    private int next;

    Words(List<String> words, String form) {
        this.words = words;
        this.form = form;
    }

    /** Narrows the form that complaints show, once the first words have told which one is meant. */
    void expect(String form) {
        this.form = form;
    }

    boolean hasNext() {
        return next < words.size();
    }

    boolean hasNumber() {
        return hasNext() && NUMBER.matcher(bare(words.get(next))).matches();
    }

    /** Reads a kind in any letter case, singular or plural. */
    Kind kind() throws MalformedException {
        String word = take("KIND");
        for (Kind kind : Kind.values()) {
            if (word.equalsIgnoreCase(kind.name()) || word.equalsIgnoreCase(kind.name() + "s")) {
                return kind;
            }
        }
        List<String> kinds = Stream.of(Kind.values()).map(Kind::toString).toList();
        throw new MalformedException(quote(word) + " is no kind of item. " + advice(word, kinds));
    }

    /** Reads the word for one of some values, in any letter case. */
    <T> T oneOf(String name, List<T> values) throws MalformedException {
        String word = take(name);
        for (T value : values) {
            if (word.equalsIgnoreCase(value.toString())) {
                return value;
            }
        }
        throw new MalformedException(quote(word) + " is not known here. "
                + advice(word, values.stream().map(Object::toString).toList()));
    }

    /** Reads all that is left. */
    String rest() {
        String rest = String.join(" ", words.subList(next, words.size()));
        next = words.size();
        return rest;
    }

    double number(String name) throws MalformedException {
        boolean isNumber = hasNumber();
        String word = take(name);
        if (!isNumber) {
            throw complaint(name + " must be a number such as 12 or 2.5, not " + quote(word) + ".");
        }
        return Double.parseDouble(bare(word));
    }

    /** Reads a whole number. One that a long cannot hold becomes the nearest that it can, which no rule accepts. */
    long whole(String name) throws MalformedException {
        boolean isNumber = hasNumber();
        String word = take(name);
        double number = isNumber ? Double.parseDouble(bare(word)) : Double.NaN;
        if (number != Math.rint(number)) {
            throw complaint(name + " must be a whole number, not " + quote(word) + ".");
        }
        return (long) number;
    }

    void end() throws MalformedException {
        if (hasNext()) {
            throw complaint(quote(words.get(next)) + " is one word too many.");
        }
    }

    static String quote(String text) {
        return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }

    static String advice(String word, List<String> known) {
        return Spelling.nearest(word, known)
                .map(nearest -> "Did you mean " + quote(nearest) + "?")
                .orElseGet(() -> "Use one of: " + String.join(", ", known) + ".");
    }

    private String take(String name) throws MalformedException {
        if (!hasNext()) {
            throw complaint(name + " is missing.");
        }
        return words.get(next++);
    }

    private MalformedException complaint(String fault) {
        return new MalformedException(fault + " Type: " + form);
    }

    /** Positions are shown as "40, 10", so they may be typed that way. */
    private static String bare(String word) {
        return word.endsWith(",") ? word.substring(0, word.length() - 1) : word;
    }
}
