package dev.parlour.simcity.internal.mayor;

import dev.parlour.simcity.internal.scene.Overlay;
import dev.parlour.simcity.internal.town.TownCodec;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * A town as text: a version, and one line of deflated bytes. A line for each vehicle would be far larger and slower.
 */
public final class TownSnapshots {
    /** The first line of each version, the oldest first. */
    public static final List<String> VERSIONS = List.of("simcity-town 1", "simcity-town 2");

    private static final int BUFFER = 1 << 16;

    private TownSnapshots() {}

    static void write(TownPlay city, Writer out) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DataOutputStream data = new DataOutputStream(
                new BufferedOutputStream(new DeflaterOutputStream(bytes, deflater, BUFFER), BUFFER))) {
            data.writeUTF(city.overlay.name());
            TownCodec.write(city.town, data);
        } finally {
            deflater.end();
        }
        out.write(VERSIONS.get(VERSIONS.size() - 1) + "\n" + Base64.getEncoder().encodeToString(bytes.toByteArray())
                + "\n");
    }

    /** Reads what follows the version. */
    public static TownPlay read(String version, BufferedReader lines) throws IOException {
        try (DataInputStream data = new DataInputStream(new BufferedInputStream(
                new InflaterInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(lines.readLine()))),
                BUFFER))) {
            Overlay overlay = Overlay.valueOf(data.readUTF());
            TownPlay city = new TownPlay(TownCodec.read(data, VERSIONS.indexOf(version) + 1));
            city.overlay = overlay;
            // Reading to the end also makes the stream verify its checksum.
            if (data.read() >= 0 || lines.readLine() != null) {
                throw new IOException("There is more after the stored town.");
            }
            return city;
        } catch (CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new IOException("The stored town is damaged or cut short.", e);
        }
    }
}
