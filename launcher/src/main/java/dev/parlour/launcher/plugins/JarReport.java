package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import java.util.List;

/**
 * What one jar holds, and what is wrong with its packaging.
 *
 * @param source the name by which its parts in the games refer to it
 * @param games those that it adds or adds to, complete with their commands and worlds
 * @param summary one line
 * @param problems what its author should fix
 * @param warnings what does no harm
 */
public record JarReport(
        String source, List<GameEntry> games, String summary, List<Problem> problems, List<Problem> warnings) {}
