package dev.parlour.launcher.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.internal.history.Checkpoint;
import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.core.internal.history.Recording;
import dev.parlour.launcher.system.Failure;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads one save file, and never changes it. */
public final class SaveReader {
    private static final int MAX_MEGABYTES = 200;
    private static final int MAX_ENTRIES = 10_000_000;

    private final Path file;
    private final Map<String, String> header = new HashMap<>();
    private final List<JournalEntry> journal = new ArrayList<>();
    private final List<Checkpoint> snapshots = new ArrayList<>();
    private Optional<String> viewHash = Optional.empty();
    private PlayNotes notes = PlayNotes.NONE;
    private List<String> recent = List.of();
    private int format;
    private String checksum = SaveLine.FIRST_CHECKSUM;
    private int lineNumber = 1;

    private SaveReader(Path file) {
        this.file = file;
    }

    public static Save read(Path file) throws Failure {
        SaveReader reader = new SaveReader(file);
        try {
            if (Files.size(file) > (long) MAX_MEGABYTES << 20) {
                throw reader.refusal("is larger than the limit of " + MAX_MEGABYTES + " MB.");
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

    private Save parse(byte[] bytes) throws Failure {
        checkLineCount(bytes);
        Iterator<String> lines = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), UTF_8))
                .lines()
                .iterator();
        boolean endsInMidLine = bytes.length > 0 && bytes[bytes.length - 1] != '\n' && bytes[bytes.length - 1] != '\r';
        boolean wasTorn = false;
        for (; lines.hasNext(); lineNumber++) {
            String text = lines.next();
            boolean mayBeTorn = endsInMidLine && !lines.hasNext();
            if (lineNumber == 1 && !mayBeTorn) {
                checkFormat(text.replace("\uFEFF", "").stripTrailing());
            } else if (!text.isBlank() && !applyIfValid(text)) {
                if (!mayBeTorn) {
                    throw damaged();
                }
                wasTorn = true;
            }
        }
        if (!header.containsKey("world")) {
            throw refusal("is cut off before its first command. Use a backup if you have one.");
        }
        PlayIdentity identity = PlayIdentity.read(header);
        Recording recording = new Recording(
                required("world"),
                identity.seed(),
                Integer.parseInt(required("rules")),
                Optional.ofNullable(header.get("base")),
                Collections.unmodifiableList(journal),
                List.copyOf(snapshots),
                viewHash);
        return new Save(format, identity, recording, notes.withRecent(recent), wasTorn);
    }

    /** Counting lines is much faster than parsing them, so a file with too many is rejected at once. */
    private void checkLineCount(byte[] bytes) throws Failure {
        int lines = 0;
        for (byte one : bytes) {
            lines += one == '\n' ? 1 : 0;
        }
        if (lines > MAX_ENTRIES) {
            throw refusal("has more than the limit of " + MAX_ENTRIES + " lines.");
        }
    }

    private void checkFormat(String first) throws Failure {
        if (!first.matches(SaveWriter.MAGIC + "[1-9][0-9]{0,8}")) {
            throw refusal("is not a Parlour save in UTF-8, or its first line is damaged.");
        }
        format = Integer.parseInt(first.substring(SaveWriter.MAGIC.length()));
        if (format > SaveWriter.FORMAT) {
            throw refusal("is in format " + format + ", and this Parlour reads up to format " + SaveWriter.FORMAT
                    + ". Open it with a newer Parlour.");
        }
    }

    /** An editor may have added trailing spaces. The checksum shows whether they are part of the value. */
    private boolean applyIfValid(String text) throws Failure {
        Optional<SaveLine> line =
                SaveLine.checked(text, checksum).or(() -> SaveLine.checked(text.stripTrailing(), checksum));
        if (line.isPresent()) {
            apply(line.get());
            checksum = text.substring(0, SaveLine.CHECKSUM_LENGTH);
        }
        return line.isPresent();
    }

    private void apply(SaveLine line) throws Failure {
        String value = line.value();
        switch (line.word()) {
            case "game",
                    "title",
                    "world-id",
                    "world-title",
                    "world-file",
                    "play",
                    "seed",
                    "players",
                    "fixed",
                    "options",
                    "rules",
                    "base",
                    "world" -> header.put(line.word(), value);
            case "move" -> add(new JournalEntry(JournalEntry.Kind.MOVE, value), 1);
            case "note" -> add(new JournalEntry(JournalEntry.Kind.NOTE, value), 1);
            case "computer" -> add(new JournalEntry(JournalEntry.Kind.COMPUTER, value), 1);
            case "restart" -> add(JournalEntry.RESTART, 1);
            case "tick" -> {
                String[] parts = value.split(" ", 2);
                add(new JournalEntry(JournalEntry.Kind.TICK, parts[1]), Integer.parseInt(parts[0]));
            }
            case "back" -> {
                journal.subList(Integer.parseInt(value), journal.size()).clear();
                snapshots.removeIf(taken -> taken.position() > journal.size());
                viewHash = Optional.empty();
            }
            case "snapshot" -> snapshots.add(new Checkpoint(journal.size(), value));
            case LastSeen.RECENT -> recent = value.lines().toList();
            case LastSeen.WORD -> {
                LastSeen seen = LastSeen.read(value, Instant.EPOCH);
                viewHash = seen.viewHash();
                notes = seen.notes();
            }
            default -> throw damaged();
        }
    }

    private void add(JournalEntry entry, int times) throws Failure {
        if (times > MAX_ENTRIES - journal.size()) {
            throw refusal("has more than the limit of " + MAX_ENTRIES + " commands.");
        }
        journal.addAll(Collections.nCopies(times, entry));
        viewHash = Optional.empty();
    }

    private String required(String word) throws Failure {
        return Optional.ofNullable(header.get(word)).orElseThrow(() -> refusal("has no \"" + word + "\" line."));
    }

    private Failure damaged() {
        return refusal("is damaged at line " + lineNumber
                + ". Use a backup, or make a copy and delete that line"
                + " and all later ones to recover the earlier moves.");
    }

    private Failure refusal(String what) {
        return new Failure("The save " + file + " " + what + " It has been left as it is.");
    }
}
