package dev.parlour.launcher.ui.screen;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the screen tells a player about the keys. */
final class Hints {
    private static final List<String> ARROWS = List.of("up", "down", "left", "right");

    private Hints() {}

    /** Returns the host's single keys that the game has left free, with the lines that they send. */
    static Map<String, String> freeKeys(ScreenModel picture) {
        Map<String, String> keys = new LinkedHashMap<>();
        keys.put("?", "help");
        keys.put("q", "quit");
        if (picture.hostOwnsUndo()) {
            keys.put("u", "undo");
            keys.put("r", "redo");
        }
        keys.keySet().removeAll(picture.keys().keySet());
        return keys;
    }

    static String clockKey(ScreenModel picture) {
        return picture.keys().containsKey("space") ? "ctrl-t" : "space";
    }

    /** Returns the hints of the status line, those that matter most first. */
    static List<String> status(Controls controls) {
        ScreenModel picture = controls.picture();
        if (controls.isReading()) {
            return List.of("Esc back to the game", "Up/Down scroll", "PgUp/PgDn page");
        }
        if (controls.isTyping() && (picture.takesKeys() || !controls.line.isEmpty())) {
            return List.of("Enter send", "Tab complete", "Up/Down history", "Esc cancel");
        }
        List<String> hints = new ArrayList<>();
        if (picture.isOver()) {
            hints.add("1-" + picture.choices().size() + (picture.takesKeys() ? " choose" : " and Enter choose"));
        }
        if (picture.hasClock()) {
            hints.add(label(clockKey(picture)) + (controls.clock.isRunning() ? " pause" : " run"));
        }
        if (picture.takesKeys()) {
            if (picture.keys().keySet().containsAll(ARROWS) && !picture.isOver()) {
                hints.add("Arrows move");
            }
            hints.add(": command");
            freeKeys(picture).forEach((key, line) -> hints.add(key + " " + line));
            picture.keys().forEach((key, line) -> {
                boolean repeatsArrow = ARROWS.stream()
                        .anyMatch(arrow -> line.equals(picture.keys().get(arrow)));
                if (!picture.isOver() && !(repeatsArrow && hints.contains("Arrows move"))) {
                    hints.add(label(key) + " " + line);
                }
            });
        } else {
            hints.addAll(List.of("? help", "Ctrl-D quit"));
            if (picture.hints().isEmpty()) {
                hints.addAll(List.of("Tab complete", "Up history", "PgUp scroll"));
            } else {
                hints.addAll(List.of("Ctrl-P history", "Ctrl-O transcript"));
            }
        }
        return hints;
    }

    /** Returns what follows the game's own help. */
    static String help(ScreenModel picture) {
        List<String> rows = new ArrayList<>(List.of("Keys"));
        Map<String, String> byLine = new LinkedHashMap<>();
        picture.keys().forEach((key, line) -> byLine.merge(line, label(key), (one, other) -> one + ", " + other));
        byLine.forEach((line, keys) -> rows.add(row(keys, line)));
        if (picture.takesKeys()) {
            freeKeys(picture).forEach((key, line) -> rows.add(row(key, line)));
            rows.add(row(":", "Type a command"));
        }
        if (picture.hasClock()) {
            rows.add(row(label(clockKey(picture)), "Run or pause the clock"));
        }
        rows.add(row("Tab", "Complete a command"));
        rows.add(row("Ctrl-P, Ctrl-N", "Go through earlier commands"));
        rows.add(row("Ctrl-O", "Give the transcript the whole screen"));
        rows.add(row("Ctrl-D, Ctrl-C", "Leave the game, or leave Parlour"));
        if (new ChoiceBar(picture.choices(), picture.size()).isCut()) {
            rows.add("\nChoices");
            for (int i = 0; i < picture.choices().size(); i++) {
                rows.add("  " + (i + 1) + " " + picture.choices().get(i).label());
            }
        }
        return String.join("\n", rows);
    }

    private static String row(String keys, String meaning) {
        return "  " + Strings.padEnd(keys, 14, ' ') + "  " + meaning;
    }

    private static String label(String key) {
        if (key.equals("ctrl-t")) {
            return "Ctrl-T";
        }
        return key.codePointCount(0, key.length()) > 1 ? Character.toUpperCase(key.charAt(0)) + key.substring(1) : key;
    }
}
