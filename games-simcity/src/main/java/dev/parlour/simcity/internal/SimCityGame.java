package dev.parlour.simcity.internal;

import dev.parlour.core.Conversion;
import dev.parlour.core.FileChecker;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import dev.parlour.core.TitleReader;
import dev.parlour.simcity.internal.mayor.TownSnapshots;
import dev.parlour.simcity.internal.osm.OsmConverter;
import dev.parlour.simcity.internal.play.SimCityPlay;
import dev.parlour.simcity.internal.sandbox.SandboxSnapshots;
import dev.parlour.simcity.internal.worldfile.BuiltInWorlds;
import dev.parlour.simcity.internal.worldfile.WorldFile;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** SimCity's implementation of the game SPI. It starts games, checks worlds, and reads and writes snapshots. */
public final class SimCityGame implements Game<SimCityPlay>, Snapshots<SimCityPlay>, TitleReader, FileChecker {
    /** The title is written as a comment, so that earlier releases can open the file too. */
    private static final Pattern TITLE = Pattern.compile("(?im)^#\\h*title:(.*)");

    @Override
    public Optional<String> title(String head) {
        return TITLE.matcher(head).results().findFirst().map(line -> line.group(1));
    }

    @Override
    public GameInfo info() {
        return GameInfo.of(
                        BuiltInWorlds.GAME_ID, "SimCity", "Be mayor of a town in which every car has somewhere to go.")
                .withRulesVersion(2)
                .withExtensions("txt", "simcity", "osm")
                .withCover("dev/parlour/simcity/cover.svg");
    }

    @Override
    public void checkFile(String fileName, long bytes) throws InvalidWorldException {
        OsmConverter.checkFile(fileName, bytes);
    }

    @Override
    public Conversion convert(String fileName, String text) throws InvalidWorldException {
        return OsmConverter.convert(fileName, text);
    }

    @Override
    public SimCityPlay start(String worldText, long seed) throws InvalidWorldException {
        return WorldFile.read(worldText, seed).city();
    }

    @Override
    public List<Finding> check(String worldText) {
        try {
            return WorldFile.read(worldText, 0).findings();
        } catch (InvalidWorldException e) {
            return List.of(Finding.error(String.valueOf(e.getMessage())).atLine(e.line()));
        }
    }

    @Override
    public Optional<Snapshots<SimCityPlay>> snapshots() {
        return Optional.of(this);
    }

    @Override
    public void write(SimCityPlay play, Writer out) throws IOException {
        play.writeSnapshot(out);
    }

    @Override
    public SimCityPlay read(Reader in, String worldText, long seed) throws IOException {
        try {
            // A city that grew from a world too large for this heap would be too large as well.
            WorldFile.checkSize(worldText);
        } catch (InvalidWorldException e) {
            throw new IOException(e.getMessage(), e);
        }
        LineNumberReader lines = new LineNumberReader(in);
        String version = lines.readLine();
        return version != null && TownSnapshots.VERSIONS.contains(version)
                ? TownSnapshots.read(version, lines)
                : SandboxSnapshots.read(version, lines);
    }
}
