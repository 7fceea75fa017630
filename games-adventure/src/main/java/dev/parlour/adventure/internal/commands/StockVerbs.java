package dev.parlour.adventure.internal.commands;

import dev.parlour.core.Usage;

/** The common adventure verbs that help lists. The parser knows more verbs, which add-ons can override. */
final class StockVerbs {
    private StockVerbs() {}

    public static final class Take extends AdventureCommand {
        public Take() {
            super(Usage.of("take", "No need: you pick up what you find.").withAliases("get", "pick", "grab"));
        }
    }

    public static final class Drop extends AdventureCommand {
        public Drop() {
            super(Usage.of("drop", "Offer or place something: give coin to ferryman.")
                    .withAliases("put", "give", "show", "offer", "insert", "throw", "remove"));
        }
    }

    public static final class Use extends AdventureCommand {
        public Use() {
            super(Usage.of("use", "Try a thing, or one on another: use key on chest.")
                    .withAliases(
                            "open", "close", "lock", "unlock", "light", "switch", "wear", "dig", "cut", "tie", "fill",
                            "burn"));
        }
    }

    /** These verbs examine a thing, unless the world defines an action for them. */
    public static final class Push extends AdventureCommand {
        public Push() {
            super(Usage.of("push", "Handle something. Mostly the same as examine.")
                    .withAliases(
                            "pull", "move", "lift", "turn", "press", "touch", "rub", "knock", "listen", "smell",
                            "taste"));
        }
    }

    /** Asks about a topic, or examines a person who has no topics. */
    public static final class TalkTo extends AdventureCommand {
        public TalkTo() {
            super(Usage.of("talk", "Talk to someone: ask ferryman about fare.")
                    .withAliases("ask", "tell", "greet", "wake"));
        }
    }

    public static final class Jump extends AdventureCommand {
        public Jump() {
            super(Usage.of("jump", "Seldom of use: look closely, and go on exploring.")
                    .withAliases("swim", "hide", "wave", "kiss", "hit", "kick", "break", "attack", "kill"));
        }
    }

    public static final class Wait extends AdventureCommand {
        public Wait() {
            super(Usage.of("wait", "No need: time and hunger don't matter.")
                    .withAliases("z", "sleep", "sit", "stand", "eat", "drink"));
        }
    }
}
