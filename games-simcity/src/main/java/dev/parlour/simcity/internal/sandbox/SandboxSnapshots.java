package dev.parlour.simcity.internal.sandbox;

import dev.parlour.core.Input;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.ItemQueries;
import dev.parlour.simcity.internal.play.ItemSyntax;
import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.internal.scene.Heading;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.PlacementException;
import dev.parlour.simcity.space.SolidSize;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A sandbox as text: a version, the space, the next number, one line an item, and {@code end}. Fixed items come before
 * vehicles, so that reading can validate each item. Version 2 is written only if a vehicle has been turned,
 * and has a {@code face} line for each of those. These formats must stay readable, so a change needs a new version.
 */
public final class SandboxSnapshots {
    private static final String VERSION = "simcity 1";
    private static final String VERSION_WITH_HEADINGS = "simcity 2";
    private static final String FACE = "face ";
    private static final String END = "end";
    private static final String ITEM_FORM = "ID KIND POSITION SIZE COST";

    private SandboxSnapshots() {}

    static void write(SandboxPlay city, Writer out) throws IOException {
        GameSpace space = city.space();
        Map<Integer, Heading> turned = city.steering.turned();
        out.write((turned.isEmpty() ? VERSION : VERSION_WITH_HEADINGS) + "\nspace " + ItemSyntax.sides(space.size())
                + "\nnext " + space.nextId() + "\n");
        for (boolean vehicles : List.of(false, true)) {
            for (Item item : space.items().values()) {
                if (item.getKind().isVehicle() == vehicles) {
                    out.write(item.getId() + " " + ItemSyntax.write(item) + "\n");
                }
            }
        }
        for (Map.Entry<Integer, Heading> one : turned.entrySet()) {
            out.write(FACE + one.getKey() + " " + one.getValue() + "\n");
        }
        out.write(END + "\n");
    }

    /** Reads a snapshot whose first line, the version, has been read already; null if there was none. */
    public static SandboxPlay read(@Nullable String version, LineNumberReader lines) throws IOException {
        try {
            boolean hasHeadings = VERSION_WITH_HEADINGS.equals(version);
            require(hasHeadings ? VERSION_WITH_HEADINGS : VERSION, present(version));
            SolidSize size = ItemSyntax.readSpace(Input.of(present(lines.readLine())));
            String counter = present(lines.readLine());
            GameSpace space = new GameSpace(size, Input.of(counter).integer(0).orElse(1));
            require("next " + space.nextId(), counter);
            SandboxPlay city = new SandboxPlay(space).opened(List.of());
            for (String line = present(lines.readLine()); !line.equals(END); line = present(lines.readLine())) {
                if (hasHeadings && line.startsWith(FACE)) {
                    restoreHeading(city, line);
                } else {
                    restore(space, line);
                }
            }
            if (lines.readLine() != null) {
                throw new SyntaxException("There is text after the end.");
            }
            return city;
        } catch (SyntaxException | RefusedException | PlacementException | IllegalArgumentException e) {
            throw new IOException(
                    "The stored city cannot be read at line " + lines.getLineNumber() + ". " + e.getMessage(), e);
        }
    }

    private static void restore(GameSpace space, String line) throws SyntaxException {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Input input = Input.of(line);
        int id = (int) new Arguments(List.of(input.name()), ITEM_FORM).wholeNumber("ID");
        Item item = ItemSyntax.read(new Arguments(input.arguments(), ITEM_FORM));
        // A line that leaves out its size or cost would get today's usual ones, and that is a different city.
        require(id + " " + ItemSyntax.write(item), line);
        space.restore(id, item);
    }

    private static void restoreHeading(SandboxPlay city, String line) throws SyntaxException {
        Arguments args = new Arguments(Input.of(line).arguments(), FACE + "ID DIRECTION");
        Item item = ItemQueries.find(city.space(), args.wholeNumber("ID"));
        Heading heading = args.oneOf("DIRECTION", List.of(Heading.values()));
        args.end();
        if (!item.getKind().isVehicle() || !heading.suits(item.getSize())) {
            throw new SyntaxException("Item " + item.getId() + " cannot face " + heading + ".");
        }
        city.steering.face(item, heading);
    }

    private static String present(@Nullable String line) throws SyntaxException {
        if (line == null) {
            throw new SyntaxException("It is cut short.");
        }
        return line;
    }

    private static void require(String expected, String line) throws SyntaxException {
        if (!line.equals(expected)) {
            throw new SyntaxException(
                    "Expected " + Arguments.quote(expected) + ", but found " + Arguments.quote(line) + ".");
        }
    }
}
