package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.AdventureState;
import dev.parlour.adventure.internal.map.Automap;
import dev.parlour.adventure.internal.proof.LockGraph;
import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Named;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of an adventure: walking, locks, picking up and winning. */
public final class AdventurePlay implements AdventureState, HasEnding {
    /** The result of one step. The reply does not yet include the warning that the player is stranded. */
    record StepResult(Reply reply, boolean strands) {
        Reply withWarning() {
            List<String> story = new ArrayList<>(reply.messages());
            story.add(Narration.STRANDED);
            return strands ? Reply.of(reply.kind(), story) : reply;
        }
    }

    private static final String OVER = "The adventure is over.";

    private final WorldDefinition world;
    private final Progress progress;
    private final ParserMemory memory = new ParserMemory();
    private final ExitRules exitRules;
    private @Nullable LockGraph graph;
    private @Nullable Plan bestPlan;

    public AdventurePlay(WorldDefinition world, Progress progress) {
        this.world = world;
        this.progress = progress;
        this.exitRules = new ExitRules(world, progress);
    }

    public static AdventurePlay begin(WorldDefinition world) {
        return new AdventurePlay(world, Progress.startingAt(world.location(world.start())));
    }

    public Progress progress() {
        return progress;
    }

    public WorldDefinition world() {
        return world;
    }

    public ParserMemory memory() {
        return memory;
    }

    public ExitRules exitRules() {
        return exitRules;
    }

    LockGraph graph() {
        if (graph == null) {
            graph = new LockGraph(world);
        }
        return graph;
    }

    public Location here() {
        return world.location(location());
    }

    public List<Exit> visibleExits() {
        return exitRules.visible(here());
    }

    /** Returns the map of what the player has seen. */
    public Automap map() {
        Map<String, List<Exit>> seen = new LinkedHashMap<>();
        progress.visited().forEach(id -> seen.put(id, exitRules.visible(world.location(id))));
        return new Automap(world, location(), seen, exitRules::isLocked, progress::hasTaken);
    }

    /** Returns the scenery here, and then what is carried. */
    public List<Thing> thingsInReach() {
        Stream<Thing> carried = progress.carried().stream().map(world::object);
        return Stream.concat(here().scenery().stream(), carried).toList();
    }

    /** Returns whether a first look at a thing is a move. */
    public boolean hasSecret(Thing thing) {
        return !thing.teaches().isEmpty() || graph().isWorthExamining(thing.id());
    }

    @Override
    public Status status() {
        boolean isAction = world.actions().containsKey(world.goal());
        return (isAction ? progress.done().contains(world.goal()) : location().equals(world.goal()))
                ? Status.WON
                : Status.PLAYING;
    }

    /** The last move's messages tell the victory and congratulate the player, so the headline does neither. */
    @Override
    public Ending ending() {
        return Ending.of("The End").withScore(Score.lowerIsBetter("Moves", moves()));
    }

    @Override
    public List<Choice> choices() {
        return status() == Status.PLAYING ? new AdventureView(this).choices() : List.of();
    }

    @Override
    public View view() {
        return new AdventureView(this).view();
    }

    @Override
    public List<String> intro() {
        List<String> story = new ArrayList<>(moves() == 0 ? List.of(world.title(), world.intro()) : List.of());
        story.addAll(arrival(moves() == 0 ? here().objects() : List.of()));
        return Narration.paragraphs(story);
    }

    @Override
    public String location() {
        return progress.location();
    }

    @Override
    public List<String> exits() {
        return visibleExits().stream().map(exit -> exit.direction().word()).toList();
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
        return describe(carried(objectId));
    }

    @Override
    public long moves() {
        return progress.moves();
    }

    @Override
    public List<String> look() {
        return Narration.paragraphs(List.of(here().name(), describe(here())));
    }

    @Override
    public Reply go(String typed) {
        return Direction.parse(typed)
                .map(this::go)
                .orElseGet(
                        () -> Reply.refused(status() == Status.PLAYING ? Narration.noDirection(typed, exits()) : OVER));
    }

    public Reply go(Direction direction) {
        return step(direction).withWarning();
    }

    StepResult step(Direction direction) {
        if (status() != Status.PLAYING) {
            return refused(OVER);
        }
        Exit exit = exitRules.exit(direction).orElse(null);
        if (exit == null) {
            return refused(Narration.noExit(direction, exits()));
        }
        return exitRules.blockedMessage(exit).map(AdventurePlay::refused).orElseGet(() -> take(exit));
    }

    private static StepResult refused(String reason) {
        return new StepResult(Reply.refused(reason), false);
    }

    private StepResult take(Exit exit) {
        List<String> story = new ArrayList<>();
        List<Thing> keys = exitRules.keysTo(exit);
        if (!keys.isEmpty() && !progress.visited().contains(exit.to())) {
            story.add(Narration.unlocked(keys));
        }
        Plan.Position before = progress.position();
        memory.previousLocation = location();
        progress.noteTaken(location(), exit);
        world.location(exit.to())
                .exit(exit.direction().opposite())
                .filter(back -> back.to().equals(location()))
                .ifPresent(back -> progress.noteTaken(exit.to(), back));
        List<String> found = progress.moveTo(world.location(exit.to()));
        memory.lastThing = found.isEmpty() ? memory.lastThing : found.get(found.size() - 1);
        story.addAll(arrival(found));
        boolean strands = Plan.strands(graph(), before, progress.position());
        return new StepResult(Reply.of(Reply.Kind.CHANGED, Narration.paragraphs(story)), strands);
    }

    private List<String> arrival(List<String> found) {
        List<String> story = new ArrayList<>(look());
        story.addAll(Narration.found(found.stream().map(world::object).toList(), this::describe));
        story.addAll(victory());
        return story;
    }

    /** Does an action that can be done, as one move. */
    Reply perform(Action action) {
        Plan.Position before = progress.position();
        List<String> story = new ArrayList<>(List.of(action.text().isEmpty() ? "Done." : action.text()));
        List<String> given = progress.perform(action);
        story.addAll(Narration.received(given.stream().map(world::object).toList(), this::describe));
        memory.lastThing = given.isEmpty() ? memory.lastThing : given.get(given.size() - 1);
        if (action.leads().isEmpty()) {
            story.addAll(victory());
        } else {
            memory.previousLocation = location();
            story.addAll(arrival(progress.moveTo(world.location(action.leads()))));
        }
        boolean strands = Plan.strands(graph(), before, progress.position());
        return new StepResult(Reply.of(Reply.Kind.CHANGED, Narration.paragraphs(story)), strands).withWarning();
    }

    /** Returns the description of a thing or a place as it is now, which may be empty. */
    public String describe(Named one) {
        return one.descriptionAfter(progress.done());
    }

    private List<String> victory() {
        List<String> story = new ArrayList<>();
        if (status() == Status.WON) {
            bestPlan = bestPlan == null ? Plan.fromStart(graph()) : bestPlan;
            story.add(world.victory());
            story.add(Narration.congratulations(world.title(), moves()));
            story.add(Narration.comparison(moves(), bestPlan));
        }
        return story;
    }

    private Thing carried(String id) {
        if (!progress.carried().contains(id)) {
            throw new IllegalArgumentException("The player carries no object with the id \"" + id + "\"");
        }
        return world.object(id);
    }
}
