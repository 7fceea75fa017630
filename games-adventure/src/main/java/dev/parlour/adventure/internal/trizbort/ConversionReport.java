package dev.parlour.adventure.internal.trizbort;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lists the parts of a map that were not converted. A player sees it before the first room, so minor items share a
 * note.
 */
final class ConversionReport {
    private static final int MAX_WARNINGS = 500;
    private static final int MAX_NAMED = 8;

    /** A minor loss that may occur many times in a valid map. */
    enum Detail {
        SUBTITLE("Subtitles are left out"),
        REGION("Regions are left out"),
        COPY("Reference rooms are merged into the rooms that they stand for"),
        REMARK("The map's history and the names and descriptions of lines are left out"),
        DASHED("Dashed lines become ordinary passages"),
        DOOR("Doors that are not locked become open passages"),
        MARK("Marks that mean nothing here are left out"),
        CONTENTS("Objects inside others lie loose in their room");

        private final String lead;

        Detail(String lead) {
            this.lead = lead;
        }
    }

    private final List<Finding> warnings = new ArrayList<>();
    private final Map<Detail, Set<String>> details = new EnumMap<>(Detail.class);
    private int unlisted;

    static String quote(String text) {
        return '"' + text + '"';
    }

    void warn(int line, String message) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(Finding.warning(message).atLine(line));
        } else {
            unlisted++;
        }
    }

    void note(Detail detail, String which) {
        details.computeIfAbsent(detail, any -> new LinkedHashSet<>()).add(which);
    }

    /** Returns the warnings in the file's order, and then the notes. */
    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(warnings);
        findings.sort(Comparator.comparingInt(Finding::line));
        if (unlisted > 0) {
            findings.add(Finding.warning("And " + unlisted + " more. Fix those above to see them."));
        }
        details.forEach((detail, all) -> findings.add(Finding.note(detail.lead + ": "
                + all.stream().limit(MAX_NAMED).collect(joining(", "))
                + (all.size() > MAX_NAMED ? ", and " + (all.size() - MAX_NAMED) + " more." : "."))));
        return findings;
    }
}
