package dev.parlour.launcher.ui.screen;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.NonBlockingReader;

/** Turns a terminal's characters into events. A sequence that it doesn't know is swallowed whole, never typed. */
final class Keyboard {
    private static final int ESCAPE = 27;
    private static final int SEQUENCE_MILLIS = 40;
    private static final int LONGEST_SEQUENCE = 32;
    private static final int WHEEL_LINES = 3;
    private static final Pattern MOUSE = Pattern.compile("<(\\d{1,3});(\\d{1,5});(\\d{1,5})M");

    private final NonBlockingReader in;

    Keyboard(NonBlockingReader in) {
        this.in = in;
    }

    /** Waits for the next event. */
    Event read() throws IOException {
        int c = in.read();
        return switch (c) {
            case NonBlockingReader.EOF -> Event.Signal.HANG_UP;
            case NonBlockingReader.READ_EXPIRED -> Event.Signal.WAKE;
            case ESCAPE -> escaped();
            case '\r', '\n' -> new Event.Key("enter");
            case '\t' -> new Event.Key("tab");
            case '\b', 127 -> new Event.Key("backspace");
            default -> character((char) c);
        };
    }

    private Event character(char c) throws IOException {
        if (Character.isISOControl(c)) {
            return c < ESCAPE ? new Event.Key("ctrl-" + (char) ('a' + c - 1)) : Event.Signal.WAKE;
        }
        return new Event.Key(Character.isHighSurrogate(c) ? "" + c + (char) in.read() : String.valueOf(c));
    }

    private Event escaped() throws IOException {
        int next = in.peek(SEQUENCE_MILLIS);
        if (next != '[' && next != 'O') {
            return new Event.Key("escape");
        }
        in.read();
        StringBuilder sequence = new StringBuilder();
        int c;
        do {
            c = in.read(SEQUENCE_MILLIS);
            sequence.append((char) c);
        } while (c >= 0 && (c < '@' || c == '[') && sequence.length() < LONGEST_SEQUENCE);
        if (sequence.toString().equals("M")) {
            // A terminal without the newer mouse reports sends three characters, each counted from the space.
            int button = in.read(SEQUENCE_MILLIS) - ' ';
            return mouse(button, in.read(SEQUENCE_MILLIS) - ' ', in.read(SEQUENCE_MILLIS) - ' ');
        }
        return named(sequence.toString());
    }

    private static Event named(String sequence) {
        Matcher mouse = MOUSE.matcher(sequence);
        if (mouse.matches()) {
            return mouse(
                    Integer.parseInt(mouse.group(1)),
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
            default -> "";
        };
        boolean shifted = sequence.contains(";2") && !name.equals("backtab");
        return name.isEmpty() ? Event.Signal.WAKE : new Event.Key(shifted ? "shift-" + name : name);
    }

    private static Event mouse(int button, int column, int row) {
        return switch (button) {
            case 0, 2 -> new Event.Click(column - 1, row - 1, button == 2);
            case 64 -> new Event.Wheel(-WHEEL_LINES);
            case 65 -> new Event.Wheel(WHEEL_LINES);
            default -> Event.Signal.WAKE;
        };
    }
}
