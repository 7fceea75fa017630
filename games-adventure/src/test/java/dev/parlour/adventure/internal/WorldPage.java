package dev.parlour.adventure.internal;

import static java.util.stream.Collectors.joining;

import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import java.util.List;
import java.util.stream.Stream;

/** Writes a world's page of the manual. Its locks are numbered as on the {@link WorldMapSvg}. */
record WorldPage(WorldDefinition world) {
    String markdown(String picture) {
        StringBuilder page = new StringBuilder("# " + world.title() + "\n\n");
        page.append("""
                This page shows the map and contents of the first [adventure](adventure.md) world. It is full of spoilers, so play first.
                The page and its picture are [generated from the world file](adventure.md#regenerating-the-lost-property-page).

                """);
        page.append("> " + world.intro() + "\n\n");
        page.append("![Map of " + world.title() + ". The tables below give the same information.](" + picture + ")\n");

        page.append(heading("Locations", "Location", "Description", "Exits", "Objects"));
        for (Location location : world.locations().values()) {
            String role = role(location);
            page.append(row(
                    location.name() + (role.isEmpty() ? "" : " (" + role + ")"),
                    location.description(),
                    location.exits().stream().map(this::way).collect(joining("<br>")),
                    location.objects().isEmpty() ? "none" : names(location.objects())));
        }
        page.append(heading("Objects", "Object", "Description", "Found in"));
        for (Location location : world.locations().values()) {
            for (String id : location.objects()) {
                Thing thing = world.object(id);
                page.append(row(thing.name(), told(thing), location.name()));
            }
        }
        page.append(heading("Scenery", "Scenery", "Description", "Found in"));
        for (Location location : world.locations().values()) {
            location.scenery().forEach(thing -> page.append(row(thing.name(), told(thing), location.name())));
        }
        page.append(heading("Locks", "Lock", "Needs", "What it says"));
        for (Lock lock : locks()) {
            page.append(row(
                    String.valueOf(number(lock)),
                    needs(lock),
                    lock.hidden().isEmpty() ? lock.blocked() : "Nothing: the exit is hidden."));
        }
        return page.toString();
    }

    List<Lock> locks() {
        return world.locations().values().stream()
                .flatMap(location -> location.exits().stream())
                .flatMap(exit -> world.locksOn(exit).stream())
                .distinct()
                .toList();
    }

    int number(Lock lock) {
        return locks().indexOf(lock) + 1;
    }

    String role(Location location) {
        if (location.id().equals(world.start())) {
            return "start";
        }
        if (location.lock().filter(Lock::dark).isPresent()) {
            return "dark";
        }
        return location.id().equals(world.goal()) ? "goal" : "";
    }

    String needs(Lock lock) {
        return Stream.of(
                        names(lock.needs()),
                        lock.dark() ? "a light" : "",
                        lock.word().isEmpty() ? "" : "say \"" + lock.word() + "\"",
                        world.things()
                                .filter(thing -> thing.id().equals(lock.hidden()))
                                .map(thing -> "examine the " + thing.name())
                                .collect(joining()))
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }

    /** Returns what a thing is good for besides being carried, or nothing. */
    static String power(Thing thing) {
        return thing.light() ? "light" : thing.teaches().isEmpty() ? "" : "word";
    }

    private static String told(Thing thing) {
        return (thing.description() + " " + thing.detail()).strip()
                + (thing.light() ? " **A light.**" : "")
                + (thing.teaches().isEmpty() ? "" : " **Teaches \"" + thing.teaches() + "\".**");
    }

    private String names(List<String> objects) {
        return objects.stream().map(id -> world.object(id).name()).collect(joining(", "));
    }

    private String way(Exit exit) {
        return exit.direction().word() + ": " + world.location(exit.to()).name()
                + world.locksOn(exit).stream()
                        .map(lock -> " (lock " + number(lock) + ")")
                        .collect(joining());
    }

    private static String heading(String title, String... columns) {
        return "\n## " + title + "\n\n" + row(columns) + "|---".repeat(columns.length) + "|\n";
    }

    private static String row(String... cells) {
        return Stream.of(cells)
                .map(cell -> cell.replace("|", "\\|").replace('\n', ' '))
                .collect(joining(" | ", "| ", " |\n"));
    }
}
