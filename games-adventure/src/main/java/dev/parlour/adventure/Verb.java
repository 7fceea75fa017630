package dev.parlour.adventure;

import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;

/** A command that the conversation remembers. One that needs only {@link AdventureState} also runs on a mock. */
abstract class Verb<S extends AdventureState> implements Command<S> {
    private final Class<S> type;
    private final Usage usage;

    Verb(Class<S> type, Usage usage) {
        this.type = type;
        this.usage = usage;
    }

    abstract Reply answer(S state, Input input);

    @Override
    public Class<S> stateType() {
        return type;
    }

    @Override
    public Usage usage() {
        return usage;
    }

    @Override
    public Reply run(S state, Input input) {
        if (!(state instanceof Journey journey)) {
            return answer(state, input);
        }
        return Chains.refusal(journey, input).orElseGet(() -> journey.talk().hear(input, () -> answer(state, input)));
    }
}
