package dev.parlour.core.internal.conformance;

/** The parts of the contract that random play can check. */
enum ContractRule {
    STARTS("every world starts"),
    SAME_SEED("the same seed gives the same views"),
    NO_CHANGE("refusals and queries change nothing"),
    REPLAY("a replay gives the same state"),
    SNAPSHOT("a snapshot gives the same state and the same future"),
    KNOWN("every choice is a known command"),
    NAMES("no two commands share a name"),
    NONSENSE("nonsense arguments are refused without an exception"),
    NO_FAULT("a game neither throws nor returns null"),
    FINISHED("a finished game stays finished");

    final String sentence;

    ContractRule(String sentence) {
        this.sentence = sentence;
    }
}
