package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.ActionRules;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Nouns;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the commands on a line, such as "x ledger. n" or "take ticket and go north". */
public final class LineSplitter {
    private static final Pattern BREAK = Pattern.compile("(?i)([.;!] (?:then )?|,? (?:and )?then )|,? and |, ");
    private static final Pattern REPORTED_SPEECH = Pattern.compile("(?i)^(tell|ask) .* (to|that) |\"");

    private LineSplitter() {}

    /** Returns the commands, which are mostly one. A list of directions is one, and no name or word is cut in two. */
    public static List<String> split(AdventurePlay play, String line) {
        List<MatchResult> breaks = BREAK.matcher(line).results().toList();
        if (breaks.isEmpty()
                || !MovementParser.route(line.replaceFirst("(?i)^(go|walk|run|head) ", ""))
                        .isEmpty()) {
            return List.of(line);
        }
        List<String> names =
                names(play).filter(name -> BREAK.matcher(name).find()).toList();
        List<String> commands = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < breaks.size(); i++) {
            MatchResult gap = breaks.get(i);
            String before = line.substring(start, gap.start());
            String after = line.substring(
                    gap.end(), i + 1 < breaks.size() ? breaks.get(i + 1).start() : line.length());
            boolean ends = gap.group(1) != null
                    || (startsCommand(play, after)
                            && !REPORTED_SPEECH.matcher(before).find());
            if (ends && names.stream().noneMatch(name -> covers(line, name, gap.start()))) {
                commands.add(before);
                start = gap.end();
            }
        }
        commands.add(line.substring(start));
        commands.removeIf(String::isBlank);
        return commands.isEmpty() ? List.of(line) : commands;
    }

    private static boolean startsCommand(AdventurePlay play, String words) {
        return Interpreter.knowsVerb(play, words)
                && new NounResolver(play).thingsCalled(words).isEmpty();
    }

    private static boolean covers(String line, String name, int position) {
        return IntStream.rangeClosed(position - name.length() + 1, position)
                .anyMatch(start -> line.regionMatches(true, start, name, 0, name.length()));
    }

    private static Stream<String> names(AdventurePlay play) {
        return Stream.of(
                        Stream.concat(play.thingsInReach().stream(), new NounResolver(play).places().stream())
                                .flatMap(one -> Stream.of(one.name(), Nouns.ID_PREFIX + one.id())),
                        play.thingsInReach().stream()
                                .flatMap(thing -> thing.topics().stream())
                                .flatMap(topic -> topic.names().stream()),
                        play.world().actions().keySet().stream().map(id -> Nouns.ID_PREFIX + id),
                        new ActionRules(play).verbs().stream(),
                        play.exitRules().wordsLearnt().stream())
                .flatMap(some -> some);
    }
}
