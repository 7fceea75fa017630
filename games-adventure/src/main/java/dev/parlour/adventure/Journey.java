package dev.parlour.adventure;

import dev.parlour.adventure.internal.proof.Maze;
import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Choice;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules of an adventure: walking, locks, picking up and winning. */
final class Journey implements AdventureState {
    private final Atlas atlas;
    private final Progress progress;
    private final Talk talk = new Talk();
    private final Gates gates;
    private @Nullable Maze maze;
    private @Nullable Plan best;

    Journey(Atlas atlas, Progress progress) {
        this.atlas = atlas;
        this.progress = progress;
        this.gates = new Gates(atlas, progress);
    }

    static Journey begin(Atlas atlas) {
        return new Journey(atlas, Progress.startingAt(atlas.location(atlas.start())));
    }

    Progress progress() {
        return progress;
    }

    Atlas atlas() {
        return atlas;
    }

    Talk talk() {
        return talk;
    }

    Gates gates() {
        return gates;
    }

    Maze maze() {
        if (maze == null) {
            maze = new Maze(atlas);
        }
        return maze;
    }

    Location here() {
        return atlas.location(location());
    }

    /** Returns whether a first look at a thing is a move. */
    boolean hasSecret(Thing thing) {
        return !thing.teaches().isEmpty() || maze().isWorthExamining(thing.id());
    }

    @Override
    public Status status() {
        return location().equals(atlas.goal()) ? Status.WON : Status.PLAYING;
    }

    @Override
    public List<Choice> choices() {
        return status() == Status.PLAYING ? new Outlook(this).choices() : List.of();
    }

    @Override
    public View view() {
        return new Outlook(this).view();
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
        return gates.visible(here()).stream()
                .map(exit -> exit.direction().word())
                .toList();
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
        return gates.exit(direction.get())
                .map(this::take)
                .orElseGet(() -> Reply.refused(Narration.noExit(direction.get(), exits())));
    }

    private Reply take(Exit exit) {
        Optional<String> obstacle = gates.obstacle(exit);
        if (obstacle.isPresent()) {
            return Reply.refused(obstacle.get());
        }
        List<String> story = new ArrayList<>();
        List<Thing> keys = gates.keysTo(exit);
        if (!keys.isEmpty() && !progress.visited().contains(exit.to())) {
            story.add(Narration.unlocked(keys));
        }
        Plan.Position before = progress.position();
        talk.cameFrom = location();
        List<String> found = progress.moveTo(atlas.location(exit.to()));
        talk.it = found.isEmpty() ? talk.it : found.get(found.size() - 1);
        story.addAll(arrival(found));
        if (Plan.strands(maze(), before, progress.position())) {
            story.add(Narration.STRANDED);
        }
        return Reply.of(Reply.Kind.CHANGED, Narration.paragraphs(story));
    }

    private List<String> arrival(List<String> found) {
        List<String> story = new ArrayList<>(look());
        story.addAll(Narration.found(found.stream().map(atlas::object).toList()));
        if (status() == Status.WON) {
            best = best == null ? Plan.fromTheStart(maze()) : best;
            story.add(atlas.victory());
            story.add(Narration.congratulations(atlas.title(), moves()));
            story.add(Narration.comparison(moves(), best));
        }
        return story;
    }

    private Thing carried(String id) {
        if (!progress.carried().contains(id)) {
            throw new IllegalArgumentException("The player carries no object with the id \"" + id + "\"");
        }
        return atlas.object(id);
    }
}
