package dev.parlour.launcher.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.Status;
import dev.parlour.core.play.internal.Checkpoint;
import dev.parlour.core.play.internal.Entry;
import dev.parlour.core.play.internal.Recording;
import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads one save file, and never changes it. */
public final class SaveReader {
    private static final int MOST_MEGABYTES = 200;
    private static final int MOST_ENTRIES = 10_000_000;

    /** A save, and whether an unfinished last line had to be dropped from it. */
    public record Read(Save save, boolean wasTorn) {}

    private final Path file;
    private final Map<String, String> head = new HashMap<>();
    private final List<Entry> journal = new ArrayList<>();
    private Optional<Checkpoint> snapshot = Optional.empty();
    private Optional<String> viewHash = Optional.empty();
    private Status status = Status.PLAYING;
    private int lineNumber = 1;

    private SaveReader(Path file) {
        this.file = file;
    }

    public static Read read(Path file) throws Failure {
        SaveReader reader = new SaveReader(file);
        try {
            if (Files.size(file) > (long) MOST_MEGABYTES << 20) {
                throw reader.refusal("is larger than the limit of " + MOST_MEGABYTES + " MB.");
            }
            return reader.parse(Files.readAllBytes(file));
        } catch (IOException e) {
            throw reader.refusal("can't be read. " + Failure.reason(e));
        } catch (OutOfMemoryError e) {
            throw reader.refusal("needs more memory than Java was given.");
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw reader.damaged();
        }
    }

    private Read parse(byte[] bytes) throws Failure {
        String sum = Line.FIRST_SUM;
        int start = 0;
        for (int end = 0; end < bytes.length; end++) {
            if (bytes[end] != '\n') {
                continue;
            }
            // A copy that went through Windows may have gained carriage returns; a save has none of its own.
            int length = end - start - (end > start && bytes[end - 1] == '\r' ? 1 : 0);
            String text = new String(bytes, start, length, UTF_8);
            if (start == 0) {
                checkFormat(text.replace("\uFEFF", ""));
            } else if (!text.isEmpty()) {
                take(Line.checked(text, sum).orElseThrow(this::damaged));
                sum = text.substring(0, Line.SUM_LENGTH);
            }
            start = end + 1;
            lineNumber++;
        }
        if (!head.containsKey("world")) {
            throw refusal("is cut off before its first command. Use a backup if you have one.");
        }
        Recording recording = new Recording(
                required("world"),
                Long.parseLong(required("seed")),
                Integer.parseInt(required("rules")),
                Optional.ofNullable(head.get("base")),
                Collections.unmodifiableList(journal),
                snapshot,
                viewHash);
        return new Read(new Save(required("game"), required("title"), status, recording), start < bytes.length);
    }

    private void checkFormat(String first) throws Failure {
        if (!first.matches(SaveWriter.MAGIC + "[1-9][0-9]{0,8}")) {
            throw refusal("is not a Parlour save, or its first line is damaged.");
        }
        int format = Integer.parseInt(first.substring(SaveWriter.MAGIC.length()));
        if (format > SaveWriter.FORMAT) {
            throw refusal("is in format " + format + ", and this Parlour reads up to format " + SaveWriter.FORMAT
                    + ". Open it with a newer Parlour.");
        }
    }

    private void take(Line line) throws Failure {
        String value = line.value();
        switch (line.word()) {
            case "game", "title", "seed", "rules", "base", "world" -> head.put(line.word(), value);
            case "move" -> add(new Entry(Entry.Kind.MOVE, value), 1);
            case "note" -> add(new Entry(Entry.Kind.NOTE, value), 1);
            case "restart" -> add(Entry.RESTART, 1);
            case "tick" -> {
                String[] parts = value.split(" ", 2);
                add(new Entry(Entry.Kind.TICK, parts[1]), Integer.parseInt(parts[0]));
            }
            case "back" -> {
                journal.subList(Integer.parseInt(value), journal.size()).clear();
                snapshot = snapshot.filter(taken -> taken.position() <= journal.size());
                forgetSeen();
            }
            case "snapshot" -> snapshot = Optional.of(new Checkpoint(journal.size(), value));
            case "seen" -> {
                String[] parts = value.split(" ", 3);
                status = Status.valueOf(parts[0].toUpperCase(Locale.ROOT));
                viewHash = Optional.of(parts[2]).filter(hash -> !hash.equals("-"));
            }
            default -> throw damaged();
        }
    }

    private void add(Entry entry, int times) throws Failure {
        if (times > MOST_ENTRIES - journal.size()) {
            throw refusal("has more than the limit of " + MOST_ENTRIES + " commands.");
        }
        journal.addAll(Collections.nCopies(times, entry));
        forgetSeen();
    }

    private void forgetSeen() {
        status = Status.PLAYING;
        viewHash = Optional.empty();
    }

    private String required(String word) throws Failure {
        return Optional.ofNullable(head.get(word)).orElseThrow(() -> refusal("has no \"" + word + "\" line."));
    }

    private Failure damaged() {
        return refusal("is damaged at line " + lineNumber
                + ". Use a backup, or delete the lines from there on in a copy to get what came before.");
    }

    private Failure refusal(String what) {
        return new Failure("The save " + file + " " + what + " It has been left as it is.");
    }
}
