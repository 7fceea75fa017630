package dev.parlour.launcher.session;

import dev.parlour.core.Choice;
import dev.parlour.core.Input;
import dev.parlour.core.Status;
import dev.parlour.core.internal.dispatch.LineResolver;
import dev.parlour.core.internal.play.Playthrough;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a game ended, and what the player can do next. */
public record Ending(String headline, List<Choice> choices) {
    static final Choice PLAY_AGAIN = Choice.of("Play again", "again");

    static Optional<Ending> of(Playthrough play) {
        if (play.status() == Status.PLAYING) {
            return Optional.empty();
        }
        List<Choice> choices = new ArrayList<>(List.of(PLAY_AGAIN, Choice.of("Leave", "quit")));
        if (play.canUndo()) {
            choices.add(Choice.of("Undo", "undo"));
        }
        return Optional.of(new Ending(play.status() == Status.WON ? "You won!" : "You lost.", List.copyOf(choices)));
    }

    /** Returns whether a line asks for one of these choices, by its number, its label or its command. */
    boolean isPicked(Choice choice, String line) {
        Input input = Input.of(line);
        return LineResolver.choice(input, choices).map(choice::equals).orElse(input.equals(Input.of(choice.command())));
    }
}
