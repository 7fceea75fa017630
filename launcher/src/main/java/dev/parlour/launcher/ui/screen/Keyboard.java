package dev.parlour.launcher.ui.screen;

import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.launcher.system.Printable;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.utils.NonBlockingReader;

/** Parses a terminal's input into events. An unknown escape sequence is discarded whole. */
final class Keyboard {
    // The buttons in xterm's mouse reports.
    static final int LEFT = 0;
    static final int RIGHT = 2;
    static final int RELEASE = 3;
    static final int MOTION = 32;
    static final int IGNORED = -1;

    private static final String SEQUENCE = "sequence";
    private static final String CHARACTER = "character";
    private static final int SEQUENCE_MILLIS = 40;
    private static final int LONGEST_SEQUENCE = 32;
    private static final String PASTE_START = "200~";
    private static final String PASTE_END = "\033[201~";
    private static final int PASTE_MILLIS = 5000;
    private static final int LONGEST_PASTE = 4 * Playthrough.LONGEST_LINE;
    private static final int HOVER = 35;
    private static final int WHEEL_LINES = 3;
    private static final Pattern MOUSE = Pattern.compile("<(\\d{1,3});(\\d{1,5});(\\d{1,5})([Mm])");

    private final KeyMap<String> names = new KeyMap<>();
    private final NonBlockingReader in;
    private final BindingReader bindings;
    private final IntUnaryOperator buttons;

    /** Takes a function that gives xterm's number for each button in a three-character mouse report. */
    Keyboard(NonBlockingReader in, IntUnaryOperator buttons) {
        this.buttons = buttons;
        this.in = in;
        this.bindings = new BindingReader(in);
        for (char letter = 'a'; letter <= 'z'; letter++) {
            names.bind("ctrl-" + letter, KeyMap.ctrl(letter));
        }
        names.bind("enter", "\r", "\n");
        names.bind("tab", "\t");
        names.bind("backspace", "\b", KeyMap.del());
        names.bind("escape", KeyMap.esc());
        // Only the start is bound, because JLine would type the rest of a sequence that it doesn't know.
        names.bind(SEQUENCE, "\033[", "\033O");
        names.setNomatch(CHARACTER);
        names.setUnicode(CHARACTER);
        names.setAmbiguousTimeout(SEQUENCE_MILLIS);
    }

    /** Waits for the next event. */
    InputEvent read() throws IOException {
        String name = bindings.readBinding(names);
        if (name == null) {
            return InputEvent.Signal.HANG_UP;
        }
        return switch (name) {
            case SEQUENCE -> restOfSequence();
            case CHARACTER -> character(bindings.getLastBinding());
            default -> new InputEvent.Key(name);
        };
    }

    private static InputEvent character(String text) {
        // JLine finds no binding for an Esc that is followed at once by a character outside ASCII.
        if (text.equals(KeyMap.esc())) {
            return new InputEvent.Key("escape");
        }
        return Character.isISOControl(text.charAt(0)) ? InputEvent.Signal.WAKE : new InputEvent.Key(text);
    }

    private InputEvent restOfSequence() throws IOException {
        StringBuilder sequence = new StringBuilder();
        int c;
        do {
            c = in.read(SEQUENCE_MILLIS);
            sequence.append((char) c);
        } while (c >= 0 && (c < '@' || c == '[') && sequence.length() < LONGEST_SEQUENCE);
        if (sequence.toString().equals("M")) {
            // Without SGR mouse reports, a terminal sends three characters, each offset by 32.
            int button = buttons.applyAsInt(in.read(SEQUENCE_MILLIS) - ' ');
            return mouse(button, in.read(SEQUENCE_MILLIS) - ' ', in.read(SEQUENCE_MILLIS) - ' ');
        }
        return sequence.toString().equals(PASTE_START) ? restOfPaste() : named(sequence.toString());
    }

    /**
     * Reads a bracketed paste up to its end marker or a timeout. A huge paste is truncated, but stays over the line
     * limit.
     */
    private InputEvent restOfPaste() throws IOException {
        StringBuilder text = new StringBuilder();
        int matched = 0;
        while (matched < PASTE_END.length()) {
            int c = in.read(PASTE_MILLIS);
            if (c < 0) {
                break;
            }
            if (c != PASTE_END.charAt(matched)) {
                text.append(PASTE_END, 0, matched);
                matched = 0;
            }
            if (c == PASTE_END.charAt(matched)) {
                matched++;
            } else {
                text.append((char) c);
            }
            text.setLength(Math.min(text.length(), LONGEST_PASTE));
        }
        return new InputEvent.Paste(Printable.of(text.toString().lines().collect(Collectors.joining(" "))));
    }

    private static InputEvent named(String sequence) {
        Matcher mouse = MOUSE.matcher(sequence);
        if (mouse.matches()) {
            int button = Integer.parseInt(mouse.group(1));
            return mouse(
                    mouse.group(4).equals("M") ? button : button == LEFT ? RELEASE : IGNORED,
                    Integer.parseInt(mouse.group(2)),
                    Integer.parseInt(mouse.group(3)));
        }
        String name = switch (sequence.replaceFirst("^1;\\d+(?=[A-Z])|;\\d+", "")) {
            case "A" -> "up";
            case "B" -> "down";
            case "C" -> "right";
            case "D" -> "left";
            case "H", "1~", "7~" -> "home";
            case "F", "4~", "8~" -> "end";
            case "Z" -> "backtab";
            case "3~" -> "delete";
            case "5~" -> "pageup";
            case "6~" -> "pagedown";
            case "Q", "12~", "[B" -> "f2";
            default -> "";
        };
        boolean shifted = sequence.contains(";2") && !name.equals("backtab");
        return name.isEmpty() ? InputEvent.Signal.WAKE : new InputEvent.Key(shifted ? "shift-" + name : name);
    }

    private static InputEvent mouse(int button, int column, int row) {
        return switch (button) {
            case LEFT, RIGHT -> new InputEvent.Click(column - 1, row - 1, button == RIGHT);
            case MOTION, RELEASE -> new InputEvent.Drag(column - 1, row - 1, button == RELEASE);
            case HOVER -> new InputEvent.Hover(column - 1, row - 1);
            case 64 -> new InputEvent.Wheel(-WHEEL_LINES);
            case 65 -> new InputEvent.Wheel(WHEEL_LINES);
            default -> InputEvent.Signal.WAKE;
        };
    }
}
