package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import java.util.List;

/**
 * The contents of one jar, and the problems in its packaging.
 *
 * @param source the jar's name in the catalog
 * @param games the games that it provides or extends, with their commands and worlds
 * @param summary a one-line description of the contents
 * @param problems errors that the author must fix
 * @param warnings mistakes that are harmless
 */
public record JarReport(
        String source, List<GameEntry> games, String summary, List<Problem> problems, List<Problem> warnings) {}
