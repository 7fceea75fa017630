package dev.parlour.launcher.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One tab of the installed Firefox, driven over WebDriver BiDi. Playwright drives only a Firefox of its own. */
final class Firefox implements AutoCloseable {
    // WebDriver's characters for keys.
    static final String ENTER = "\uE007";
    static final String LEFT = "\uE012";
    static final String RIGHT = "\uE014";
    static final String DOWN = "\uE015";

    private static final int PATIENCE_SECONDS = 2 * BrowserExtension.TIMEOUT_MILLIS / 1000;
    private static final String LISTENING = "WebDriver BiDi listening on ";

    /** Keeps Firefox off the network, and makes it draw alike with and without a GPU. */
    private static final String PREFERENCES = """
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            user_pref("webgl.disabled", true);
            """;

    /** Waits for a visible element that has a text in it and stands still, and returns a point in it. */
    private static final String FIND = """
            async (selector, text, across, down, timeout) => {
              for (const end = Date.now() + timeout; Date.now() < end; await new Promise((go) => setTimeout(go, 20))) {
                const found = [...document.querySelectorAll(selector)].find(
                  (one) => one.checkVisibility() && one.textContent.includes(text));
                if (found) {
                  found.scrollIntoView({ block: 'nearest', behavior: 'instant' });
                  // The page may still move, as when Firefox scrolls back to a field that was typed in.
                  const before = JSON.stringify(found.getBoundingClientRect());
                  await new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)));
                  if (JSON.stringify(found.getBoundingClientRect()) !== before) continue;
                  const box = found.getBoundingClientRect();
                  return [box.x + across * box.width, box.y + down * box.height].map(Math.round).join();
                }
              }
              throw new Error(`No ${selector} shows "${text}". The page shows: ${document.body.innerText}`);
            }
            """;

    private final Process process;
    private final BlockingQueue<Map<String, Object>> replies = new LinkedBlockingQueue<>();
    private final List<String> errors = new CopyOnWriteArrayList<>();
    private WebSocket socket;
    private Object tab;
    private int lastId;

    /** Starts Firefox, which keeps all its files in an empty folder. */
    Firefox(Path profile) throws IOException {
        Files.writeString(profile.resolve("user.js"), PREFERENCES);
        String program = BrowserExtension.installed("firefox-esr", "firefox").toString();
        ProcessBuilder command = new ProcessBuilder(
                program, "--headless", "--no-remote", "--profile", profile.toString(), "--remote-debugging-port=0");
        command.environment().put("HOME", profile.toString());
        process = command.redirectErrorStream(true).start();
    }

    void connect() throws Exception {
        CompletableFuture<String> address = new CompletableFuture<>();
        new Thread(() -> readOutput(address), "firefox-output").start();
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address.get(PATIENCE_SECONDS, TimeUnit.SECONDS) + "/session"), new Messages())
                .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        send("session.new", Map.of("capabilities", Map.of()));
        send("session.subscribe", Map.of("events", List.of("log.entryAdded")));
        tab = send("browsingContext.create", Map.of("type", "tab")).get("context");
        send("browsingContext.setViewport", Map.of("context", tab, "viewport", Map.of("width", 1100, "height", 720)));
    }

    /** Reads to the end, so that a full pipe never stops Firefox. */
    private void readOutput(CompletableFuture<String> address) {
        try (Stream<String> lines = process.inputReader().lines()) {
            lines.filter(line -> line.startsWith(LISTENING))
                    .forEach(line -> address.complete(line.substring(LISTENING.length())));
            address.completeExceptionally(new IOException("Firefox ended before it listened"));
        } catch (UncheckedIOException e) {
            address.completeExceptionally(e);
        }
    }

    void open(URI address) throws Exception {
        errors.clear();
        send("browsingContext.navigate", Map.of("context", tab, "url", address.toString(), "wait", "complete"));
    }

    /** Returns the uncaught exceptions and console errors since the page was opened. */
    List<String> errors() {
        return List.copyOf(errors);
    }

    /** Fails unless an element that matches the selector comes to show the text. */
    void see(String selector, String text) throws Exception {
        moveTo(selector, text, 0.5, 0.5);
    }

    void click(String selector, String text) throws Exception {
        press(List.of(moveTo(selector, text, 0.5, 0.5)));
    }

    /** Drags between two points, given as fractions of an element's width and height. */
    void drag(String selector, double fromX, double fromY, double toX, double toY) throws Exception {
        press(List.of(moveTo(selector, "", fromX, fromY), moveTo(selector, "", toX, toY)));
    }

    void type(String keys) throws Exception {
        perform(
                "key",
                keys.chars()
                        .mapToObj(Character::toString)
                        .flatMap(key -> Stream.of("keyDown", "keyUp").map(type -> Map.of("type", type, "value", key)))
                        .toList());
    }

    /** Holds the first button from the first move to the last. */
    private void press(List<Map<String, ?>> moves) throws Exception {
        perform(
                "pointer",
                List.of(
                        moves.get(0),
                        Map.of("type", "pointerDown", "button", 0),
                        moves.get(moves.size() - 1),
                        Map.of("type", "pointerUp", "button", 0)));
    }

    /** Returns the action that would move the pointer into an element. */
    private Map<String, ?> moveTo(String selector, String text, double across, double down) throws Exception {
        String call = "(" + FIND + ")(..."
                + JSON.std.asString(List.of(selector, text, across, down, BrowserExtension.TIMEOUT_MILLIS)) + ")";
        Map<?, ?> outcome = send(
                "script.evaluate", Map.of("expression", call, "target", Map.of("context", tab), "awaitPromise", true));
        assertThat(outcome.get("exceptionDetails"))
                .as("errors so far: %s", errors)
                .isNull();
        String[] point = ((String) ((Map<?, ?>) outcome.get("result")).get("value")).split(",", -1);
        return Map.of("type", "pointerMove", "x", Integer.parseInt(point[0]), "y", Integer.parseInt(point[1]));
    }

    private void perform(String device, List<?> actions) throws Exception {
        Map<String, ?> source = Map.of("type", device, "id", device, "actions", actions);
        send("input.performActions", Map.of("context", tab, "actions", List.of(source)));
    }

    private Map<?, ?> send(String method, Map<String, ?> parameters) throws Exception {
        socket.sendText(JSON.std.asString(Map.of("id", ++lastId, "method", method, "params", parameters)), true)
                .join();
        Map<String, Object> reply = replies.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        assertThat(reply).as(method).containsEntry("id", lastId).containsEntry("type", "success");
        return (Map<?, ?>) reply.get("result");
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    /** Puts messages together from their parts, and tells replies from log entries. */
    private final class Messages implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
            text.append(part);
            if (isLast) {
                accept(text.toString());
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        private void accept(String json) {
            try {
                Map<String, Object> message = JSON.std.mapFrom(json);
                if (!(message.get("params") instanceof Map<?, ?> entry)) {
                    replies.add(message);
                } else if ("error".equals(entry.get("level"))) {
                    errors.add(String.valueOf(entry.get("text")));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
