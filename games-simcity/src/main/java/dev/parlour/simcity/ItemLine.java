package dev.parlour.simcity;

import static java.util.stream.Collectors.joining;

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

/** An item as the words that follow {@code add}: in commands, world files, suggestions and snapshots alike. */
final class ItemLine {
    private ItemLine() {}

    static String form(Kind kind) {
        return switch (kind) {
            case ROAD -> "add road X Y WIDTH DEPTH [COST]";
            case BUILDING, TREE -> "add " + kind + " X Y WIDTH DEPTH HEIGHT [COST]";
            case CAR, TRUCK -> "add " + kind + " X Y [WIDTH DEPTH [COST]]";
            case PLANE -> "add plane X Y Z [WIDTH DEPTH HEIGHT [COST]]";
        };
    }

    /** Reads all the remaining words before it judges any value, so that a malformed line is never merely refused. */
    static Item read(Words words) throws MalformedException {
        Kind kind = words.kind();
        words.expect(form(kind));
        double x = words.number("X");
        double y = words.number("Y");
        double z = kind == Kind.PLANE ? words.number("Z") : 0;
        boolean sized = !kind.isVehicle() || words.hasNext();
        double width = sized ? words.number("WIDTH") : 0;
        double depth = sized ? words.number("DEPTH") : 0;
        double height = sized && !kind.isFlat() ? words.number("HEIGHT") : 0;
        OptionalLong cost = words.hasNext() ? OptionalLong.of(words.whole("COST")) : OptionalLong.empty();
        words.end();

        Position position = kind.isFlat() ? new FlatPosition(x, y) : new SolidPosition(x, y, z);
        Size size = kind.usualSize();
        if (sized) {
            size = kind.isFlat() ? new FlatSize(width, depth) : new SolidSize(width, depth, height);
        }
        Item item = kind.create(position, size);
        cost.ifPresent(item::setCost);
        return item;
    }

    /** Writes everything that {@link #read} needs to make the same item. */
    static String write(Item item) {
        Position at = item.getPosition();
        String position = item instanceof Plane plane
                ? numbers(at.x(), at.y(), plane.getPosition().z())
                : numbers(at.x(), at.y());
        return item.getKind() + " " + position + " " + sides(item.getSize()) + " " + item.getCost();
    }

    static SolidSize readSpace(Words words) throws MalformedException {
        double width = words.number("WIDTH");
        double depth = words.number("DEPTH");
        double height = words.number("HEIGHT");
        words.end();
        return new SolidSize(width, depth, height);
    }

    static String sides(Size size) {
        return size instanceof SolidSize solid
                ? numbers(size.width(), size.depth(), solid.height())
                : numbers(size.width(), size.depth());
    }

    static String numbers(double... metres) {
        return Arrays.stream(metres)
                .mapToObj(length -> BigDecimal.valueOf(length)
                        .setScale(6, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(joining(" "));
    }
}
