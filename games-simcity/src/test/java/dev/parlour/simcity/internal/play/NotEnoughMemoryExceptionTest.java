package dev.parlour.simcity.internal.play;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class NotEnoughMemoryExceptionTest {
    private static final long SMALL_HEAP = 256L << 20;

    @Test
    void aCityThatCannotFitIsRejectedWithTheHeapSizeThatItNeeds() {
        assertThatThrownBy(() -> NotEnoughMemoryException.check(1_900_000, SMALL_HEAP))
                .isInstanceOf(NotEnoughMemoryException.class)
                .hasMessage("A city of 1,900,000 items does not fit in the 256 MB that Java may use. Use fewer items,"
                        + " or give Java more memory by setting JAVA_TOOL_OPTIONS=-Xmx2g.");
    }

    @Test
    void theAdvisedHeapAndASmallerCityAreAccepted() {
        assertThatCode(() -> NotEnoughMemoryException.check(1_900_000, 2L << 30))
                .doesNotThrowAnyException();
        assertThatCode(() -> NotEnoughMemoryException.check(500_000, SMALL_HEAP))
                .doesNotThrowAnyException();
    }
}
