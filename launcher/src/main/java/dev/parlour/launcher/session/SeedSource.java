package dev.parlour.launcher.session;

/** Supplies the seed of a new play when the player does not give one. */
@FunctionalInterface
public interface SeedSource {

    long nextSeed();
}
