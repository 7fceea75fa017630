package dev.parlour.simcity.internal.play;

import dev.parlour.core.Spelling;
import dev.parlour.simcity.space.Kind;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses a command's arguments in order. Each error message ends with the command's syntax. */
public final class Arguments {
    // NaN and Infinity count as numbers, so that it is the rules that refuse them.
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(([0-9]++\\.?+[0-9]*+|\\.[0-9]++)([eE][+-]?[0-9]++)?|NaN|Infinity)");
    private static final int LONGEST_QUOTE = 80;

    private List<String> words;
    private String form;
    private int next;

    public Arguments(List<String> words, String form) {
        this.words = words;
        this.form = form;
    }

    /** Replaces the syntax that errors show, once the first words have selected a more specific one. */
    void expect(String form) {
        this.form = form;
    }

    public boolean hasNext() {
        return next < words.size();
    }

    boolean hasNumber() {
        return hasNext() && NUMBER.matcher(withoutComma(words.get(next))).matches();
    }

    /** Reads a kind in any letter case, singular or plural. */
    Kind kind() throws SyntaxException {
        String word = take("KIND");
        for (Kind kind : Kind.values()) {
            if (word.equalsIgnoreCase(kind.name()) || word.equalsIgnoreCase(kind.name() + "s")) {
                return kind;
            }
        }
        List<String> kinds = Stream.of(Kind.values()).map(Kind::toString).toList();
        throw new SyntaxException(quote(word) + " is not a kind of item. " + suggestion(word, kinds));
    }

    /** Reads a word that names one of the values, in any letter case. */
    public <T> T oneOf(String name, List<T> values) throws SyntaxException {
        String word = take(name);
        for (T value : values) {
            if (word.equalsIgnoreCase(value.toString())) {
                return value;
            }
        }
        throw new SyntaxException(quote(word) + " is not known here. "
                + suggestion(word, values.stream().map(Object::toString).toList()));
    }

    /** Takes a word off the end of the line, and returns whether it was there. */
    public boolean takeLast(String word) {
        boolean isThere = hasNext() && words.get(words.size() - 1).equalsIgnoreCase(word);
        words = isThere ? words.subList(0, words.size() - 1) : words;
        return isThere;
    }

    /** Returns the unread words, without reading them. */
    public List<String> remaining() {
        return words.subList(next, words.size());
    }

    /** Reads all that is left. */
    public String rest() {
        String rest = String.join(" ", remaining());
        next = words.size();
        return rest;
    }

    public double number(String name) throws SyntaxException {
        boolean isNumber = hasNumber();
        String word = take(name);
        if (!isNumber) {
            throw syntaxError(name + " must be a number such as 12 or 2.5, not " + quote(word) + ".");
        }
        return Double.parseDouble(withoutComma(word));
    }

    /** Reads a whole number. One outside the range of a long is clamped, and the rules then reject it. */
    public long wholeNumber(String name) throws SyntaxException {
        String word = take(name);
        return whole(name, word, withoutComma(word));
    }

    /** Reads a whole number, with or without a percent sign after it. */
    public long percent(String name) throws SyntaxException {
        String word = take(name);
        boolean hasSign = word.endsWith("%");
        if (!hasSign && hasNext() && words.get(next).equals("%")) {
            next++;
        }
        return whole(name, word, hasSign ? word.substring(0, word.length() - 1) : withoutComma(word));
    }

    private long whole(String name, String word, String digits) throws SyntaxException {
        double number = NUMBER.matcher(digits).matches() ? Double.parseDouble(digits) : Double.NaN;
        if (number != Math.rint(number)) {
            throw syntaxError(name + " must be a whole number, not " + quote(word) + ".");
        }
        return (long) number;
    }

    public void end() throws SyntaxException {
        if (hasNext()) {
            throw syntaxError(quote(words.get(next)) + " is one word too many.");
        }
    }

    public static String quote(String text) {
        return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }

    public static String suggestion(String word, List<String> known) {
        return Spelling.nearest(word, known)
                .map(nearest -> "Did you mean " + quote(nearest) + "?")
                .orElseGet(() -> "Use one of: " + String.join(", ", known) + ".");
    }

    private String take(String name) throws SyntaxException {
        if (!hasNext()) {
            throw syntaxError(name + " is missing.");
        }
        return words.get(next++);
    }

    private SyntaxException syntaxError(String fault) {
        return new SyntaxException(fault + " Type: " + form);
    }

    /** Positions are shown as "40, 10", so they may be typed that way. */
    public static String withoutComma(String word) {
        return word.endsWith(",") ? word.substring(0, word.length() - 1) : word;
    }
}
