package dev.parlour.launcher.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.Dice;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a sample in a few places. It knows no format: its words and lines come from the sample itself. */
final class Mutator {
    private static final Pattern BYTE = Pattern.compile("(?s).");
    private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]+)?");
    private static final Pattern WORD = Pattern.compile("[\\w-]+");
    private static final Pattern PHRASE = Pattern.compile("[^\\n:=\",<>\\[\\]{}]+");
    private static final Pattern LINE = Pattern.compile("[^\\n]*\\n|[^\\n]+");
    private static final List<Pattern> PIECES = List.of(BYTE, WORD, WORD, PHRASE, LINE, LINE);

    private static final List<String> NUMBERS = List.of(("0 1 2 3 -1 -0 +7 007 0.5 1,5 1e-7 1e-400 1e3 1e12 1e400 NaN"
                    + " Infinity 64 65 255 2000 9999 65536 1000000 999999999 2147483647 2147483648 -2147483648"
                    + " 9223372036854775807 -9223372036854775808 99999999999999999999 \u0663")
            .split(" "));
    private static final List<String> ODDITIES = List.of(("|\n|\r|\t| |\0|\u001b[2J|\u0085|\u00a0|\u2028|\u3000|\ufeff"
                    + "|\ufffe|\u0130|\u0131|\u00df|e\u0301|\ud83d\udc2d|\"|'|\\|\\u12|\\ud800|%|%s|%00|$1|(|*|/|..|-|--"
                    + "|---|#|:|: |,|=|?|[|]|[]|{|}|{}|<|>|<a>|&|&#0;|&a |*a|!!set |<<: |~|true|null")
            .split("\\|"));

    private final Dice dice;

    Mutator(Dice dice) {
        this.dice = dice;
    }

    String mutate(String sample) {
        return new String(mutate(sample.getBytes(UTF_8)), UTF_8);
    }

    byte[] mutate(byte[] sample) {
        // In this charset every byte is one character, so binary data can be edited as text.
        String bytes = new String(sample, ISO_8859_1);
        do {
            bytes = once(bytes);
        } while (dice.nextInt(2) == 0);
        return bytes.getBytes(ISO_8859_1);
    }

    private String once(String bytes) {
        Pattern kind = dice.pick(PIECES);
        Piece piece = piece(bytes, kind);
        return switch (dice.nextInt(12)) {
            case 0 -> piece.replacedBy("");
            case 1, 2 -> piece.replacedBy(piece(bytes, kind).text());
            case 3 -> piece.replacedBy(piece(bytes, kind).text() + piece.text());
            case 4 -> piece.replacedBy(piece.text().repeat(timesToRepeat(piece)));
            case 5 -> piece.replacedBy(oneOf(ODDITIES));
            case 6 -> piece.replacedBy(oneOf(ODDITIES) + piece.text());
            case 7 -> piece(bytes, BYTE).replacedBy(Character.toString(dice.nextInt(256)));
            case 8 -> dice.nextInt(3) == 0 ? bytes.substring(0, piece.start()) : piece.replacedBy(oneOf(NUMBERS));
            case 9 -> piece(bytes, NUMBER).replacedBy(Integer.toString(dice.nextInt(200)));
            default -> piece(bytes, NUMBER).replacedBy(oneOf(NUMBERS));
        };
    }

    /** Now and then enough to overflow the stack of whatever recurses. */
    private int timesToRepeat(Piece piece) {
        return dice.nextInt(8) == 0 ? 1 + 9000 / (1 + piece.text().length()) : 2;
    }

    private String oneOf(List<String> texts) {
        return new String(dice.pick(texts).getBytes(UTF_8), ISO_8859_1);
    }

    private Piece piece(String bytes, Pattern kind) {
        List<MatchResult> all = kind.matcher(bytes).results().toList();
        if (all.isEmpty()) {
            return new Piece(bytes, bytes.length(), bytes.length());
        }
        MatchResult one = dice.pick(all);
        return new Piece(bytes, one.start(), one.end());
    }

    private record Piece(String whole, int start, int end) {
        String text() {
            return whole.substring(start, end);
        }

        String replacedBy(String other) {
            return whole.substring(0, start) + other + whole.substring(end);
        }
    }
}
