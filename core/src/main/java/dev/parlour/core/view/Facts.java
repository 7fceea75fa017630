package dev.parlour.core.view;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A panel that shows labelled values, such as a score, with optional progress bars. */
public final class Facts extends Panel {
    private final List<Fact> facts;

    private Facts(String title, List<Fact> facts) {
        super(title);
        this.facts = List.copyOf(facts);
    }

    /** Returns an untitled panel with the given facts. */
    public static Facts of(Fact... facts) {
        return new Facts("", List.of(facts));
    }

    /** Returns a panel with the given title, which may be empty, and facts. */
    public static Facts of(String title, List<Fact> facts) {
        return new Facts(title, facts);
    }

    /** Returns the facts in order. */
    public List<Fact> facts() {
        return facts;
    }

    @Override
    public String text() {
        return facts.stream().map(fact -> fact + "\n").collect(joining());
    }
}
