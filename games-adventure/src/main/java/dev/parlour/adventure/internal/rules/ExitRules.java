package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which exits a player can see, which of those they can pass, and with what. */
public record ExitRules(WorldDefinition world, Progress progress) {

    /** Returns a location's exits, less those that are still hidden. */
    List<Exit> visible(Location location) {
        return location.exits().stream().filter(this::isVisible).toList();
    }

    /** Returns the visible exit in a direction from where the player is. */
    public Optional<Exit> exit(Direction direction) {
        return here().exit(direction).filter(this::isVisible);
    }

    /** Returns whether an exit has a lock, even one that the player can open. */
    public boolean hasLock(Exit exit) {
        return world.locksOn(exit).stream().anyMatch(Lock::hasCondition);
    }

    boolean isLocked(Exit exit) {
        return blockedMessage(exit).isPresent();
    }

    boolean isOpen(Exit exit) {
        return isVisible(exit) && !isLocked(exit);
    }

    /** Returns the message of the first lock that stops the player. */
    public Optional<String> blockedMessage(Exit exit) {
        return world.locksOn(exit).stream()
                .flatMap(lock -> unmetCondition(lock).stream()
                        .map(unmetCondition -> lock.blocked().isEmpty()
                                ? "The way " + exit.direction().word() + unmetCondition
                                : lock.blocked()))
                .findFirst();
    }

    /** Returns the messages of the locks here that stop the player. */
    public List<String> blockedMessages() {
        return visible(here()).stream()
                .flatMap(exit -> blockedMessage(exit).stream())
                .toList();
    }

    public List<String> wordsLearnt() {
        return world.things()
                .filter(thing ->
                        !thing.teaches().isEmpty() && progress.examined().contains(thing.id()))
                .map(Thing::teaches)
                .toList();
    }

    /** Returns the words that have been learnt, and that an exit here is waiting for. */
    public List<String> wordsToSay() {
        return visible(here()).stream()
                .flatMap(exit -> world.locksOn(exit).stream())
                .map(Lock::word)
                .filter(word -> !word.isEmpty()
                        && !progress.said().contains(word)
                        && wordsLearnt().contains(word))
                .distinct()
                .toList();
    }

    /** Returns the carried objects that get the player through an exit. */
    List<Thing> keysTo(Exit exit) {
        return world.locksOn(exit).stream()
                .flatMap(lock -> Stream.concat(
                        lock.needs().stream().map(world::object), light().filter(light -> lock.dark()).stream()))
                .distinct()
                .toList();
    }

    private Location here() {
        return world.location(progress.location());
    }

    private Optional<Thing> light() {
        return progress.carried().stream()
                .map(world::object)
                .filter(Thing::light)
                .findFirst();
    }

    private boolean isVisible(Exit exit) {
        return exit.locks().stream()
                .allMatch(lock -> lock.hidden().isEmpty() || progress.examined().contains(lock.hidden()));
    }

    private Optional<String> unmetCondition(Lock lock) {
        List<Thing> missing = lock.needs().stream()
                .filter(id -> !progress.carried().contains(id))
                .map(world::object)
                .toList();
        if (!missing.isEmpty()) {
            return Optional.of(" is locked. You need " + Narration.listNames(missing) + ".");
        }
        if (lock.dark() && light().isEmpty()) {
            return Optional.of(" is pitch dark. You need a light.");
        }
        if (!progress.done().containsAll(lock.after())) {
            return Optional.of(" is not open yet.");
        }
        if (lock.before().stream().anyMatch(progress.done()::contains)) {
            return Optional.of(" has closed for good.");
        }
        List<Thing> forbidden = lock.without().stream()
                .filter(progress.carried()::contains)
                .map(world::object)
                .toList();
        if (!forbidden.isEmpty()) {
            return Optional.of(" can't be passed with " + Narration.listNames(forbidden) + ".");
        }
        return lock.word().isEmpty() || progress.said().contains(lock.word())
                ? Optional.empty()
                : Optional.of(" is shut, and waits for you to say a word.");
    }
}
