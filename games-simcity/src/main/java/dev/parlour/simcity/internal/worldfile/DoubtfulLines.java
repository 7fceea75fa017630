package dev.parlour.simcity.internal.worldfile;

import static dev.parlour.simcity.internal.play.Arguments.quote;

import dev.parlour.core.Finding;
import dev.parlour.core.Input;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.ItemSyntax;
import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.SolidSize;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Warns about ambiguous lines. Saves replay these lines, so the way that they are parsed must not change. */
final class DoubtfulLines {
    private static final Pattern DOTTED = Pattern.compile("[+-]?[1-9][0-9]{0,2}\\.[0-9]{3}");
    /** A non-breaking space is an ordinary one once the file is read, so any space may be a thousands separator. */
    private static final Pattern SPACED = Pattern.compile("(?<= )[1-9][0-9]{0,2} [0-9]{3}(?![0-9])");

    private static final Pattern SEPARATED =
            Pattern.compile("[0-9][.,'\u2019_][0-9]{3}(?![0-9])| [1-9] [0-9]{3}(?![0-9])|[0-9] 0[0-9]{2}");
    private static final Set<String> WITH_TEXT = Set.of("story", "street", "credit");
    private static final Set<String> WITH_ONE_NUMBER = Set.of("town", "goal", "deadline", "patience", "tick");
    private static final Set<String> WITH_PLACE_OR_AREA = Set.of("home", "shop", "factory", "park", "bulldoze");
    private static final Pattern BEFORE_COMMENT = Pattern.compile("(?:[.!?]\\s|\\s\\s|\\t)$");
    private static final Pattern COMMENT = Pattern.compile("#++(?:$|\\s++(?![0-9]))");

    private final SolidSize space;

    DoubtfulLines(SolidSize space) {
        this.space = space;
    }

    /** Returns what to add to the error of a line that could not be read, which may be nothing. */
    static String separatorAdvice(Input input) {
        String line = input.toString();
        boolean isSeparated = SEPARATED.matcher(line).find()
                || (WITH_ONE_NUMBER.contains(input.name())
                        && SPACED.matcher(line).find());
        return isSeparated ? " (Write thousands with no space or separator, as in 1200.)" : "";
    }

    Stream<Finding> warnings(WorldLine line) {
        Input input = line.input();
        Stream<String> doubts = WITH_TEXT.contains(input.name())
                ? cutText(line, input).stream()
                : Stream.concat(dottedNumber(input).stream(), spacedNumber(input).stream());
        return doubts.map(doubt -> Finding.warning(doubt).atLine(line.number()));
    }

    private static Optional<String> cutText(WorldLine line, Input input) {
        boolean isSetApart = BEFORE_COMMENT.matcher(line.command()).find()
                && COMMENT.matcher(line.comment()).lookingAt();
        return line.comment().isEmpty() || isSetApart
                ? Optional.empty()
                : Optional.of("The " + input.name() + " is read as " + quote(input.rest()) + ", because "
                        + quote(line.comment().strip())
                        + " is a comment. To keep it, start the line with \"" + input.name()
                        + ":\", with the colon. If it is a"
                        + " comment, put two spaces before the # and one after it.");
    }

    private Optional<String> dottedNumber(Input input) {
        for (String argument : input.arguments()) {
            String word = Arguments.withoutComma(argument);
            if (!DOTTED.matcher(word).matches()) {
                continue;
            }
            String thousands = word.replace(".", "");
            if (word.endsWith(".000") || input.name().equals("space") || isLength(thousands)) {
                String read = new BigDecimal(word).stripTrailingZeros().toPlainString();
                return Optional.of(
                        quote(word) + " is read as " + read + ", because a dot is a decimal point. Write " + thousands
                                + " if you mean thousands, or else " + (word.endsWith("0") ? read : word + "0") + ".");
            }
        }
        return Optional.empty();
    }

    /**
     * Warns about two adjacent numbers if the second is padded with zeros, or if the line also makes sense with them
     * joined.
     */
    private Optional<String> spacedNumber(Input input) {
        String line = input.toString();
        List<MatchResult> pairs = new ArrayList<>();
        Matcher spaced = SPACED.matcher(line);
        for (int from = 0; spaced.find(from); ) {
            boolean isCandidate = isPadded(spaced) || isLength(joined(spaced));
            if (isCandidate) {
                pairs.add(spaced.toMatchResult());
            }
            from = isCandidate ? spaced.end() : spaced.start() + 1;
        }
        return pairs.stream()
                .filter(pair ->
                        isPadded(pair) || makesSense(join(line, List.of(pair))) || makesSense(join(line, pairs)))
                .findFirst()
                .map(pair -> quote(pair.group()) + " is read as two numbers. Write " + joined(pair)
                        + " if it is one, or else " + quote(pair.group().replaceFirst(" 0{0,2}", ", ")) + ".");
    }

    private boolean makesSense(Input input) {
        if (!input.name().equals("add")) {
            return WITH_PLACE_OR_AREA.contains(input.name())
                    && input.arguments().size() == 2;
        }
        try {
            Item item = ItemSyntax.read(new Arguments(input.arguments(), ""));
            return item.getPosition().x() + item.getSize().width() <= space.width()
                    && item.getPosition().y() + item.getSize().depth() <= space.depth()
                    && !(item.getSize() instanceof SolidSize solid && solid.height() > space.height());
        } catch (SyntaxException | RefusedException notAnItem) {
            return false;
        }
    }

    private boolean isLength(String digits) {
        return Math.abs(Long.parseLong(digits)) <= Math.max(space.height(), Math.max(space.width(), space.depth()));
    }

    private static boolean isPadded(MatchResult pair) {
        return pair.group().contains(" 0");
    }

    private static String joined(MatchResult pair) {
        return pair.group().replace(" ", "");
    }

    private static Input join(String line, List<MatchResult> pairs) {
        StringBuilder text = new StringBuilder(line);
        for (int i = pairs.size() - 1; i >= 0; i--) {
            text.deleteCharAt(line.indexOf(' ', pairs.get(i).start()));
        }
        return Input.of(text.toString());
    }
}
