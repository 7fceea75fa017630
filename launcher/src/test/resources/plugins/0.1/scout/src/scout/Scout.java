package scout;

import dev.parlour.city.CityState;
import dev.parlour.city.DataDoesNotExistException;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;

public final class Scout implements Command<CityState> {
    @Override
    public Class<CityState> stateType() {
        return CityState.class;
    }

    @Override
    public Usage usage() {
        return Usage.of("scout-ahead", "Step east, look round, and step back");
    }

    @Override
    public Reply run(CityState city, Input input) {
        if (city.suzieColumn() + 1 == city.columns()) {
            return Reply.refused("The city ends here.");
        }
        city.move('d');
        try {
            String seen = "From " + city.suzieRow() + ", " + city.suzieColumn() + " of " + city.rows() + " by "
                    + city.columns() + ": " + new String(city.extractRow(city.suzieRow())) + " and "
                    + new String(city.extractColumn(city.suzieColumn())) + ".";
            if (city.undoSteps() > 0) {
                city.undo();
            }
            return Reply.changed(seen, city.moves() + " moves, " + city.cheeseCollected() + " of " + city.cheeseTotal() + " cheeses.");
        } catch (DataDoesNotExistException e) {
            throw new IllegalStateException(e);
        }
    }
}
