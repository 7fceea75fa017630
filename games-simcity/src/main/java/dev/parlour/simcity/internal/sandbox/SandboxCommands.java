package dev.parlour.simcity.internal.sandbox;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Reply;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.CityCommand;
import dev.parlour.simcity.internal.play.ItemQueries;
import dev.parlour.simcity.internal.play.ItemSyntax;
import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.internal.scene.Heading;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.Position;
import dev.parlour.simcity.space.RoadVehicle;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import dev.parlour.simcity.space.Vehicle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that add, move and remove items. A town doesn't have them, because its simulation is based on lots. */
public final class SandboxCommands {
    private SandboxCommands() {}

    public static List<CityCommand<SandboxPlay>> all() {
        return List.of(new Add(), new Move(), new Steer(), new Turn(), new Remove());
    }

    private abstract static class SandboxCommand extends CityCommand<SandboxPlay> {
        SandboxCommand(String name, String arguments, String help) {
            super(SandboxPlay.class, name, arguments, help);
        }
    }

    public static final class Add extends SandboxCommand {
        public Add() {
            super("add", "KIND X Y ...", "Add a road, building, tree, car, truck or plane; add alone shows how.");
        }

        @Override
        protected Reply execute(SandboxPlay city, Arguments args) throws SyntaxException {
            if (!args.hasNext()) {
                throw new SyntaxException(Stream.of(Kind.values())
                        .map(ItemSyntax::form)
                        .collect(joining("\n  ", "Say what to add, and where:\n  ", "")));
            }
            city.refuseIfUnavailable("add", args);
            boolean isAlong = args.takeLast("along");
            Item item = ItemSyntax.read(args);
            if (!isAlong) {
                city.space().add(item);
                return changed(item, "Added " + item + ".");
            }
            return item instanceof RoadVehicle vehicle
                    ? Reply.changed("Added " + city.steering.addAlong(vehicle) + ".")
                    : Reply.refused("Only a car or a truck goes along a road. Leave out \"along\".");
        }
    }

    public static final class Move extends SandboxCommand {
        public Move() {
            super("move", "ID X Y [Z]", "Drive a car or a truck along the roads, or fly a plane in a straight line.");
        }

        @Override
        protected Reply execute(SandboxPlay city, Arguments args) throws SyntaxException {
            if (!args.hasNext()) {
                return Reply.refused("Which vehicle? Add a car, a truck or a plane first, or take one's "
                        + "number from list. Type: move ID X Y [Z]");
            }
            city.refuseIfUnavailable("move", args);
            long id = args.wholeNumber("ID");
            double x = args.number("X");
            double y = args.number("Y");
            boolean hasZ = args.hasNext();
            double z = hasZ ? args.number("Z") : 0;
            args.end();

            Item item = ItemQueries.find(city.space(), id);
            Position from = item.getPosition();
            if (!(item instanceof Vehicle vehicle)) {
                return fixed(item);
            }
            if (hasZ && vehicle instanceof Plane plane) {
                plane.move(RefusedException.ifInvalid(() -> new SolidPosition(x, y, z)));
            } else if (z == 0) {
                vehicle.move(RefusedException.ifInvalid(() -> new FlatPosition(x, y)));
            } else {
                return Reply.refused("Only planes leave the ground. Move " + name(item) + " with an X and a Y alone.");
            }
            return changed(item, "Moved " + name(item) + " from " + from + " to " + item.getPosition() + ".");
        }
    }

    public static final class Steer extends SandboxCommand {
        public Steer() {
            super("steer", "ID X Y", "Move a vehicle's middle to a point, and turn it the way that it goes.");
        }

        @Override
        protected Reply execute(SandboxPlay city, Arguments args) throws SyntaxException {
            long id = args.wholeNumber("ID");
            double x = args.number("X");
            double y = args.number("Y");
            args.end();
            Item item = ItemQueries.find(city.space(), id);
            Position from = item.getPosition();
            if (!(item instanceof Vehicle vehicle)) {
                return fixed(item);
            }
            city.steering.steer(vehicle, x, y);
            return changed(
                    item,
                    "Moved " + name(item) + " from " + from + " to " + item.getPosition() + ", facing "
                            + city.steering.heading(item) + ".");
        }
    }

    public static final class Turn extends SandboxCommand {
        public Turn() {
            super(
                    "turn",
                    "ID [DIRECTION]",
                    "Turn a vehicle to face north, east, south or west. The default is a right turn.");
        }

        @Override
        protected Reply execute(SandboxPlay city, Arguments args) throws SyntaxException {
            long id = args.wholeNumber("ID");
            Optional<Heading> named =
                    args.hasNext() ? Optional.of(args.oneOf("DIRECTION", List.of(Heading.values()))) : Optional.empty();
            args.end();
            Item item = ItemQueries.find(city.space(), id);
            if (!(item instanceof Vehicle vehicle)) {
                return fixed(item);
            }
            Heading heading = named.orElse(city.steering.heading(item).right());
            city.steering.turn(vehicle, heading);
            return changed(item, "Turned " + name(item) + " to face " + heading + ".");
        }
    }

    public static final class Remove extends SandboxCommand {
        public Remove() {
            super("remove", "ID", "Take an item away.");
        }

        @Override
        protected Reply execute(SandboxPlay city, Arguments args) throws SyntaxException {
            long id = args.wholeNumber("ID");
            args.end();
            Item item = ItemQueries.find(city.space(), id);
            String name = name(item);
            city.space().remove(item);
            return Reply.changed("Removed " + name + ".");
        }
    }

    private static Reply fixed(Item item) {
        return Reply.refused("Only vehicles move, and " + name(item) + " is fixed. Remove it and add another instead.");
    }

    /** A plane may be above the picture even where the ground under it shows, so its reply points at it. */
    private static Reply changed(Item item, String message) {
        if (!(item instanceof Plane plane)) {
            return Reply.changed(message);
        }
        SolidPosition at = plane.getPosition();
        SolidSize size = plane.getSize();
        return Reply.changed(message)
                .pointingAt(at.x() + size.width() / 2, at.y() + size.depth() / 2, at.z() + size.height());
    }

    private static String name(Item item) {
        return item.getKind() + " " + item.getId();
    }
}
