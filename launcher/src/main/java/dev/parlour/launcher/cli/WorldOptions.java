package dev.parlour.launcher.cli;

import dev.parlour.launcher.menu.PlayFlags;
import dev.parlour.launcher.system.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The {@code --set} option, for each subcommand that takes it. */
final class WorldOptions {
    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Set one of the world's options; may be repeated")
    private List<String> settings = new ArrayList<>();

    /** Returns the values by name. If a name is repeated, the last value is used. */
    Map<String, String> values() throws Failure {
        return PlayFlags.settings(settings);
    }
}
