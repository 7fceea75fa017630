package dev.parlour.launcher.ui.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.parlour.core.TextFiles;
import dev.parlour.launcher.system.Failure;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.staticfiles.Location;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BiFunction;

/** The routes. What a player can get wrong is answered with {@code {"error": …}}; an HTTP error is never their doing. */
final class WebServer implements AutoCloseable {
    static final String LOOPBACK = "127.0.0.1";

    private static final int LARGEST_UPLOAD = 16 << 20;

    private interface Route {
        Fields answer(Context request) throws Failure;
    }

    private final MenuApi lobby;
    private final Plays plays;
    private final RequestGuard gate = new RequestGuard(indexPage());
    private final Javalin javalin = Javalin.create(this::configure);

    private WebServer(MenuApi lobby, Plays plays) {
        this.lobby = lobby;
        this.plays = plays;
    }

    /** Listens on a port of the loopback address; 0 is any free one. */
    static WebServer start(int port, MenuApi lobby, Plays plays) throws Failure {
        WebServer server = new WebServer(lobby, plays);
        try {
            server.javalin.start(LOOPBACK, port);
            return server;
        } catch (JavalinException e) {
            throw new Failure("Port " + port + " is busy, or may not be used. Choose another with --port, or leave "
                    + "--port out to get a free one.");
        }
    }

    String address() {
        return "http://" + LOOPBACK + ":" + javalin.port() + "/?token=" + gate.token();
    }

    @Override
    public void close() {
        plays.leaveAll();
        javalin.stop();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.staticFiles.add("/page", Location.CLASSPATH);
        RoutesConfig routes = config.routes;
        routes.before(request -> gate.checkOrigin(request));
        routes.exception(
                HttpResponseException.class,
                (e, request) ->
                        write(request.status(e.getStatus()), Fields.of("error", String.valueOf(e.getMessage()))));
        post(routes, "menu", request -> lobby.menu());
        post(routes, "start", request -> {
            Body body = Body.of(request);
            return plays.open(lobby.start(body.text("game"), body.text("world"), body.text("seed")));
        });
        post(routes, "upload", request -> {
            byte[] content = Body.bytes(request, LARGEST_UPLOAD);
            String name = query(request, "name");
            return plays.open(lobby.start(query(request, "game"), name, content, query(request, "seed")));
        });
        inPlay(routes, "open", (play, body) -> play.whole());
        inPlay(routes, "send", OpenPlay::send);
        inPlay(routes, "tick", OpenPlay::tick);
        inPlay(routes, "tool", OpenPlay::useTool);
        inPlay(routes, "again", (play, body) -> play.again());
        inPlay(routes, "board", OpenPlay::board);
        inPlay(routes, "scene", OpenPlay::scene);
        post(routes, "cancel", request -> {
            plays.cancel(Body.of(request).text("play"));
            return new Fields();
        });
        post(routes, "leave", request -> {
            plays.leave(Body.of(request).text("play"));
            return new Fields();
        });
    }

    private void inPlay(RoutesConfig routes, String name, BiFunction<OpenPlay, Body, Fields> work) {
        post(routes, name, request -> {
            Body body = Body.of(request);
            if (body.text("play").isBlank()) {
                throw Body.wrong("play", "the name of a play");
            }
            return plays.use(body.text("play"), play -> work.apply(play, body));
        });
    }

    /** The only way to add a route, so that none can be without the token. */
    private void post(RoutesConfig routes, String name, Route route) {
        routes.post("/api/" + name, request -> {
            gate.checkToken(request);
            try {
                write(request, route.answer(request));
            } catch (Failure failure) {
                write(request, Fields.of("error", failure.getMessage()));
            }
        });
    }

    private static String query(Context request, String name) {
        return requireNonNullElse(request.queryParam(name), "");
    }

    private static void write(Context response, Fields json) {
        try {
            response.contentType("application/json").result(JSON.std.asBytes(json));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String indexPage() {
        try {
            return TextFiles.resource(WebServer.class, "/page/index.html");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
