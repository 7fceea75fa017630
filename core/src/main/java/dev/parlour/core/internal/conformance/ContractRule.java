package dev.parlour.core.internal.conformance;

/** The parts of the contract that random play can check. */
enum ContractRule {
    STARTS("every world starts"),
    SAME_SEED("the same seed gives the same views"),
    NO_CHANGE("refusals and queries change nothing"),
    REPLAY("a replay gives the same state"),
    SNAPSHOT("a snapshot gives the same state and the same future"),
    KNOWN("every choice is a known command"),
    IDS("no two pieces of a panel share an id"),
    VIEW_MOVES("every move in a view has a target, and is accepted"),
    NAMES("no two commands share a name"),
    NONSENSE("nonsense arguments are refused without an exception"),
    NO_FAULT("a game neither throws nor returns null"),
    FINISHED("a finished game stays finished"),
    OPTIONS("options at their limits start"),
    SEATS("every player's number names a seat"),
    MOVES("there is a listed move, and every one is accepted"),
    COPY("a copy is equal and independent"),
    GUESS("a guess looks the same to its player, and a view leaks no secret"),
    RANDOMIZED_GUESS("a guess randomizes the hidden information"),
    BOT("a bot picks a legal move");

    final String sentence;

    ContractRule(String sentence) {
        this.sentence = sentence;
    }
}
