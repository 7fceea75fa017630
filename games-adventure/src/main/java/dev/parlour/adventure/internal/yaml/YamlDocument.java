package dev.parlour.adventure.internal.yaml;

import dev.parlour.core.InvalidWorldException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Parses text as YAML, and turns syntax errors into messages for a world's author. */
final class YamlDocument {
    private static final int MAX_CHARACTERS = 16_000_000;
    private static final Pattern TAB_IN_INDENT = Pattern.compile(" *\t");
    private static final Pattern CURLY_START =
            Pattern.compile("(?:^|[:\\[{,-])\\s*+[" + YamlWarnings.CURLY_QUOTES + "]");

    private YamlDocument() {}

    private static LoadSettings settings() {
        return LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                .setCodePointLimit(Integer.MAX_VALUE)
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .setAllowNonScalarKeys(true)
                // The reader copies an unfinished value at every refill, so small refills make a long one crawl.
                .setBufferSize(1 << 15)
                .build();
    }

    static YamlValue parse(String text, Consumer<Event> listener) throws InvalidWorldException {
        LoadSettings settings = settings();
        try {
            LimitedParser.checkLimit(text.length(), MAX_CHARACTERS, "characters", 0);
            checkPrintable(text);
            return new YamlValue(new Composer(settings, new LimitedParser(settings, untabbed(text), listener))
                    .getSingleNode()
                    .orElseThrow(() -> new InvalidWorldException(
                            1, "The world is empty. It needs a start, a goal and locations.")));
        } catch (MarkedYamlEngineException e) {
            throw explain(e, text);
        } catch (YamlEngineException e) {
            throw e.getCause() instanceof InvalidWorldException refusal
                    ? refusal
                    : new InvalidWorldException("This is not valid YAML: " + e.getMessage());
        }
    }

    /** Adds a note about curly quotes to an error, if a value on its line starts with one. */
    static InvalidWorldException explainCurlyQuotes(InvalidWorldException e, String text) {
        return e.line() > 0 && text.lines().skip(e.line() - 1).limit(1).anyMatch(CURLY_START.asPredicate())
                ? new InvalidWorldException(
                        e.line(),
                        e.getMessage() + " This line has curly quotes, which YAML reads as ordinary letters. Replace"
                                + " them with straight quotes (\"), and turn off smart quotes in your editor.")
                : e;
    }

    private static void checkPrintable(String text) throws InvalidWorldException {
        if (!StreamReader.isPrintable(text)) {
            int goodLines =
                    (int) text.lines().takeWhile(StreamReader::isPrintable).count();
            throw new InvalidWorldException(
                    goodLines + 1, "This line contains an invisible control character. Retype it.");
        }
    }

    /**
     * Replaces tabs with spaces. YAML forbids indenting with tabs, but it is unambiguous unless other lines use spaces.
     */
    static String untabbed(String text) {
        if (text.indexOf('\t') < 0 || text.lines().noneMatch(line -> line.startsWith(" ") && !isIgnored(line))) {
            return text.replace('\t', ' ');
        }
        StringBuilder untabbed = new StringBuilder(text.length());
        text.lines()
                .map(line -> isIndentedByTab(line) ? line : line.replace('\t', ' '))
                .forEachOrdered(line -> untabbed.append(line).append('\n'));
        return untabbed.toString();
    }

    private static boolean isIndentedByTab(String line) {
        return TAB_IN_INDENT.matcher(line).lookingAt() && !isIgnored(line);
    }

    private static boolean isIgnored(String line) {
        return line.isBlank() || line.stripLeading().startsWith("#");
    }

    private static InvalidWorldException explain(MarkedYamlEngineException e, String text) {
        int found = Math.min(
                LimitedParser.line(e.getProblemMark()), (int) text.lines().count());
        int begun = LimitedParser.line(e.getContextMark());
        String context = String.valueOf(e.getContext());
        String problem = String.valueOf(e.getProblem());
        if (found > 0 && text.lines().skip(found - 1).limit(1).anyMatch(YamlDocument::isIndentedByTab)) {
            return new InvalidWorldException(found, "This line is indented with a tab. Use spaces, as other lines do.");
        }
        if (problem.contains("mapping values are not allowed")) {
            return new InvalidWorldException(
                    found,
                    "There is a colon where none can be. If it is part of a text, put the text in quotes;"
                            + " otherwise check the indentation and the colon of this line and the one above.");
        }
        if (context.contains("simple key")) {
            return new InvalidWorldException(begun, "Expected \"key: value\". Add the colon and a space after it.");
        }
        if (context.contains("quoted scalar")) {
            return new InvalidWorldException(begun, "The quotation that starts here is not closed. Close it.");
        }
        if (context.contains("flow mapping") || context.contains("flow sequence")) {
            return new InvalidWorldException(
                    begun,
                    "The bracket that opens here is not closed as expected. Close it, put commas between its"
                            + " entries, and put quotes around any text that contains a comma, a colon or a #.");
        }
        return new InvalidWorldException(
                found,
                "This is not valid YAML (" + problem.strip() + "). Check the indentation, and put quotes around the"
                        + " whole of a text that starts with punctuation or contains a #.");
    }
}
