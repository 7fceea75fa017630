package dev.parlour.launcher.ui.web;

import static java.util.Objects.requireNonNullElse;

import dev.parlour.core.TextFiles;
import dev.parlour.launcher.menu.MenuModel;
import dev.parlour.launcher.plugins.install.Installer;
import dev.parlour.launcher.system.Failure;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The HTTP routes. A player's mistake is answered with status 200 and {@code {"error": …}}. An HTTP error status means
 * that the request itself was malformed or not allowed.
 */
final class WebServer {
    static final String LOOPBACK = "127.0.0.1";

    private static final int LARGEST_UPLOAD = 48 << 20;

    private record ErrorJson(String error) {}

    private interface Route {
        Object answer(Context request) throws Failure;
    }

    private interface PlayRoute<T> {
        T answer(WebPlay play, RequestBody body) throws Failure;
    }

    private final MenuApi menu;
    private final PlayApi plays;
    private final Installer installer;
    private final ContinueApi saves;
    private final RequestGuard guard = new RequestGuard(indexPage());
    private final Javalin javalin = Javalin.create(this::configure);

    @Inject
    WebServer(MenuApi menu, PlayApi plays, Provider<MenuModel> menus, Installer installer) {
        this.installer = installer;
        this.saves = new ContinueApi(menus, plays);
        this.menu = menu;
        this.plays = plays;
    }

    /** Listens on a port of the loopback address; 0 is any free one. */
    void start(int port) throws Failure {
        try {
            javalin.start(LOOPBACK, port);
        } catch (JavalinException e) {
            throw new Failure(
                    "Port " + port + " is busy, or you lack permission to use it. Choose another with --port, or leave "
                            + "--port out to get a free one.");
        }
    }

    String address() {
        return "http://" + LOOPBACK + ":" + javalin.port() + "/?token=" + guard.token();
    }

    /** Leaves every play and stops listening. Returns a warning for each play that has unsaved moves. */
    List<String> stop() {
        plays.leaveAll();
        javalin.stop();
        return plays.takeLostMoves();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;

        RoutesConfig routes = config.routes;
        routes.before(request -> guard.checkOrigin(request));
        routes.get("/*", PageFiles::serve);
        routes.exception(
                HttpResponseException.class,
                (e, request) -> write(request.status(e.getStatus()), new ErrorJson(String.valueOf(e.getMessage()))));
        post(routes, "menu", request -> menu.menu());
        post(routes, "start", request -> {
            RequestBody body = RequestBody.of(request);
            return menu.start(body.text("game"), body.text("world"), body.texts("values"), body.text("seed"));
        });
        post(routes, "form", request -> {
            RequestBody body = RequestBody.of(request);
            return menu.form(body.text("game"), body.text("world"), body.texts("values"));
        });
        post(routes, "levels", request -> {
            RequestBody body = RequestBody.of(request);
            return menu.levels(body.text("game"), body.text("pack"), body.text("search"));
        });
        post(routes, "start-todays", request -> {
            RequestBody body = RequestBody.of(request);
            return menu.startTodays(body.text("game"), body.text("world"));
        });
        post(
                routes,
                "start-line",
                request -> menu.startLine(RequestBody.of(request).text("line")));
        post(routes, "saves", request -> {
            RequestBody body = RequestBody.of(request);
            return saves.page(body.text("search"), body.index("from"), body.flag("reread"));
        });
        post(routes, "delete", request -> saves.delete(playName(RequestBody.of(request))));
        post(routes, "rename", request -> {
            RequestBody body = RequestBody.of(request);
            return saves.rename(playName(body), body.text("name"));
        });
        post(routes, "upload", request -> {
            byte[] content = RequestBody.bytes(request, LARGEST_UPLOAD);
            String name = query(request, "name");
            Installer.refuseCode(name, content);
            return menu.upload(query(request, "game"), name, content, query(request, "seed"));
        });
        post(routes, "install", request -> {
            byte[] content = RequestBody.bytes(request, LARGEST_UPLOAD);
            return Map.of(
                    "message", installer.installUploadedWorld(query(request, "name"), content, query(request, "game")));
        });
        post(routes, "open", request -> plays.reopen(playName(RequestBody.of(request))));
        changingPlay(routes, "send", WebPlay::send);
        changingPlay(routes, "tick", (play, body) -> play.tick());
        changingPlay(routes, "tool", WebPlay::useTool);
        changingPlay(routes, "clock", WebPlay::setClock);
        inPlay(routes, "board", (play, body) -> orGone(play.board(body)));
        inPlay(routes, "card-pictures", (play, body) -> orGone(play.cardPictures(body)));
        inPlay(routes, "tool-caption", (play, body) -> orGone(play.toolCaption(body)));
        inPlay(routes, "scene", (play, body) -> orGone(play.scene(body)));
        post(routes, "cancel", request -> {
            plays.cancel(RequestBody.of(request).text("play"));
            return Map.of();
        });
        post(routes, "leave", request -> {
            plays.leave(RequestBody.of(request).text("play"));
            return Map.of();
        });
    }

    private void inPlay(RoutesConfig routes, String name, PlayRoute<Object> route) {
        post(routes, name, request -> {
            RequestBody body = RequestBody.of(request);
            return plays.use(playName(body), play -> route.answer(play, body));
        });
    }

    private void changingPlay(RoutesConfig routes, String name, PlayRoute<FrameJson> route) {
        post(routes, name, request -> {
            RequestBody body = RequestBody.of(request);
            return plays.change(playName(body), play -> route.answer(play, body));
        });
    }

    private static String playName(RequestBody body) {
        if (body.text("play").isBlank()) {
            throw RequestBody.wrong("play", "the name of a play");
        }
        return body.text("play");
    }

    /** Adds an API route. Every route is added here, so that none can skip the token check. */
    private void post(RoutesConfig routes, String name, Route route) {
        routes.post("/api/" + name, request -> {
            guard.checkToken(request);
            try {
                write(request, route.answer(request));
            } catch (Failure failure) {
                write(request, new ErrorJson(failure.getMessage()));
            }
        });
    }

    private static Object orGone(Optional<?> part) {
        return part.isPresent() ? part.get() : Map.of("gone", true);
    }

    private static String query(Context request, String name) {
        return requireNonNullElse(request.queryParam(name), "");
    }

    private static void write(Context response, Object json) {
        response.contentType("application/json").result(PageJson.bytes(json));
    }

    private static String indexPage() {
        try {
            return TextFiles.resource(WebServer.class, "/page/index.html");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
