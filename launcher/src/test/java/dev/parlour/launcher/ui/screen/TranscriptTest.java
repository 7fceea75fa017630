package dev.parlour.launcher.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.internal.play.Message;
import dev.parlour.core.view.Tone;
import java.util.List;
import org.junit.jupiter.api.Test;

class TranscriptTest {
    private final Transcript transcript = new Transcript();

    @Test
    void aLongReplyIsShownFromItsStartAndPagedToItsEnd() {
        transcript.add("old", Tone.PLAIN);
        transcript.beginReply();
        transcript.add("a\nb\nc\nd\ne", Tone.PLAIN);
        assertThat(window(20)).containsExactly("a", "b", "c");
        assertThat(transcript.below()).isEqualTo(2);
        transcript.page(1);
        assertThat(window(20)).containsExactly("c", "d", "e");
        transcript.page(-5);
        assertThat(window(20)).containsExactly("old", "a", "b");
    }

    @Test
    void aRowOfTheHelpGoesOnUnderItsLastColumn() {
        transcript.add(new Message.Table(List.of(new Message.Table.Row("go", "Walk to another place"))), Tone.PLAIN);
        assertThat(window(22)).containsExactly("  go  Walk to another", "      place");
    }

    private List<String> window(int width) {
        return transcript.window(width, 3).stream().map(Transcript.Line::text).toList();
    }
}
