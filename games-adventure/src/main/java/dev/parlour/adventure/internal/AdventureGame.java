package dev.parlour.adventure.internal;

import dev.parlour.adventure.internal.parser.LineRewriter;
import dev.parlour.adventure.internal.proof.WorldChecker;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.AdventureSnapshots;
import dev.parlour.adventure.internal.trizbort.TrizbortConverter;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.adventure.internal.yaml.YamlWarnings;
import dev.parlour.core.Conversion;
import dev.parlour.core.FallbackRewriter;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import dev.parlour.core.TitleReader;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The adventure engine, which plays any world file. It uses no randomness, so it ignores the seed. */
public final class AdventureGame implements Game<AdventurePlay>, FallbackRewriter<AdventurePlay>, TitleReader {
    static final String ID = "adventure";

    /** A title on one line: in YAML in double quotes, single quotes or none, or in a Trizbort map. */
    private static final Pattern TITLE = Pattern.compile(
            "(?m)^title: +(?:\"([^\"\\\\\\n]*)\"|'([^'\\n]*)'|([^\\s\"'>|&*!#].*?))(?: +#.*| *)$|<title>([^<&]*)</title>");

    private record ParsedWorld(String text, WorldDefinition world, List<Finding> warnings, int goalLine) {}

    /** The host starts a world and then checks it, so caching the last one saves parsing it twice. */
    private volatile SoftReference<ParsedWorld> lastParsed = new SoftReference<>(null);

    @Override
    public Optional<String> title(String head) {
        return TITLE.matcher(head)
                .results()
                .limit(1)
                .flatMap(found -> IntStream.rangeClosed(1, found.groupCount()).mapToObj(found::group))
                .filter(Objects::nonNull)
                .findFirst();
    }

    @Override
    public GameInfo info() {
        return GameInfo.of(ID, "Adventure", "Explore a story, pick up what you find, and get past its locks.")
                .withRulesVersion(2)
                .withExtensions("yaml", "yml", "trizbort")
                .withCover("dev/parlour/adventure/cover.svg");
    }

    @Override
    public Conversion convert(String fileName, String text) throws InvalidWorldException {
        return TrizbortConverter.convert(fileName, text);
    }

    @Override
    public AdventurePlay start(String worldText, long seed) throws InvalidWorldException {
        return AdventurePlay.begin(parse(worldText).world());
    }

    @Override
    public List<Finding> check(String worldText) {
        try {
            ParsedWorld parsed = parse(worldText);
            List<Finding> findings = new ArrayList<>(parsed.warnings());
            for (Finding finding : WorldChecker.check(parsed.world())) {
                findings.add(
                        finding.severity() == Finding.Severity.ERROR ? finding.atLine(parsed.goalLine()) : finding);
            }
            return findings;
        } catch (InvalidWorldException e) {
            return List.of(Finding.error(String.valueOf(e.getMessage())).atLine(e.line()));
        }
    }

    @Override
    public String rewrite(AdventurePlay play, String line) {
        return LineRewriter.rewrite(play, line);
    }

    @Override
    public String fallback(AdventurePlay play, String line) {
        return LineRewriter.fallback(play, line);
    }

    @Override
    public Optional<Snapshots<AdventurePlay>> snapshots() {
        return Optional.of(new AdventureSnapshots());
    }

    private ParsedWorld parse(String text) throws InvalidWorldException {
        ParsedWorld parsed = lastParsed.get();
        if (parsed == null || !parsed.text().equals(text)) {
            YamlWarnings warnings = new YamlWarnings(text);
            WorldDefinition world = WorldReader.read(text, warnings);
            parsed = new ParsedWorld(text, world, warnings.warnings(), warnings.goalLine());
            lastParsed = new SoftReference<>(parsed);
        }
        return parsed;
    }
}
