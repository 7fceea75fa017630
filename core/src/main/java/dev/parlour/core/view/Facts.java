package dev.parlour.core.view;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A panel of labelled values and meters. */
public final class Facts extends Panel {
    private final List<Fact> facts;

    private Facts(String title, List<Fact> facts) {
        super(title);
        this.facts = List.copyOf(facts);
    }

    /** Returns facts without a heading. */
    public static Facts of(Fact... facts) {
        return new Facts("", List.of(facts));
    }

    /** Returns facts under a heading, which may be empty. */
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
