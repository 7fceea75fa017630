package porter;

import dev.parlour.adventure.AdventureState;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.ArrayList;
import java.util.List;

public final class Porter implements Command<AdventureState> {
    @Override
    public Class<AdventureState> stateType() {
        return AdventureState.class;
    }

    @Override
    public Usage usage() {
        return Usage.of("call-porter", "Be carried through the first exit");
    }

    @Override
    public Reply run(AdventureState adventure, Input input) {
        if (adventure.exits().isEmpty()) {
            return Reply.refused("No way leads out.");
        }
        Reply walk = adventure.go(adventure.exits().get(0));
        if (walk.kind() != Reply.Kind.CHANGED) {
            return walk;
        }
        List<String> report = new ArrayList<>(adventure.look());
        report.add("Set down in " + adventure.location() + " after " + adventure.moves() + " moves.");
        for (String id : adventure.inventory()) {
            report.add("Luggage: " + adventure.nameOf(id) + ". " + adventure.descriptionOf(id));
        }
        return Reply.of(Reply.Kind.CHANGED, report);
    }
}
