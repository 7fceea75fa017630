package dev.parlour.launcher.ui.screen;

import dev.parlour.core.Choice;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.internal.play.Turn.Outcome;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.KeyBindings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Interprets keys and clicks in a game, and holds the transcript and the command line that they change. */
final class PlayControls {
    /** The requests that the controls make to the game session. */
    interface Requests {
        void send(String line);

        void setClock(boolean isRunning, int speed);

        /** Offers a key to the panels. */
        void offer(InputEvent.Key key, Runnable ifUnused);

        void click(int x, int y, boolean second);

        void drag(int x, int y, boolean isRelease);

        void copy(String text);
    }

    /** These go to a piece that has been picked up, even if the game has its own use for them. */
    private static final Set<String> SELECTION_KEYS = Set.of("up", "down", "left", "right", "tab", "enter", "escape");

    final Transcript transcript = new Transcript();
    final CommandLine line = new CommandLine();

    private final Requests requests;
    private Frame<ScreenModel> frame;
    private List<String> completions = List.of();
    private boolean lineOpen;
    private boolean reading;
    private boolean awaitsReply;

    PlayControls(Requests requests, Frame<ScreenModel> frame) {
        this.requests = requests;
        this.frame = frame;
    }

    Frame<ScreenModel> frame() {
        return frame;
    }

    List<String> completions() {
        return completions;
    }

    boolean isTyping() {
        return lineOpen || !frame.keys().replacesTyping();
    }

    /** Returns whether the transcript covers the panel layout. */
    boolean isReading() {
        return reading;
    }

    void show(Frame<ScreenModel> next) {
        if (next.isCurtain() && !frame.isCurtain()) {
            transcript.clear();
            line.forget();
        }
        boolean hasJustEnded =
                next.ending().isPresent() && (frame.ending().isEmpty() || next.cause() == Frame.Cause.OPENED);
        frame = next;
        Turn turn = next.turn();
        boolean isReply = next.cause() == Frame.Cause.LINE || next.cause() == Frame.Cause.OPENED;
        // A typed line began its reply with its echo; a tool or a click on the panel layout has none.
        boolean beginsReply =
                isReply ? !awaitsReply : next.cause() != Frame.Cause.COMPUTER && !reading && !transcript.isScrolled();
        if (beginsReply && !turn.messages().isEmpty()) {
            transcript.beginReply();
        }
        transcript.add(turn);
        if (hasJustEnded) {
            next.ending().orElseThrow().detailsWithTime().forEach(detail -> transcript.add(detail, Tone.ACCENT));
        }
        if (next.cause() == Frame.Cause.COMPUTER) {
            transcript.showEnd();
        }
        if (isReply) {
            // The answer to a click on the panels must not cover what was clicked.
            boolean mayCover = awaitsReply;
            awaitsReply = false;
            if (turn.outcome() == Outcome.HELP) {
                KeyHints.help(frame).forEach(message -> transcript.add(message, Tone.PLAIN));
            }
            reading = mayCover
                    && (turn.outcome() == Outcome.TOLD || turn.outcome() == Outcome.HELP)
                    && transcript.below() > 0;
        }
    }

    /** Returns whether an event is one of the launcher's own keys, which also work during a computer's turn. */
    boolean isForHost(InputEvent event) {
        return event instanceof InputEvent.Key key
                && (key.name().startsWith("ctrl-")
                        || binding(key)
                                .filter(found -> found.action() == KeyBindings.Action.HOST_LINE)
                                .isPresent());
    }

    void handle(InputEvent event) {
        if (event instanceof InputEvent.Key key) {
            completions = List.of();
            key(key);
        } else if (event instanceof InputEvent.Paste paste) {
            completions = List.of();
            reading = false;
            lineOpen |= frame.keys().replacesTyping();
            line.insert(paste.text());
        } else if (event instanceof InputEvent.Wheel wheel) {
            transcript.scroll(wheel.lines());
        } else if (event instanceof InputEvent.Click click) {
            click(click);
        } else if (event instanceof InputEvent.Drag drag && !reading) {
            requests.drag(drag.x(), drag.y() - 1, drag.isRelease());
        }
    }

    private void key(InputEvent.Key key) {
        String name = key.name();
        boolean isPageKey = name.equals("pageup") || name.equals("pagedown");
        if (name.equals("ctrl-o")) {
            reading = !reading;
        } else if (name.equals("ctrl-y") && frame.ending().isPresent()) {
            share(frame.ending().get().share());
        } else if (reading) {
            read(key);
        } else if (isPageKey && (transcript.isScrolled() || transcript.below() > 0 || !line.isEmpty())) {
            unused(key);
        } else if (name.equals("ctrl-d") && line.isEmpty()) {
            send("quit");
        } else if (name.equals("enter") && line.isEmpty() && frame.isCurtain()) {
            send("");
        } else if (frame.view().isHolding() && !lineOpen && line.isEmpty() && SELECTION_KEYS.contains(name)) {
            offer(key);
        } else if (isTyping() && !name.equals(KeyBindings.FUNCTION_KEY)) {
            typed(key);
        } else {
            binding(key).ifPresentOrElse(this::act, () -> offer(key));
        }
    }

    private void share(String text) {
        requests.copy(text);
        transcript.beginReply();
        transcript.add(text, Tone.ACCENT);
        transcript.add("Copied, if your terminal allows it. It is also printed when you leave Parlour.", Tone.DIM);
        reading = transcript.below() > 0;
    }

    private void read(InputEvent.Key key) {
        switch (key.name()) {
            case "up" -> transcript.scroll(-1);
            case "down" -> transcript.scroll(1);
            case "pageup" -> transcript.page(-1);
            case "pagedown", " " -> transcript.page(1);
            default -> {
                reading = false;
                // A q is meant for the text here, as in a pager, and must not leave the game.
                boolean onlyCloses = key.name().equals("escape")
                        || (key.name().equals("enter") && line.isEmpty())
                        || (key.name().equals("q") && !isTyping());
                if (!onlyCloses) {
                    key(key);
                }
            }
        }
    }

    private void typed(InputEvent.Key key) {
        String name = key.name();
        if (lineOpen && (name.equals("escape") || (name.equals("backspace") && line.isEmpty()))) {
            line.clear();
            lineOpen = false;
        } else if (lineOpen || !line.isEmpty() || name.startsWith("ctrl-")) {
            unused(key);
        } else if (key.isCharacter() && !name.equals("+") && !name.equals("-")) {
            binding(key).ifPresentOrElse(this::act, () -> unused(key));
        } else {
            offer(key);
        }
    }

    private Optional<KeyBindings.Binding> binding(InputEvent.Key key) {
        return frame.keys().find(key.name().equals(" ") ? "space" : key.name());
    }

    private void act(KeyBindings.Binding binding) {
        switch (binding.action()) {
            case GAME_LINE, HOST_LINE, CHOICE -> send(binding.text());
            case TOGGLE_CLOCK -> toggleClock();
            case NEXT_SPEED ->
                frame.clock().ifPresent(clock -> requests.setClock(clock.isRunning(), clock.nextSpeed()));
            case TYPE_COMMAND -> lineOpen = true;
        }
    }

    private void offer(InputEvent.Key key) {
        requests.offer(key, () -> unused(key));
    }

    /** Handles a key that neither the game nor its panels use. */
    private void unused(InputEvent.Key key) {
        if (key.name().equals("pageup") || key.name().equals("pagedown")) {
            transcript.page(key.name().equals("pageup") ? -1 : 1);
        } else if (key.name().equals("ctrl-t")) {
            toggleClock();
        } else if (key.name().equals("enter") && line.isEmpty()) {
            lineOpen = false;
            transcript.page(1);
        } else if (key.name().equals("enter")) {
            enter();
        } else if (key.name().equals("tab") && isTyping()) {
            completions = line.complete(Stream.concat(
                            frame.commandNames().stream(), frame.menu().stream().map(Choice::command))
                    .distinct()
                    .toList());
        } else if (isTyping()) {
            line.edit(key);
        }
    }

    private void toggleClock() {
        frame.clock().ifPresent(clock -> requests.setClock(!clock.isRunning(), clock.speed()));
    }

    private void enter() {
        String typed = line.take();
        lineOpen = false;
        if (!frame.keys().replacesTyping()
                && frame.view().panels().size() <= frame.view().size().height() / 2) {
            transcript.add("", Tone.PLAIN);
        }
        send(typed);
        transcript.add("> " + typed, Tone.ACCENT);
    }

    private void click(InputEvent.Click click) {
        ChoiceBar bar = ChoiceBar.of(frame, frame.view().size());
        if (!reading && click.y() >= 1 && click.y() <= frame.view().panels().size()) {
            requests.click(click.x(), click.y() - 1, click.second());
        } else if (!click.second()) {
            bar.at(click.x(), click.y() - (frame.view().size().height() - 2 - bar.height()))
                    .ifPresent(number -> send(number.toString()));
        }
    }

    private void send(String command) {
        awaitsReply = true;
        transcript.beginReply();
        requests.send(command);
    }
}
