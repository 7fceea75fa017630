package dev.parlour.launcher.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MenuMouseTest {
    private final DoubleClicks doubleClicks = new DoubleClicks();
    private final MenuMouse mouse = new MenuMouse();

    @Test
    void theSecondHalfOfADoubleClickDoesNotReachThePageThatTheFirstOpened() {
        assertThat(clickOn("menu", 0)).isInstanceOf(InputEvent.Click.class);
        assertThat(clickOn("pack", 100)).isEqualTo(InputEvent.Signal.WAKE);
        assertThat(clickOn("pack", 2000)).isInstanceOf(InputEvent.Click.class);
    }

    @Test
    void bothHalvesOfADoubleClickReachAPageThatStaysOpen() {
        assertThat(clickOn("saves", 0)).isInstanceOf(InputEvent.Click.class);
        assertThat(clickOn("saves", 100)).isInstanceOf(InputEvent.Click.class);
    }

    private InputEvent clickOn(String page, long millis) {
        mouse.begin(page, 1);
        return mouse.read(doubleClicks.mark(new InputEvent.Click(40, 8, false), millis));
    }
}
