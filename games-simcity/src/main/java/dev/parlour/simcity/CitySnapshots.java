package dev.parlour.simcity;

import dev.parlour.core.Input;
import dev.parlour.core.Snapshots;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.PlacementException;
import dev.parlour.simcity.space.SolidSize;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * A city as text: a version, the space, the next number, one line an item, and {@code end}. Fixed items come before
 * vehicles, so that reading can put each item to the rules. Saves hold this form for good: a new one gets a new version.
 */
final class CitySnapshots implements Snapshots<City> {
    private static final String VERSION = "simcity 1";
    private static final String END = "end";
    private static final String ITEM_FORM = "ID KIND POSITION SIZE COST";

    @Override
    public void write(City city, Writer out) throws IOException {
        if (city instanceof Mayoralty town) {
            TownSnapshots.write(town, out);
            return;
        }
        GameSpace space = city.space();
        out.write(VERSION + "\nspace " + ItemLine.sides(space.size()) + "\nnext " + space.nextId() + "\n");
        for (boolean vehicles : List.of(false, true)) {
            for (Item item : space.items().values()) {
                if (item.getKind().isVehicle() == vehicles) {
                    out.write(item.getId() + " " + ItemLine.write(item) + "\n");
                }
            }
        }
        out.write(END + "\n");
    }

    @Override
    public City read(Reader in, String worldText, long seed) throws IOException {
        LineNumberReader lines = new LineNumberReader(in);
        try {
            String version = next(lines);
            if (version.equals(TownSnapshots.VERSION)) {
                return TownSnapshots.read(lines);
            }
            require(VERSION, version);
            SolidSize size = WorldFile.space(Input.of(next(lines))).size();
            String counter = next(lines);
            GameSpace space = new GameSpace(size, Input.of(counter).integer(0).orElse(1));
            require("next " + space.nextId(), counter);
            for (String line = next(lines); !line.equals(END); line = next(lines)) {
                restore(space, line);
            }
            if (lines.readLine() != null) {
                throw new MalformedException("There is text after the end.");
            }
            return new Sandbox(space, List.of());
        } catch (MalformedException | PlacementException | IllegalArgumentException e) {
            throw new IOException(
                    "The stored city cannot be read at line " + lines.getLineNumber() + ". " + e.getMessage(), e);
        }
    }

    private static void restore(GameSpace space, String line) throws MalformedException {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Input input = Input.of(line);
        int id = (int) new Words(List.of(input.name()), ITEM_FORM).whole("ID");
        Item item = ItemLine.read(new Words(input.arguments(), ITEM_FORM));
        // A line that leaves out its size or cost would get today's usual ones, and that is a different city.
        require(id + " " + ItemLine.write(item), line);
        space.restore(id, item);
    }

    private static String next(BufferedReader lines) throws IOException, MalformedException {
        String line = lines.readLine();
        if (line == null) {
            throw new MalformedException("It is cut short.");
        }
        return line;
    }

    private static void require(String expected, String line) throws MalformedException {
        if (!line.equals(expected)) {
            throw new MalformedException(
                    "Expected " + Words.quote(expected) + ", but found " + Words.quote(line) + ".");
        }
    }
}
