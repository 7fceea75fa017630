package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import java.util.List;
import java.util.Optional;

/** Which exits a player can see, and which of those they can pass. */
record Gates(Atlas atlas, Progress progress) {

    /** Returns a location's exits, less those that are still hidden. */
    List<Exit> visible(Location location) {
        return location.exits().stream().filter(this::isVisible).toList();
    }

    boolean isOpen(Exit exit) {
        return isVisible(exit) && obstacle(exit).isEmpty();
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

    private boolean isVisible(Exit exit) {
        return exit.locks().stream()
                .allMatch(lock -> lock.hidden().isEmpty() || progress.examined().contains(lock.hidden()));
    }

    private Optional<String> lack(Lock lock) {
        List<String> missing = progress.missingFor(lock);
        if (!missing.isEmpty()) {
            return Optional.of(" is locked. You need "
                    + Narration.named(missing.stream().map(atlas::object).toList()) + ".");
        }
        if (lock.dark()
                && progress.carried().stream().noneMatch(id -> atlas.object(id).light())) {
            return Optional.of(" is pitch dark. You need a light.");
        }
        return lock.word().isEmpty() || progress.said().contains(lock.word())
                ? Optional.empty()
                : Optional.of(" is shut, and waits for you to say a word.");
    }
}
