package dev.parlour.launcher.cli;

import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.system.Failure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The {@code --set} option, for each subcommand that takes it. */
final class WorldOptions {
    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Set one of the world's options; may be repeated")
    private List<String> settings = new ArrayList<>();

    /** Returns the values by name. Of two for one name, the later counts. */
    Map<String, String> values() throws Failure {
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
}
