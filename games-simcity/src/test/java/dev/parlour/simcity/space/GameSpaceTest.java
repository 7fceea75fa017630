package dev.parlour.simcity.space;

import static dev.parlour.simcity.space.Items.assertRefused;
import static dev.parlour.simcity.space.Items.building;
import static dev.parlour.simcity.space.Items.road;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameSpaceTest {
    private final GameSpace space = Items.space();

    @Test
    void aRefusedItemTakesNoNumberAndARemovedNumberIsNotReused() {
        space.add(road(0, 0, 10, 10));
        assertRefused(space, () -> space.add(building(5, 5, 10, 10)), "would overlap road 1");
        space.remove(space.add(building(10, 0, 10, 10)));

        assertThat(space.add(building(10, 0, 10, 10)).getId()).isEqualTo(3);
    }

    @Test
    void theWholeOfAnItemLiesInside() {
        space.add(building(990, 990, 10, 500));

        assertRefused(space, () -> space.add(road(995, 0, 10, 10)), "outside");
        assertRefused(space, () -> space.add(road(0, -0.001, 10, 10)), "outside");
        assertRefused(space, () -> space.add(building(0, 0, 10, 500.001)), "outside");
    }

    @Test
    void touchingIsNoOverlapWhereATenthAndTwoTenthsMeetThreeTenths() {
        space.add(road(0.1, 0, 0.2, 1));

        assertRefused(space, () -> space.add(road(0.299999, 0, 1, 1)), "road 1");
        assertThat(space.add(road(0.3, 0, 1, 1)).getId()).isEqualTo(2);
    }

    @Test
    void settersOfAPlacedItemKeepTheRules() {
        space.add(road(20, 0, 10, 10));
        Building house = space.add(building(0, 0, 10, 10));

        assertRefused(space, () -> house.setSize(new SolidSize(21, 10, 10)), "road 1");
        assertRefused(space, () -> house.setPosition(new SolidPosition(15, 0, 0)), "road 1");
        assertRefused(space, () -> house.setPosition(new SolidPosition(0, 0, 1)), "on the ground");

        house.setPosition(new SolidPosition(5, 0, 0));
        assertThat(space.fits(road(0, 0, 5, 5))).isTrue();
        assertThat(space.fits(road(14, 0, 5, 5))).isFalse();
    }

    @Test
    void totalsFollowEveryChange() {
        Road road = space.add(road(0, 0, 10, 10));
        space.add(building(20, 0, 1, 1)).setCost(7);
        assertThat(space.totalCost()).isEqualTo(107);

        space.remove(road);
        road.setCost(5);
        assertThat(space.totalCost()).isEqualTo(7);
        assertThat(space.count(Kind.ROAD)).isZero();
        assertThat(space.count(Kind.BUILDING)).isOne();
    }

    @Test
    void anItemBelongsToOneSpace() {
        Road road = space.add(road(0, 0, 10, 10));
        GameSpace other = Items.space();
        other.add(road(50, 0, 10, 10));

        assertThatIllegalArgumentException().isThrownBy(() -> other.add(road));
        assertThatIllegalArgumentException().isThrownBy(() -> other.remove(road));
        space.remove(road);
        assertThat(other.add(road).getId()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void randomBuildingAndClearingAgreesWithAPlainSearch(long seed) {
        Random random = new Random(seed);
        for (int step = 0; step < 2500; step++) {
            Road road = road(random.nextInt(150), random.nextInt(150), 1 + random.nextInt(8), 1 + random.nextInt(8));
            Optional<Item> inTheWay = space.items().values().stream()
                    .filter(item -> overlap(item, road))
                    .findFirst();
            if (inTheWay.isEmpty()) {
                space.add(road);
                continue;
            }
            assertThatThrownBy(() -> space.add(road))
                    .isInstanceOfSatisfying(
                            PlacementException.class,
                            e -> assertThat(e.obstacle()).isEqualTo(inTheWay));
            if (random.nextInt(3) == 0) {
                space.remove(inTheWay.get());
            }
        }
        assertThat(space.itemsOver(new FlatPosition(0, 0), new FlatSize(200, 200)))
                .containsExactlyElementsOf(space.items().values());
    }

    private static boolean overlap(Item a, Item b) {
        return a.getPosition().x() < b.getPosition().x() + b.getSize().width()
                && b.getPosition().x() < a.getPosition().x() + a.getSize().width()
                && a.getPosition().y() < b.getPosition().y() + b.getSize().depth()
                && b.getPosition().y() < a.getPosition().y() + a.getSize().depth();
    }
}
