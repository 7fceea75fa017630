package dev.parlour.simcity.internal;

import dev.parlour.core.testing.GameKit;
import org.junit.jupiter.api.Test;

class ConformanceTest {
    @Test
    void everyWorldKeepsTheContractUnderRandomPlay() {
        GameKit.find("simcity").checkConformance();
    }
}
