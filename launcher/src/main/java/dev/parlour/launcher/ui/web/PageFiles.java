package dev.parlour.launcher.ui.web;

import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the page's static files. Jetty's resource handler is not used, because it fails under some folder names. */
final class PageFiles {
    private static final Pattern FILE = Pattern.compile("(?!.*/\\.)/[\\w./-]+(?:\\.(\\w+)|/LICENSE)");
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html",
            "css",
            "text/css",
            "js",
            "text/javascript",
            "svg",
            "image/svg+xml",
            "png",
            "image/png");

    private PageFiles() {}

    static void serve(Context request) throws IOException {
        String path = request.path().equals("/") ? "/index.html" : request.path();
        Matcher file = FILE.matcher(path);
        try (InputStream in = file.matches() ? PageFiles.class.getResourceAsStream("/page" + path) : null) {
            if (in == null) {
                throw new NotFoundResponse("The page has no such file.");
            }
            request.header("Cache-Control", "max-age=0")
                    .contentType(TYPES.getOrDefault(String.valueOf(file.group(1)), "text/plain"))
                    .result(in.readAllBytes());
        }
    }
}
