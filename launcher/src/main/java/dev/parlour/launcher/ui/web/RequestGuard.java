package dev.parlour.launcher.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.UnauthorizedResponse;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rejects requests from other sites, and sets the content security policy that confines the page to its own files. */
final class RequestGuard {
    private static final String TOKEN_HEADER = "X-Parlour-Token";
    private static final Pattern IMPORT_MAP =
            Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);

    private final String token;
    private final String policy;

    /** The page's import map must be inline, so the policy allows it by its hash. */
    RequestGuard(String indexPage) {
        byte[] random = new byte[16];
        new SecureRandom().nextBytes(random);
        token = HexFormat.of().formatHex(random);
        Matcher importMap = IMPORT_MAP.matcher(indexPage);
        String inline = importMap.find() ? " 'sha256-" + sha256(importMap.group(1)) + "'" : "";
        policy = "default-src 'none'; script-src 'self'" + inline + "; style-src 'self'; img-src 'self' data:; "
                + "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    }

    String token() {
        return token;
    }

    /** Checks the Host and Origin of every request. A foreign Host is the sign of a DNS rebinding attack. */
    void checkOrigin(Context request) {
        request.header("Content-Security-Policy", policy)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer")
                .header("Cross-Origin-Resource-Policy", "same-origin");
        int port = request.req().getLocalPort();
        String suffix = port == 80 ? "" : ":" + port;
        String host = String.valueOf(request.header("Host"));
        String origin = request.header("Origin");
        if (!List.of(WebServer.LOOPBACK + suffix, "localhost" + suffix).contains(host)
                || (origin != null && !origin.equals("http://" + host))) {
            throw new ForbiddenResponse("Parlour answers only its own page, at the address that it printed.");
        }
    }

    /** Checks the token of an API request. The page's static files need no token. */
    void checkToken(Context request) {
        request.header("Cache-Control", "no-store");
        if (!MessageDigest.isEqual(
                token.getBytes(UTF_8),
                String.valueOf(request.header(TOKEN_HEADER)).getBytes(UTF_8))) {
            throw new UnauthorizedResponse("This address is out of date. Open the one that Parlour printed last.");
        }
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
