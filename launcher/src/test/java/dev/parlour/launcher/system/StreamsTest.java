package dev.parlour.launcher.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class StreamsTest {
    @Test
    void aLongLineIsCutBeforeItsEndIsReadAndTheNextLineIsWhole() {
        ByteArrayInputStream in = new ByteArrayInputStream(("x".repeat(1_000_000) + "\r\nlook\n").getBytes(UTF_8));
        Streams streams = reading(in);

        assertThat(streams.readLine()).contains("x".repeat(10_001));
        assertThat(in.available()).isPositive();
        assertThat(streams.readLine()).contains("look");
        assertThat(streams.readLine()).isEmpty();
    }

    @Test
    void aLineAtTheLimitOrJustOverItLeavesNoEmptyLineBehind() {
        String longest = "x".repeat(10_000);
        Streams streams = reading(new ByteArrayInputStream((longest + "\n" + longest + "x\nlook").getBytes(UTF_8)));

        assertThat(streams.readLine()).contains(longest);
        assertThat(streams.readLine()).contains(longest + "x");
        assertThat(streams.readLine()).contains("look");
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void lostOutputIsReportedWhereAPipeCannotBeToldFromAFile() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        Streams streams = new Streams(InputStream.nullInputStream(), closed, closed, UTF_8, false);
        streams.println("lost");

        assertThatThrownBy(streams::finish).isInstanceOf(Failure.class).hasMessageContaining("could not be written");
    }

    private static Streams reading(InputStream in) {
        return new Streams(in, OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), UTF_8, false);
    }
}
