package dev.parlour.simcity.internal.mayor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.TextFiles;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.town.MovingVehicle;
import dev.parlour.simcity.internal.traffic.Traffic;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

class TownSnapshotsTest {
    private static final String TOWN = """
            space 60 30 120
            town 1000
            road 0 10 50 10
            level 2
            home 0 0
            shop 40 0
            factory 50 20
            rush
            """;

    @Test
    void aTownWithAnyByteChangedIsRefusedOrCanBePlayed() throws Exception {
        City town = TestPlays.GAME.start(TOWN, 1);
        byte[] whole = unpacked(TestPlays.snapshot(town));
        SoftAssertions softly = new SoftAssertions();
        int refused = 0;
        for (int at = 0; at < whole.length; at++) {
            for (int bits : new int[] {0x08, 0x81}) {
                byte[] changed = whole.clone();
                changed[at] = (byte) (changed[at] ^ bits);
                try {
                    City read =
                            TestPlays.GAME.snapshots().orElseThrow().read(new StringReader(packed(changed)), TOWN, 1);
                    softly.assertThatCode(() -> playADay(read))
                            .as("byte %d", at)
                            .doesNotThrowAnyException();
                } catch (IOException e) {
                    assertThat(e).hasMessage("The stored town is damaged or cut short.");
                    refused++;
                }
            }
        }

        softly.assertAll();
        assertThat(town.traffic()).isNotEmpty();
        assertThat(refused).isBetween(1, 2 * whole.length - 1);
    }

    @Test
    void theCarsOfAVersion1TownDriveOnAndArrive() throws Exception {
        String stored = TextFiles.resource(TownSnapshotsTest.class, "town-version-1.txt");
        TownPlay city = (TownPlay) TestPlays.GAME.snapshots().orElseThrow().read(new StringReader(stored), "", 1);
        Traffic.TripCounts before = city.town.traffic.tripCounts();

        assertThat(city.traffic().toList()).isNotEmpty().allMatch(city.space()::fits);
        TestPlays.type(city, "tick 80");

        assertThat(MovingVehicle.on(city.town, city.town.land.roadBounds()))
                .allMatch(one -> one.trip() > before.started());
        assertThat(city.town.traffic.tripCounts().cutOff()).isZero();
    }

    private static void playADay(City city) {
        city.view().text();
        TestPlays.type(city, "tick 120");
        city.choices();
    }

    private static byte[] unpacked(String snapshot) throws IOException {
        byte[] packed = Base64.getDecoder().decode(snapshot.lines().toList().get(1));
        return new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes();
    }

    private static String packed(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        }
        return TownSnapshots.VERSIONS.get(1) + "\n" + Base64.getEncoder().encodeToString(packed.toByteArray()) + "\n";
    }
}
