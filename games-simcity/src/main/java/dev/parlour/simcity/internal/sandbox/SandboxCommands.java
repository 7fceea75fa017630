package dev.parlour.simcity.internal.sandbox;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Reply;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.CityCommand;
import dev.parlour.simcity.internal.play.ItemQueries;
import dev.parlour.simcity.internal.play.ItemSyntax;
import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.Position;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.Vehicle;
import java.util.List;
import java.util.stream.Stream;

/** The commands that change items at will. A town has none of them: its traffic and money depend on its lots. */
public final class SandboxCommands {
    private SandboxCommands() {}

    public static List<CityCommand<SandboxPlay>> all() {
        return List.of(new Add(), new Move(), new Remove());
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
            return Reply.changed("Added " + city.space().add(ItemSyntax.read(args)) + ".");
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
            long id = args.wholeNumber("ID");
            double x = args.number("X");
            double y = args.number("Y");
            boolean hasZ = args.hasNext();
            double z = hasZ ? args.number("Z") : 0;
            args.end();

            Item item = ItemQueries.find(city.space(), id);
            Position from = item.getPosition();
            if (!(item instanceof Vehicle vehicle)) {
                return Reply.refused(
                        "Only vehicles move, and " + name(item) + " is fixed. Remove it and add another instead.");
            }
            if (hasZ && vehicle instanceof Plane plane) {
                plane.move(RefusedException.ifInvalid(() -> new SolidPosition(x, y, z)));
            } else if (z == 0) {
                vehicle.move(RefusedException.ifInvalid(() -> new FlatPosition(x, y)));
            } else {
                return Reply.refused("Only planes leave the ground. Move " + name(item) + " with an X and a Y alone.");
            }
            return Reply.changed("Moved " + name(item) + " from " + from + " to " + item.getPosition() + ".");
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

    private static String name(Item item) {
        return item.getKind() + " " + item.getId();
    }
}
