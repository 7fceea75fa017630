package dev.parlour.launcher.menu;

import com.google.common.base.Splitter;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.worlds.WorldSource;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Reads {@code --set}, {@code --players}, {@code --seed} and {@code --daily} where they are typed into a menu. */
public final class PlayFlags {
    private static final Pattern WORD = Pattern.compile("(?:\\\\'|\"[^\"]*+\"|'[^']*+'|\\S)++");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'|\\\\(')");

    private PlayFlags() {}

    /** Returns the play that {@code parlour play} would start with these flags. */
    static PlayRequest request(String gameId, String world, String flags, long todaysSeed) throws Failure {
        List<String> settings = new ArrayList<>();
        List<String> players = new ArrayList<>();
        OptionalLong seed = OptionalLong.empty();
        boolean isDaily = false;
        Iterator<String> words = WORD.matcher(flags)
                .results()
                .map(word -> unquoted(word.group()))
                .iterator();
        while (words.hasNext()) {
            List<String> flag = Splitter.on('=').limit(2).splitToList(words.next());
            switch (flag.get(0).toLowerCase(Locale.ROOT)) {
                case "--set" -> settings.add(value(flag, words));
                case "--players" -> players.addAll(Splitter.on(',').splitToList(value(flag, words)));
                case "--seed" -> seed = seed(value(flag, words));
                case "--daily" -> {
                    if (flag.size() > 1) {
                        throw new Failure("--daily takes no value. For another day, use --seed.");
                    }
                    isDaily = true;
                }
                default ->
                    throw new Failure(
                            "The menu takes --set NAME=VALUE, --players LIST, --seed N and --daily after the world, not "
                                    + Suggestions.quote(flag.get(0)) + ".");
            }
        }
        if (isDaily && seed.isPresent()) {
            throw new Failure("--daily chooses the seed, so leave --seed out.");
        }
        return new PlayRequest.NewGame(
                gameId,
                WorldSource.named(world, settings(settings)),
                isDaily ? OptionalLong.of(todaysSeed) : seed,
                players);
    }

    /** Removes the quotes that a shell would. */
    static String unquoted(String word) {
        return QUOTED.matcher(word).replaceAll("$1$2$3");
    }

    /** Returns the values of {@code NAME=VALUE} settings by name. If a name is repeated, the last value counts. */
    public static Map<String, String> settings(List<String> settings) throws Failure {
        Map<String, String> values = new LinkedHashMap<>();
        for (String setting : settings) {
            int sign = setting.indexOf('=');
            if (sign < 1) {
                throw Failure.wrongUsage("--set takes NAME=VALUE, not " + Suggestions.quote(setting)
                        + ". \"parlour list\" shows each world's options.");
            }
            values.put(setting.substring(0, sign), setting.substring(sign + 1));
        }
        return values;
    }

    /** Returns a typed seed, or nothing if it is blank. */
    public static OptionalLong seed(String typed) throws Failure {
        try {
            return typed.isBlank() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(typed.strip()));
        } catch (NumberFormatException e) {
            throw new Failure("A seed is a whole number of up to 18 digits, not " + Suggestions.quote(typed) + ".");
        }
    }

    private static String value(List<String> flag, Iterator<String> words) throws Failure {
        String value = flag.size() > 1 ? flag.get(1) : words.hasNext() ? words.next() : "";
        if (value.isBlank()) {
            throw new Failure(flag.get(0) + " needs a value after it.");
        }
        return value;
    }
}
