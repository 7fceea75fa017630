package dev.parlour.core.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CheckpointsTest {
    private static final long SECOND = 1_000_000_000;

    @Test
    void aSnapshotIsDueSoonerWhereAnUndoWouldLand() {
        Checkpoints checkpoints = new Checkpoints();
        checkpoints.add(new Checkpoint(1, "one"), SECOND, position -> true);

        assertThat(checkpoints.isDueAfter(SECOND / 4)).isFalse();
        assertThat(checkpoints.isDueBeforeStep()).isFalse();
        assertThat(checkpoints.isDueAfter(SECOND)).isFalse();
        assertThat(checkpoints.isDueBeforeStep()).isTrue();
    }
}
