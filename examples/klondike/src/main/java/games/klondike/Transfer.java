package games.klondike;

/** A legal move of a card, with any cards on it. */
record Transfer(PlayingCard card, Place from, Place to) {
    String command() {
        return "move " + card.name() + " " + to.name;
    }
}
