package dev.parlour.simcity.internal.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.TownPlayer;
import java.io.StringReader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContractsTest {
    private static TownPlayer village(String... more) throws Exception {
        Stream<String> lines = Stream.of(
                "water 0 250 590 290",
                "road 20 150 260 150",
                "level 3",
                "home 20 140 80 160",
                "park 20 130 80 130",
                "park 20 170 80 170",
                "shop 90 140 100 160",
                "factory 190 140 200 160");
        return TownPlayer.afterLines(Stream.concat(lines, Stream.of(more)).toArray(String[]::new));
    }

    /** Returns a town with more hands than its shops need. */
    private static TownPlayer millTown() throws Exception {
        return village(
                "road 20 110 260 110",
                "road 110 110 110 150",
                "level 4",
                "home 20 100 80 120",
                "park 20 90 80 90",
                "shop 90 100 100 100",
                "factory 190 100 200 120");
    }

    /** Declines offers until one of this kind comes. */
    private static Contract offer(TownPlayer mayor, Contract.Kind kind) {
        while (mayor.town.day() < 100) {
            mayor.passDays(1);
            if (mayor.town.contracts.current().filter(one -> one.kind() == kind).isPresent()) {
                return mayor.town.contracts.current().get();
            }
            mayor.trySend("contract decline");
        }
        throw new AssertionError("No offer of " + kind);
    }

    /** Passes days until the contract is over, and checks what that evening added to the day's balance. */
    private static void assertSettles(TownPlayer mayor, String news, long amount) {
        long before;
        String said;
        do {
            before = mayor.money();
            said = mayor.passDays(1);
        } while (mayor.town.contracts.isAccepted());

        assertThat(said).contains(news);
        assertThat(mayor.money() - before - mayor.town.treasury.income() + mayor.town.treasury.upkeep())
                .isEqualTo(amount);
    }

    @Test
    void freightPaysForTheAirportThatFliesIt() throws Exception {
        TownPlayer mayor = millTown();
        Contract contract = offer(mayor, Contract.Kind.FREIGHT);
        assertThat(mayor.city.view().text()).contains("Offer: fly 30 loads", "Pays: 3100 by day " + contract.due());

        mayor.choose("Accept offer");
        mayor.send("airport 250 160");

        assertThat(mayor.city.view().text()).contains("Flown out: 0 of 30");
        assertThat(contract.fee()).isGreaterThan(LandUse.AIRPORT.price);
        assertSettles(mayor, "fulfilled, and pays 3100", 3100);
    }

    @Test
    void aContractThatIsNotDoneCostsAQuarterOnItsLastEvening() throws Exception {
        TownPlayer mayor = millTown();
        Contract contract = offer(mayor, Contract.Kind.FREIGHT);

        mayor.send("contract accept");

        assertThat(mayor.trySend("contract accept")).isFalse();
        assertThat(mayor.trySend("contract decline")).isFalse();
        assertSettles(mayor, "failed at 0 of 30", -775);
        assertThat(mayor.town.day()).isEqualTo(contract.due() + 1);
    }

    @Test
    void aFarMillIsStaffedByARoadAndHomesOfItsOwn() throws Exception {
        TownPlayer mayor = village();
        Contract contract = offer(mayor, Contract.Kind.MILL);
        int x = contract.site().left() * 10;
        int y = contract.site().top() * 10;
        int street = y == 0 ? 10 : y - 10;
        int away = x < 300 ? 10 : -10;
        long before = mayor.money();

        mayor.send("contract accept");
        assertThat(mayor.money()).isEqualTo(before);
        assertThat(mayor.send("why " + x + " " + y)).startsWith("Factory");
        mayor.send("road " + x + " " + street + " " + (x + 12 * away) + " " + street);
        mayor.send("home " + (x + 6 * away) + " " + y + " " + (x + 12 * away) + " " + y);

        assertSettles(mayor, "fulfilled", contract.fee());
    }

    @Test
    void onlyNewPeopleNearTheWaterCountForTheWaterfront() throws Exception {
        TownPlayer mayor = village("road 110 150 110 240", "home 100 240");
        offer(mayor, Contract.Kind.WATERFRONT);
        mayor.send("contract accept");

        mayor.send("home 120 200 120 220");

        assertThat(mayor.town.contracts.progress()).isEqualTo(2 * Facility.PEOPLE_PER_LEVEL);
    }

    @Test
    void punctualDaysAreAskedOfALateTownAndCountedOnceItIsCured() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(
                "patience 12",
                "road 20 150 260 150",
                "level 3",
                "home 20 140 50 160",
                "shop 90 140 90 160",
                "factory 190 140 190 160");
        Contract contract = offer(mayor, Contract.Kind.PUNCTUALITY);
        mayor.send("contract accept");
        mayor.passDays(2);
        assertThat(mayor.town.contracts.progress()).isZero();

        mayor.town.scenario.setPatience(200);

        assertSettles(mayor, "fulfilled", contract.fee());
    }

    @Test
    void anOfferThatIsIgnoredLapses() throws Exception {
        TownPlayer mayor = village();
        assertThat(mayor.trySend("contract accept")).isFalse();

        assertThat(mayor.passDays(3)).contains("A contract is on offer.", "Answer by day 8");
        assertThat(mayor.passDays(4)).doesNotContain("lapsed");
        assertThat(mayor.passDays(1)).contains("lapsed");
        assertThat(mayor.trySend("contract accept")).isFalse();
    }

    @Test
    void aWonTownIsBuiltOnWithoutItsDeadlineAndGetsContracts() throws Exception {
        TownPlayer mayor = village("goal population 100", "deadline 4");
        assertThat(mayor.trySend("continue")).isFalse();
        assertThat(mayor.passDays(9)).doesNotContain("contract");
        assertThat(mayor.city.ending().continuation()).contains(Choice.of("Keep building", "continue"));

        mayor.send("continue");

        assertThat(mayor.passDays(4)).contains("A contract is on offer.");
        assertThat(mayor.city.status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void aLostTownIsNotBuiltOn() throws Exception {
        TownPlayer mayor = village("goal population 9000", "deadline 3");

        mayor.passDays(3);

        assertThat(mayor.city.ending().continuation()).isEmpty();
    }

    @Test
    void aStoredTownGoesOnWithItsWinAndItsContract() throws Exception {
        TownPlayer mayor = village("goal population 100", "airport 210 120");
        mayor.passDays(3);
        mayor.send("continue");
        mayor.passDays(3);
        mayor.send("contract accept");
        mayor.passDays(2);

        City read = TestPlays.GAME.read(new StringReader(TestPlays.snapshot(mayor.city)), "", 1);

        assertThat(read.view().text()).isEqualTo(mayor.city.view().text());
        assertThat(String.join("\n", TestPlays.type(read, "tick 2400").messages()))
                .isEqualTo(mayor.passDays(20));
        assertThat(TestPlays.snapshot(read)).isEqualTo(TestPlays.snapshot(mayor.city));
    }
}
