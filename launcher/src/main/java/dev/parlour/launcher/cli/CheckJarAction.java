package dev.parlour.launcher.cli;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.plugins.JarInspector;
import dev.parlour.launcher.plugins.JarReport;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Checks a plugin: how it is packaged, and then the conformance of each game that it adds or adds to. */
final class CheckJarAction implements Action {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

    private final Arguments arguments;
    private final JarInspector inspector;
    private final Streams streams;

    @Inject
    CheckJarAction(Arguments arguments, JarInspector inspector, Streams streams) {
        this.arguments = arguments;
        this.inspector = inspector;
        this.streams = streams;
    }

    @Override
    public int run() throws Failure {
        Path jar = ArgumentParser.path(arguments.operand(0));
        if (!Files.exists(jar)) {
            throw new Failure("The file " + jar + " was not found. Name the jar that the build made.");
        }
        JarReport inspection = inspector.inspect(jar);
        streams.println(inspection.summary());
        inspection.warnings().forEach(warning -> streams.println("warning: " + warning));
        inspection.problems().forEach(problem -> streams.println("error: " + problem));
        boolean passes = inspection.problems().isEmpty();
        for (GameEntry game : inspection.games()) {
            streams.flush();
            TimedCheck.Verdict verdict = TimedCheck.of(game, TIME_LIMIT);
            // The jar need not be installed, so the line that reproduces a failure names it.
            streams.println(verdict.text().replace(": parlour play ", ": parlour --plugins \"" + jar + "\" play "));
            passes &= verdict.passes();
        }
        if (!passes) {
            throw new Failure(jar + " fails the check.");
        }
        streams.println(jar + " passes the check.");
        return 0;
    }
}
