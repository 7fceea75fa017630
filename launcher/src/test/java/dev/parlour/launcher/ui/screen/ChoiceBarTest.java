package dev.parlour.launcher.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import dev.parlour.core.PadKey;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChoiceBarTest {
    @Test
    void aPadStaysPutHoweverLongTheListIsAndItsDeadKeysTakeNoClick() {
        List<Choice> menu = new ArrayList<>(List.of(
                Choice.of("North", "north").onPad(PadKey.of(-1, 0, "N", "?")),
                Choice.of("South", "south").unavailable().onPad(PadKey.of(1, 0, "S", ""))));
        for (int thing = 0; thing < 30; thing++) {
            ChoiceBar bar = new ChoiceBar(menu, new Screen.Size(80, 24));
            assertThat(bar.height()).isEqualTo(4);
            assertThat(bar.at(14, 1)).contains(1);
            assertThat(bar.at(14, 3)).isEmpty();
            menu.add(Choice.of("Thing " + thing, "use " + thing));
        }
    }
}
