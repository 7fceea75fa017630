package dev.parlour.adventure.internal;

import dev.parlour.core.testing.GameKit;
import org.junit.jupiter.api.Test;

class ConformanceTest {
    @Test
    void everyWorldKeepsTheContractUnderRandomPlay() {
        GameKit.find("adventure").checkConformance();
    }
}
