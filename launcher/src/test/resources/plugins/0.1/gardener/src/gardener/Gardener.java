package gardener;

import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import dev.parlour.simcity.City;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.PlacementException;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import dev.parlour.simcity.space.Tree;

public final class Gardener implements Command<City> {
    @Override
    public Class<City> stateType() {
        return City.class;
    }

    @Override
    public Usage usage() {
        return Usage.of("call-gardener", "Plant a tree in the corner");
    }

    @Override
    public Reply run(City city, Input input) {
        GameSpace space = city.space();
        try {
            Tree tree = space.add(new Tree(new SolidPosition(0, 0, 0), new SolidSize(2, 2, 5), 30));
            return Reply.changed("Planted item " + tree.getId() + " for " + tree.getCost() + ". Trees: "
                    + space.count(Kind.TREE) + ". Passing by: " + city.traffic().count() + ".");
        } catch (PlacementException e) {
            return Reply.refused("In the way: " + e.obstacle().map(item -> "item " + item.getId()).orElse("the edge") + ".");
        }
    }
}
