package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which exits a player can see, which of those they can pass, and with what. */
record Gates(Atlas atlas, Progress progress) {

    /** Returns a location's exits, less those that are still hidden. */
    List<Exit> visible(Location location) {
        return location.exits().stream().filter(this::isVisible).toList();
    }

    /** Returns the visible exit in a direction from where the player is. */
    Optional<Exit> exit(Direction direction) {
        return here().exit(direction).filter(this::isVisible);
    }

    /** Returns whether an exit has a lock, even one that the player can open. */
    boolean isGuarded(Exit exit) {
        return atlas.locksOn(exit).stream().anyMatch(Lock::guards);
    }

    boolean isShut(Exit exit) {
        return obstacle(exit).isPresent();
    }

    boolean isOpen(Exit exit) {
        return isVisible(exit) && !isShut(exit);
    }

    /** Returns what the first lock that stops the player has to say. */
    Optional<String> obstacle(Exit exit) {
        return atlas.locksOn(exit).stream()
                .flatMap(lock -> lack(lock).stream()
                        .map(lack -> lock.blocked().isEmpty()
                                ? "The way " + exit.direction().word() + lack
                                : lock.blocked()))
                .findFirst();
    }

    /** Returns what the locks here that stop the player have to say. */
    List<String> obstacles() {
        return visible(here()).stream().flatMap(exit -> obstacle(exit).stream()).toList();
    }

    List<String> wordsLearnt() {
        return atlas.things()
                .filter(thing ->
                        !thing.teaches().isEmpty() && progress.examined().contains(thing.id()))
                .map(Thing::teaches)
                .toList();
    }

    /** Returns the words that have been learnt, and that an exit here is waiting for. */
    List<String> wordsToSay() {
        return visible(here()).stream()
                .flatMap(exit -> atlas.locksOn(exit).stream())
                .map(Lock::word)
                .filter(word -> !word.isEmpty()
                        && !progress.said().contains(word)
                        && wordsLearnt().contains(word))
                .distinct()
                .toList();
    }

    /** Returns the carried objects that get the player through an exit. */
    List<Thing> keysTo(Exit exit) {
        return atlas.locksOn(exit).stream()
                .flatMap(lock -> Stream.concat(
                        lock.needs().stream().map(atlas::object), light().filter(light -> lock.dark()).stream()))
                .distinct()
                .toList();
    }

    private Location here() {
        return atlas.location(progress.location());
    }

    private Optional<Thing> light() {
        return progress.carried().stream()
                .map(atlas::object)
                .filter(Thing::light)
                .findFirst();
    }

    private boolean isVisible(Exit exit) {
        return exit.locks().stream()
                .allMatch(lock -> lock.hidden().isEmpty() || progress.examined().contains(lock.hidden()));
    }

    private Optional<String> lack(Lock lock) {
        List<Thing> missing = lock.needs().stream()
                .filter(id -> !progress.carried().contains(id))
                .map(atlas::object)
                .toList();
        if (!missing.isEmpty()) {
            return Optional.of(" is locked. You need " + Narration.named(missing) + ".");
        }
        if (lock.dark() && light().isEmpty()) {
            return Optional.of(" is pitch dark. You need a light.");
        }
        return lock.word().isEmpty() || progress.said().contains(lock.word())
                ? Optional.empty()
                : Optional.of(" is shut, and waits for you to say a word.");
    }
}
