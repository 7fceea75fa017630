package dev.parlour.simcity.internal.mayor;

import dev.parlour.core.Choice;
import dev.parlour.core.view.Action;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Tone;
import dev.parlour.simcity.internal.town.Contract;
import dev.parlour.simcity.internal.town.Town;
import java.util.List;

/** Shows the offered or accepted contract in the town's side panel and menu. */
final class ContractView {
    private ContractView() {}

    static List<Fact> facts(Town town) {
        return town.contracts.current().map(one -> facts(town, one)).orElse(List.of());
    }

    private static List<Fact> facts(Town town, Contract contract) {
        Fact terms = Fact.of("Pays", contract.fee() + " by day " + contract.due());
        if (!town.contracts.isAccepted()) {
            return List.of(
                    Fact.of("Offer", contract.title()).withTone(Tone.ACCENT),
                    terms.withActions(
                            List.of(Action.of("Accept", "contract accept"), Action.of("Decline", "contract decline"))));
        }
        long done = town.contracts.progress();
        return List.of(
                Fact.of(contract.kind().label, done + " of " + contract.amount())
                        .withTone(Tone.ACCENT),
                terms);
    }

    /** Always returns a choice, so that the menu's numbers don't change while the clock runs. */
    static Choice choice(Town town) {
        return town.contracts.current().isPresent() && !town.contracts.isAccepted()
                ? Choice.of("Accept offer", "contract accept")
                : Choice.of("Contract", "contract");
    }
}
