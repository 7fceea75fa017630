package dev.parlour.launcher.ui.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.GuessingGame;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.worlds.WorldFinder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonFrontEndTest {
    @TempDir
    Path home;

    @Test
    void computersMovesJoinTheReplyBeforeThemAndTheEndingComesLast() throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Streams streams =
                new Streams(new ByteArrayInputStream("say a\nwin\nsay b\n".getBytes(UTF_8)), out, out, UTF_8, false);
        GameSessions sessions = new GuessingGame(home).injector.getInstance(GameSessions.class);

        new JsonFrontEnd(streams, sessions)
                .play(new PlayRequest.NewGame("guessing", WorldFinder::first, OptionalLong.of(50)));

        List<String> lines = out.toString(UTF_8).lines().toList();
        assertThat(lines).hasSize(3);
        assertThat(lines.get(0))
                .contains("{\"label\":\"say a\",\"command\":\"say a\",\"available\":true}")
                .doesNotContain("seed");
        assertThat(lines.get(1)).containsSubsequence("\"Bob: say ", "\"Cy: say ", "3 moves, secret 50");
        assertThat(lines.get(2)).endsWith("""
                        "ending":{"headline":"Somebody dared.","winners":["Ann"],"draw":false,\
                        "scores":[{"label":"Moves","value":4,"better":"lower","player":"Ann"}],"seed":50,"next":"pack-2"}}""");
    }
}
