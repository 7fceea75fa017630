package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Choice;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rules of an adventure: walking, locks, picking up and winning. */
final class Journey implements AdventureState {
    private final Atlas atlas;
    private final Progress progress;

    Journey(Atlas atlas, Progress progress) {
        this.atlas = atlas;
        this.progress = progress;
    }

    static Journey begin(Atlas atlas) {
        return new Journey(atlas, Progress.startingAt(atlas.location(atlas.start())));
    }

    Progress progress() {
        return progress;
    }

    @Override
    public Status status() {
        return location().equals(atlas.goal()) ? Status.WON : Status.PLAYING;
    }

    @Override
    public List<Choice> choices() {
        return status() == Status.PLAYING ? new Outlook(atlas, progress).choices() : List.of();
    }

    @Override
    public View view() {
        return new Outlook(atlas, progress).view();
    }

    @Override
    public List<String> intro() {
        List<String> story = new ArrayList<>(moves() == 0 ? List.of(atlas.title(), atlas.intro()) : List.of());
        story.addAll(arrival(moves() == 0 ? here().objects() : List.of()));
        return Narration.paragraphs(story);
    }

    @Override
    public String location() {
        return progress.location();
    }

    @Override
    public List<String> exits() {
        return here().exits().stream().map(exit -> exit.direction().word()).toList();
    }

    @Override
    public List<String> inventory() {
        return List.copyOf(progress.carried());
    }

    @Override
    public String nameOf(String objectId) {
        return carried(objectId).name();
    }

    @Override
    public String descriptionOf(String objectId) {
        return carried(objectId).description();
    }

    @Override
    public long moves() {
        return progress.moves();
    }

    @Override
    public List<String> look() {
        return Narration.paragraphs(List.of(here().name(), here().description()));
    }

    @Override
    public Reply go(String typed) {
        if (status() != Status.PLAYING) {
            return Reply.refused("The adventure is over.");
        }
        Optional<Direction> direction = Direction.parse(typed);
        if (direction.isEmpty()) {
            return Reply.refused(Narration.noDirection(typed, exits()));
        }
        return here().exit(direction.get())
                .map(this::take)
                .orElseGet(() -> Reply.refused(Narration.noExit(direction.get(), exits())));
    }

    private Reply take(Exit exit) {
        List<Lock> locks = atlas.locksOn(exit);
        for (Lock lock : locks) {
            List<String> missing = progress.missingFor(lock);
            if (!missing.isEmpty()) {
                return Reply.refused(Narration.locked(exit.direction(), lock, things(missing)));
            }
        }
        List<String> story = new ArrayList<>();
        if (!locks.isEmpty() && !progress.visited().contains(exit.to())) {
            story.add(Narration.unlocked(things(locks.stream()
                    .flatMap(lock -> lock.needs().stream())
                    .distinct()
                    .toList())));
        }
        story.addAll(arrival(progress.moveTo(atlas.location(exit.to()))));
        return Reply.of(Reply.Kind.CHANGED, Narration.paragraphs(story));
    }

    private List<String> arrival(List<String> found) {
        List<String> story = new ArrayList<>(look());
        story.addAll(Narration.found(things(found)));
        if (status() == Status.WON) {
            story.add(atlas.victory());
            story.add(Narration.congratulations(atlas.title(), moves()));
        }
        return story;
    }

    private Location here() {
        return atlas.location(location());
    }

    private List<Thing> things(List<String> ids) {
        return ids.stream().map(atlas::object).toList();
    }

    private Thing carried(String id) {
        if (!progress.carried().contains(id)) {
            throw new IllegalArgumentException("The player carries no object with the id \"" + id + "\"");
        }
        return atlas.object(id);
    }
}
