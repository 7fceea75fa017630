package dev.parlour.simcity;

import dev.parlour.core.testing.GameKit;
import org.junit.jupiter.api.Test;

class ConformanceTest {
    @Test
    void everyWorldKeepsTheContractUnderRandomPlay() {
        GameKit.find("simcity").checkConformance();
    }
}
