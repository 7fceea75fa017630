package dev.parlour.adventure.internal.proof;

import java.util.concurrent.CancellationException;

/** The remaining work that a search may do, counted in places and exits visited. */
final class SearchBudget {

    /** The search was cut off, and has proved nothing. */
    static final class Exhausted extends Exception {
        private static final long serialVersionUID = 1L;
    }

    private long left;

    SearchBudget(long work) {
        left = work;
    }

    void spend(long work) throws Exhausted {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        left -= work;
        if (left < 0) {
            throw new Exhausted();
        }
    }
}
