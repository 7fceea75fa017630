package ferry;

import dev.parlour.core.Conversion;
import dev.parlour.core.Dice;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** Cross a river before nightfall. A world is the river's width. */
public final class Ferry implements Game<Crossing>, Snapshots<Crossing> {
    @Override
    public GameInfo info() {
        return GameInfo.of("ferry", "Ferry", "Cross before nightfall.").withRulesVersion(2).withExtensions("river", "chart");
    }

    @Override
    public Crossing start(String worldText, long seed) throws InvalidWorldException {
        if (worldText.isBlank()) {
            throw new InvalidWorldException("The file is empty. Write the river's width in it.");
        }
        if (!worldText.strip().matches("[2-9]")) {
            throw new InvalidWorldException(1, "Give a width from 2 to 9.");
        }
        LoggerFactory.getLogger(Ferry.class).debug("Casting off with seed {}", seed);
        return new Crossing(Integer.parseInt(worldText.strip()), Dice.of(seed));
    }

    @Override
    public List<Finding> check(String worldText) {
        int steps = Integer.parseInt(worldText.strip()) - 1;
        return List.of(steps > Crossing.HOURS
                ? Finding.error("Night falls first.").atLine(1)
                : Finding.note("It takes " + steps + " hours."));
    }

    @Override
    public Conversion convert(String fileName, String text) {
        return fileName.endsWith(".chart")
                ? Conversion.of(text.strip().length() + "\n", List.of(Finding.warning("Depths are left out.")))
                : Conversion.of(text, List.of());
    }

    @Override
    public String rewrite(Crossing crossing, String line) {
        return line.equals("onward") ? "sail east" : line;
    }

    @Override
    public Optional<Snapshots<Crossing>> snapshots() {
        return Optional.of(this);
    }

    @Override
    public void write(Crossing crossing, Writer out) throws IOException {
        out.write(crossing.dice.state() + "\n" + crossing.boat + "\n" + crossing.buoy + "\n" + crossing.lit + "\n");
        for (long fare : crossing.fares) {
            out.write(fare + "\n");
        }
    }

    @Override
    public Crossing read(Reader in, String worldText, long seed) throws IOException, InvalidWorldException {
        BufferedReader lines = new BufferedReader(in);
        Crossing crossing = new Crossing(start(worldText, seed).width, Dice.of(Long.parseLong(lines.readLine())));
        crossing.boat = Integer.parseInt(lines.readLine());
        crossing.buoy = Integer.parseInt(lines.readLine());
        crossing.lit = Boolean.parseBoolean(lines.readLine());
        lines.lines().map(Long::valueOf).forEach(crossing.fares::add);
        return crossing;
    }
}
