package dev.parlour.launcher.ui.web;

import dev.parlour.core.view.Card;
import dev.parlour.core.view.Cards;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The pictures that the page lacks. They travel as data addresses: the browser never names a path, and an SVG that is
 * only ever an image can't run script.
 */
final class PagePictures {
    private static final Logger log = LoggerFactory.getLogger(PagePictures.class);
    private static final int LARGEST_PICTURE = 1 << 20;

    record PicturesJson(Map<String, String> pictures) {}

    private final List<?> known;

    PagePictures(RequestBody request) {
        known = request.list("knownPictures");
    }

    /** Returns a data address for each picture that was not known, or empty text if it can't be used. */
    Map<String, String> among(Stream<String> paths, ClassLoader jar) {
        return paths.distinct()
                .filter(path -> !known.contains(path))
                .collect(Collectors.toMap(path -> path, path -> address(jar, path)));
    }

    PicturesJson of(Cards cards, ClassLoader jar) {
        Stream<Card> all = cards.piles().stream().flatMap(pile -> pile.cards().stream());
        return new PicturesJson(among(all.filter(Card::isFaceUp).flatMap(card -> card.picture().stream()), jar));
    }

    /** Returns empty text for a picture that can't be used. */
    static String address(ClassLoader jar, String path) {
        String type = path.endsWith(".svg") ? "image/svg+xml" : path.endsWith(".png") ? "image/png" : "";
        try (InputStream in = jar.getResourceAsStream(path.replaceFirst("^/", ""))) {
            byte[] bytes = in == null ? new byte[0] : in.readNBytes(LARGEST_PICTURE + 1);
            if (!type.isEmpty() && bytes.length > 0 && bytes.length <= LARGEST_PICTURE) {
                return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
            }
            log.warn("The picture {} is not an SVG or PNG file of up to 1 MB in the game's jar", path);
        } catch (IOException e) {
            log.warn("The picture {} can't be read", path, e);
        }
        return "";
    }
}
