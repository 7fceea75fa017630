package dev.parlour.launcher.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.parlour.launcher.Packaged;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ServerIT {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private Path home;
    private TestServer served;

    @BeforeAll
    void serve(@TempDir Path folder) throws IOException {
        home = folder;
        served = TestServer.in(home);
    }

    @AfterAll
    void stop() {
        served.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "menu", "start", "upload", "install", "saves", "rename", "delete", "open", "send", "tick", "tool",
                "clock", "board", "scene", "cancel", "leave"
            })
    void noRouteAnswersWithoutTheToken(String route) throws Exception {
        assertThat(post(route, "{}", "wrong").statusCode()).isEqualTo(401);
    }

    @Test
    void aForeignHostOrOriginIsRefusedAndThePageHasAStrictPolicy() throws Exception {
        String own = "Host: " + served.address().getAuthority();

        assertThat(raw("GET /", own)).startsWith("HTTP/1.1 200").contains("default-src 'none'", "'sha256-");
        assertThat(raw("GET /", "Host: elsewhere.example")).startsWith("HTTP/1.1 403");
        assertThat(raw("GET /", own + "\r\nOrigin: http://elsewhere.example")).startsWith("HTTP/1.1 403");
        assertThat(raw("GET /../META-INF/MANIFEST.MF", own)).startsWith("HTTP/1.1 4");
    }

    @Test
    void aWorldIsUploadedAndNeverNamedByItsPath() throws Exception {
        String level = "1 2\ns b\n1\n1\n0 1\n";
        Files.writeString(home.resolve("level.txt"), level);

        assertThat(call("start", Map.of("game", "city", "world", "level.txt")))
                .containsEntry("error", "Big City has no world \"level.txt\".");
        assertThat(post("upload?game=city&name=a.txt", level, served.token()).body())
                .contains("Big City: a.txt");
        assertThat(post("upload?game=city&name=a.txt", "b 5", served.token()).body())
                .contains("a.txt, line 1: No dimension to read");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"start|{", "start|[1]", "start|{\"game\":7}", "send|{}", "open|null"})
    void aMalformedBodyIsABadRequest(String route, String body) throws Exception {
        assertThat(post(route, body, served.token()).statusCode()).isEqualTo(400);
    }

    @Test
    void aBodyOverTheLimitIsRefused() throws Exception {
        assertThat(post("start", " ".repeat(65_537), served.token()).statusCode())
                .isEqualTo(413);
        assertThat(post("upload?game=city", " ".repeat((48 << 20) + 1), served.token())
                        .body())
                .contains("limit of 48 MB");
    }

    @Test
    void aBodyThatIsCutShortIsABadRequest() throws Exception {
        String headers = "Host: " + served.address().getAuthority() + "\r\nX-Parlour-Token: " + served.token();

        assertThat(raw("POST /api/start", headers + "\r\nContent-Length: 20")).startsWith("HTTP/1.1 400");
    }

    @Test
    void aTabThatMissedAMoveCannotActOnItsOldView() throws Exception {
        Map<String, Object> old = start("simcity", "empty");
        send(old, "add tree 0 0 2 2 5");

        Map<String, Object> answer = send(old, "add tree 10 0 2 2 5");

        assertThat(answer).containsEntry("stale", true);
        assertThat(answer.get("panels").toString()).contains("1 tree");
        assertThat(send(answer, "add tree 10 0 2 2 5").get("panels").toString()).contains("2 trees");
    }

    @Test
    void aSceneSendsOnlyWhatChangedInTheRegion() throws Exception {
        Map<String, Object> frame = send(start("simcity", "empty"), "add tree 0 0 2 2 5");
        Map<String, Object> first = scene(frame, 0);
        frame = send(send(send(frame, "add tree 10 0 2 2 5"), "add tree 900 900 2 2 5"), "remove 1");

        Map<String, Object> second = scene(frame, first.get("serial"));

        assertThat(first).containsEntry("reset", true).containsEntry("ids", List.of("1"));
        assertThat(second)
                .containsEntry("reset", false)
                .containsEntry("ids", List.of("2"))
                .containsEntry("removed", List.of("1"));
    }

    @Test
    void aPlayOutlivesTheLimitOnOpenPlaysAndTheServerItself() throws Exception {
        Object play = send(start("simcity", "empty"), "add tree 0 0 2 2 5").get("id");
        for (int i = 0; i < 20; i++) {
            start("city", "classic");
        }
        send(call("open", Map.of("play", play)), "add tree 10 0 2 2 5");

        served.close();
        served = TestServer.in(home);

        Map<String, Object> frame = call("open", Map.of("play", play));
        assertThat(frame).containsEntry("id", play);
        assertThat(frame.get("panels").toString()).contains("2 trees");
    }

    @Test
    void aBusyPortIsNamed() throws Exception {
        String port = "" + served.address().getPort();

        Packaged.Result result = Packaged.in(home).run("", "web", "--no-open", "--port", port);

        assertThat(result.err()).startsWith("parlour: Port " + port + " is busy");
        assertThat(result.status()).isEqualTo(1);
    }

    private Map<String, Object> start(String game, String world) throws Exception {
        return call("start", Map.of("game", game, "world", world));
    }

    private Map<String, Object> send(Map<String, Object> frame, String line) throws Exception {
        return call("send", Map.of("play", frame.get("id"), "revision", frame.get("revision"), "line", line));
    }

    private Map<String, Object> scene(Map<String, Object> frame, Object since) throws Exception {
        Object play = frame.get("id");
        return call(
                "scene",
                Map.of("play", play, "since", since, "panel", 0, "x", 0, "y", 0, "width", 99, "depth", 99, "grain", 0));
    }

    private Map<String, Object> call(String route, Map<String, Object> body) throws Exception {
        return JSON.std.mapFrom(
                post(route, JSON.std.asString(body), served.token()).body());
    }

    private HttpResponse<String> post(String route, String body, String token) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(served.address().resolve("/api/" + route))
                .header("X-Parlour-Token", token)
                .POST(BodyPublishers.ofString(body))
                .build();
        return client.send(request, BodyHandlers.ofString());
    }

    /** The JDK's client won't send a Host of the caller's choosing. */
    private String raw(String methodAndPath, String headers) throws IOException {
        try (Socket socket =
                new Socket(served.address().getHost(), served.address().getPort())) {
            String request = methodAndPath + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
