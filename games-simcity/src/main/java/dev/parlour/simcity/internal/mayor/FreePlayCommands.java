package dev.parlour.simcity.internal.mayor;

import dev.parlour.core.Reply;
import dev.parlour.simcity.internal.play.Arguments;
import dev.parlour.simcity.internal.play.SyntaxException;
import dev.parlour.simcity.internal.town.Contracts;
import java.util.List;

/** The mayor's commands for going on after a win, and for the contracts that free play brings. */
public final class FreePlayCommands {
    private FreePlayCommands() {}

    public static final class AnswerContract extends TownCommands.TownCommand {
        public AnswerContract() {
            super("contract", "[ANSWER]", "Read the current contract, or accept or decline an offer.");
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            Contracts contracts = city.town.contracts;
            if (!args.hasNext()) {
                return Reply.of(Reply.Kind.TOLD, List.of(contracts.describe()));
            }
            boolean accepts = args.oneOf("ANSWER", List.of("accept", "decline")).equals("accept");
            args.end();
            return Reply.changed(accepts ? contracts.accept() : contracts.decline());
        }
    }

    public static final class KeepBuilding extends TownCommands.TownCommand {
        public KeepBuilding() {
            super("continue", "", "Keep building after a win, with contracts instead of goals.");
        }

        @Override
        protected Reply execute(TownPlay city, Arguments args) throws SyntaxException {
            args.end();
            city.town.keepBuilding();
            return Reply.changed("Your win stands. There is no deadline now, and contracts will come.");
        }
    }
}
