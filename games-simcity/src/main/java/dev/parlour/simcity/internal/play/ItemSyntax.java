package dev.parlour.simcity.internal.play;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Input;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.Position;
import dev.parlour.simcity.space.Size;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.OptionalLong;

/** Parses and formats the arguments of {@code add}, for commands, world files, menu choices and snapshots. */
public final class ItemSyntax {
    private static final String SPACE_FORM = "space WIDTH DEPTH HEIGHT";

    private ItemSyntax() {}

    public static String form(Kind kind) {
        return switch (kind) {
            case ROAD -> "add road X Y WIDTH DEPTH [COST]";
            case BUILDING, TREE -> "add " + kind + " X Y WIDTH DEPTH HEIGHT [COST]";
            case CAR, TRUCK -> "add " + kind + " X Y [WIDTH DEPTH [COST]]";
            case PLANE -> "add plane X Y Z [WIDTH DEPTH HEIGHT [COST]]";
        };
    }

    /** Parses all the words before it validates any value, so that a malformed line is always a syntax error. */
    public static Item read(Arguments args) throws SyntaxException {
        Kind kind = args.kind();
        args.expect(form(kind));
        double x = args.number("X");
        double y = args.number("Y");
        double z = kind == Kind.PLANE ? args.number("Z") : 0;
        boolean sized = !kind.isVehicle() || args.hasNext();
        double width = sized ? args.number("WIDTH") : 0;
        double depth = sized ? args.number("DEPTH") : 0;
        double height = sized && !kind.isFlat() ? args.number("HEIGHT") : 0;
        OptionalLong cost = args.hasNext() ? OptionalLong.of(args.wholeNumber("COST")) : OptionalLong.empty();
        args.end();

        return RefusedException.ifInvalid(() -> {
            Position position = kind.isFlat() ? new FlatPosition(x, y) : new SolidPosition(x, y, z);
            Size size = kind.usualSize();
            if (sized) {
                size = kind.isFlat() ? new FlatSize(width, depth) : new SolidSize(width, depth, height);
            }
            Item item = kind.create(position, size);
            cost.ifPresent(item::setCost);
            return item;
        });
    }

    /** Writes everything that {@link #read} needs to make the same item. */
    public static String write(Item item) {
        Position at = item.getPosition();
        String position = item instanceof Plane plane
                ? numbers(at.x(), at.y(), plane.getPosition().z())
                : numbers(at.x(), at.y());
        return item.getKind() + " " + position + " " + sides(item.getSize()) + " " + item.getCost();
    }

    /** Reads the {@code space} line of a world file or a snapshot. */
    public static SolidSize readSpace(Input input) throws SyntaxException {
        if (!input.name().equals("space")) {
            throw new SyntaxException("A world starts with the line \"" + SPACE_FORM + "\", not "
                    + Arguments.quote(input.toString()) + ". Put # before a title or a comment.");
        }
        Arguments args = new Arguments(input.arguments(), SPACE_FORM);
        double width = args.number("WIDTH");
        double depth = args.number("DEPTH");
        double height = args.number("HEIGHT");
        args.end();
        return RefusedException.ifInvalid(() -> new SolidSize(width, depth, height));
    }

    public static String sides(Size size) {
        return size instanceof SolidSize solid
                ? numbers(size.width(), size.depth(), solid.height())
                : numbers(size.width(), size.depth());
    }

    public static String numbers(double... metres) {
        return Arrays.stream(metres)
                .mapToObj(length -> BigDecimal.valueOf(length)
                        .setScale(6, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(joining(" "));
    }
}
