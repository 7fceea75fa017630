package dev.parlour.core.play.internal;

import dev.parlour.core.Choice;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import java.util.List;

/** All that a front end may see of a state. It holds until the next command. */
public record Sight(Status status, List<Choice> choices, View view) {

    /** Looks at a state, or throws {@link GameFault}. */
    public static Sight of(State state) {
        return new Sight(
                Guard.call(state, "status()", state::status),
                Guard.call(state, "choices()", () -> List.copyOf(state.choices())),
                Guard.call(state, "view()", state::view));
    }
}
