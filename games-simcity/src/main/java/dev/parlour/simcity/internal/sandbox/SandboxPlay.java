package dev.parlour.simcity.internal.sandbox;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.View;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.ItemSyntax;
import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.play.SimCityPlay;
import dev.parlour.simcity.internal.scene.SandboxScene;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.SolidSize;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Stream;

/** The state of a sandbox, which has unlimited money and never ends. */
public final class SandboxPlay implements SimCityPlay {
    final Steering steering;

    private final GameSpace space;
    private List<String> report = List.of();
    private boolean isOpen;

    public SandboxPlay(GameSpace space) {
        this.space = space;
        this.steering = new Steering(space);
    }

    /** Ends the loading and starts the game. The report is shown in the introduction. */
    public SandboxPlay opened(List<String> loadingReport) {
        report = loadingReport;
        isOpen = true;
        return this;
    }

    /** Answers an unavailable choice with its reason. In a world file, the same words are a syntax error. */
    void refuseIfUnavailable(String command, Arguments args) {
        if (isOpen && args.remaining().size() == 1) {
            new SandboxChoices(space)
                    .obstacle(command + " " + args.remaining().get(0))
                    .ifPresent(reason -> {
                        throw new RefusedException(reason);
                    });
        }
    }

    @Override
    public GameSpace space() {
        return space;
    }

    @Override
    public Status status() {
        return Status.PLAYING;
    }

    @Override
    public List<Choice> choices() {
        return new SandboxChoices(space).choices();
    }

    @Override
    public View view() {
        String items = Stream.of(Kind.values())
                .filter(kind -> space.count(kind) > 0)
                .map(kind -> space.count(kind) + " " + kind + (space.count(kind) == 1 ? "" : "s"))
                .collect(joining(", "));
        SolidSize size = space.size();
        String sides = Stream.of(size.width(), size.depth(), size.height())
                .map(ItemSyntax::numbers)
                .collect(joining(" × ", "", " m"));
        return View.of(
                SandboxScene.of(space, steering::heading),
                Facts.of(
                        Fact.of("Space", sides),
                        Fact.of("Items", items.isEmpty() ? "none" : items),
                        Fact.of("Total cost", space.totalCost()),
                        Fact.of("Money", "unlimited")));
    }

    @Override
    public List<String> intro() {
        String welcome = "The land is yours to build on. Lengths are in metres, and a position is an item's lowest"
                + " corner. Pick a suggestion, or type a command such as: add road 0 20 100 10";
        return Stream.concat(report.stream(), Stream.of(welcome)).toList();
    }

    @Override
    public void writeSnapshot(Writer out) throws IOException {
        SandboxSnapshots.write(this, out);
    }
}
