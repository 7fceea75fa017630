package dev.parlour.core.internal.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.Choice;
import dev.parlour.core.HasEnding;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.view.View;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/** Everything that a front end may see of a state. It is valid until the next command. */
public record StateView(Status status, List<Choice> choices, View view) {

    /** Looks at a state, or throws {@link GameFault}. */
    public static StateView of(State state) {
        Status status = Guard.call(state, "status()", state::status);
        if (status != Status.PLAYING && state instanceof HasEnding game) {
            // An ending that throws is then a fault of the move that led to it, which can be taken back.
            Guard.call(state, "ending()", game::ending);
        }
        return new StateView(
                status,
                Guard.call(state, "choices()", () -> List.copyOf(state.choices())),
                Guard.call(state, "view()", state::view));
    }

    /** Returns a hash of the status and the plain-text view. Saves store it, so the algorithm must never change. */
    String hash() {
        CRC32 crc = new CRC32();
        crc.update((status + "\n" + view.text()).getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
