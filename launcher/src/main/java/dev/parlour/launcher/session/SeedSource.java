package dev.parlour.launcher.session;

/** Where the seed of a new play comes from when the player names none. */
@FunctionalInterface
public interface SeedSource {

    long nextSeed();
}
