package dev.parlour.launcher.ui.web;

import dev.parlour.core.view.Card;
import dev.parlour.core.view.Pile;
import dev.parlour.launcher.ui.web.PanelJson.MoveJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pile's JSON form, with the bottom card first. */
record PileJson(
        String label,
        int row,
        int column,
        Pile.Spread spread,
        List<CardJson> cards,
        @Nullable String click) {

    /** {@code face} is empty for a card that lies face down, and only the standard deck has a {@code suit}. */
    record CardJson(
            String face,
            String label,
            int rank,
            Card.@Nullable Suit suit,
            @Nullable Integer color,
            @Nullable String picture,
            @Nullable String id,
            boolean selected,
            List<MoveJson> moves,
            @Nullable String click) {
        static CardJson of(Card card) {
            return new CardJson(
                    card.face(),
                    card.label(),
                    card.rank(),
                    card.suit().orElse(null),
                    card.color().isPresent() ? card.color().getAsInt() : null,
                    card.picture().filter(path -> card.isFaceUp()).orElse(null),
                    card.id().orElse(null),
                    card.isSelected(),
                    card.moves().stream().map(MoveJson::of).toList(),
                    card.click().orElse(null));
        }
    }

    static PileJson of(Pile pile) {
        return new PileJson(
                pile.label(),
                pile.row(),
                pile.column(),
                pile.spread(),
                pile.cards().stream().map(CardJson::of).toList(),
                pile.click().orElse(null));
    }
}
