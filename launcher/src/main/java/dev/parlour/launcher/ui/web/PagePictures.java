package dev.parlour.launcher.ui.web;

import dev.parlour.core.view.Card;
import dev.parlour.core.view.Cards;
import dev.parlour.launcher.plugins.GamePicture;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads the pictures that the page has not cached yet. They are sent as data URLs, so the browser never requests a
 * path, and an SVG is only ever used as an image, where it can't run scripts.
 */
final class PagePictures {
    private static final Logger log = LoggerFactory.getLogger(PagePictures.class);

    record PicturesJson(Map<String, String> pictures) {}

    private final List<?> known;

    PagePictures(RequestBody request) {
        known = request.list("knownPictures");
    }

    /** Returns a data URL for each picture that the page does not have, or an empty string for an unusable one. */
    Map<String, String> among(Stream<String> paths, ClassLoader jar) {
        return paths.distinct()
                .filter(path -> !known.contains(path))
                .collect(Collectors.toMap(path -> path, path -> address(jar, path)));
    }

    PicturesJson of(Cards cards, ClassLoader jar) {
        Stream<Card> all = cards.piles().stream().flatMap(pile -> pile.cards().stream());
        return new PicturesJson(among(all.filter(Card::isFaceUp).flatMap(card -> card.picture().stream()), jar));
    }

    /** Returns a picture's data URL, or an empty string if the picture is unusable. */
    static String address(ClassLoader jar, String path) {
        try {
            return GamePicture.read(jar, path);
        } catch (GamePicture.UnusableException e) {
            log.warn("{}", e.getMessage());
        } catch (IOException e) {
            log.warn("The picture {} can't be read", path, e);
        }
        return "";
    }
}
