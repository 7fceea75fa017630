package dev.parlour.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileNotFoundException;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ResourceWorldTest {
    private static World world(String resource) {
        return new ResourceWorld(WorldInfo.of("maze", "cellar", "The Cellar", "Damp."), resource) {};
    }

    @Test
    void aNameIsRelativeToTheSubclassOrToTheRoot() throws IOException {
        assertThat(world("cellar.txt").text(1)).isEqualTo("#.#\n");
        assertThat(world("/dev/parlour/core/cellar.txt").text(2)).isEqualTo("#.#\n");
    }

    @Test
    void aMissingResourceIsNamedWhenTheWorldIsPlayed() {
        World world = world("attic.txt");

        assertThatThrownBy(() -> world.text(1))
                .isInstanceOf(FileNotFoundException.class)
                .hasMessageContaining("attic.txt");
    }
}
