package dev.parlour.launcher.ui.screen;

import dev.parlour.core.Input;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.internal.play.Turn.Outcome;
import dev.parlour.core.view.Tone;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What keys and clicks mean in a game, and the state of the page that they change. */
final class Controls {
    /** What the controls ask of the game. */
    interface Requests {
        void send(String line);

        /** Offers a key to the dashboard. One that it has no use for comes back to {@link Controls#unused}. */
        void offer(Event.Key key);

        void click(int x, int y, boolean second);
    }

    final Transcript transcript = new Transcript();
    final CommandLine line = new CommandLine();
    final Clock clock = new Clock();

    private final Requests requests;
    private ScreenModel picture;
    private List<String> completions = List.of();
    private boolean lineOpen;
    private boolean reading;
    private boolean helpAsked;
    private boolean awaitsReply;

    Controls(Requests requests, ScreenModel picture) {
        this.requests = requests;
        this.picture = picture;
    }

    ScreenModel picture() {
        return picture;
    }

    List<String> completions() {
        return completions;
    }

    boolean isTyping() {
        return lineOpen || !picture.takesKeys();
    }

    /** Returns whether the transcript covers the dashboard. */
    boolean isReading() {
        return reading;
    }

    void show(Seat.Answered answer) {
        picture = answer.picture();
        Turn turn = answer.turn();
        if (!picture.hasClock() || (answer.isTick() && !turn.ok())) {
            clock.pause();
        }
        // A typed line began its reply with its echo; a tool or a click on the dashboard has none.
        boolean beginsReply = answer.isTick() ? !reading && !transcript.isScrolled() : !awaitsReply;
        if (beginsReply && !turn.texts().isEmpty()) {
            transcript.beginReply();
        }
        transcript.add(turn);
        if (!answer.isTick()) {
            awaitsReply = false;
            if (helpAsked) {
                transcript.add("\n" + Hints.help(picture), Tone.PLAIN);
                helpAsked = false;
            }
            reading = turn.outcome() == Outcome.TOLD && transcript.below() > 0;
        }
    }

    void handle(Event event) {
        if (event instanceof Event.Key key) {
            completions = List.of();
            key(key);
        } else if (event instanceof Event.Wheel wheel) {
            transcript.scroll(wheel.lines());
        } else if (event instanceof Event.Click click) {
            click(click);
        }
    }

    private void key(Event.Key key) {
        String name = key.name();
        boolean isPageKey = name.equals("pageup") || name.equals("pagedown");
        if (name.equals("ctrl-o")) {
            reading = !reading;
        } else if (reading) {
            read(key);
        } else if (isPageKey && (transcript.isScrolled() || transcript.below() > 0 || !line.isEmpty())) {
            unused(key);
        } else if (name.equals("ctrl-d") && line.isEmpty()) {
            send("quit");
        } else if (isTyping()) {
            typed(key);
        } else {
            pressed(key);
        }
    }

    private void read(Event.Key key) {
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

    private void typed(Event.Key key) {
        String name = key.name();
        if (lineOpen && (name.equals("escape") || (name.equals("backspace") && line.isEmpty()))) {
            line.clear();
            lineOpen = false;
        } else if (lineOpen || !line.isEmpty() || name.startsWith("ctrl-")) {
            unused(key);
        } else if (name.equals("?")) {
            send("help");
        } else if (name.equals(" ")) {
            toggleClock();
        } else if (!key.isCharacter() || name.equals("+") || name.equals("-")) {
            requests.offer(key);
        } else {
            unused(key);
        }
    }

    private void pressed(Event.Key key) {
        String name = key.name().equals(" ") ? "space" : key.name();
        String declared = picture.keys().getOrDefault(name, picture.keys().get(name.toLowerCase(Locale.ROOT)));
        if (picture.isOver() && name.matches("[1-9q]")) {
            send(name.equals("q") ? "quit" : name);
        } else if (declared != null) {
            // A key that is still held down must not push the ending out of sight.
            if (!picture.isOver() || declared.equals("undo")) {
                send(declared);
            }
        } else if (name.equals(":")) {
            lineOpen = true;
        } else if (name.equals("space") && picture.hasClock()) {
            toggleClock();
        } else if (name.matches("[1-9]") && !picture.choices().isEmpty()) {
            send(name);
        } else if (Hints.freeKeys(picture).containsKey(name)) {
            send(Hints.freeKeys(picture).getOrDefault(name, ""));
        } else {
            requests.offer(key);
        }
    }

    /** Answers a key that neither the game nor its dashboard wants. */
    void unused(Event.Key key) {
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
            completions = line.complete(picture.words());
        } else if (isTyping()) {
            line.edit(key);
        }
    }

    private void toggleClock() {
        if (picture.hasClock()) {
            clock.toggle();
        }
    }

    private void enter() {
        String typed = line.take();
        lineOpen = false;
        if (!picture.takesKeys() && picture.dashboard().size() <= picture.size().height() / 2) {
            transcript.add("", Tone.PLAIN);
        }
        send(typed);
        transcript.add("> " + typed, Tone.ACCENT);
    }

    private void click(Event.Click click) {
        ChoiceBar bar = new ChoiceBar(picture.choices(), picture.size());
        if (!reading && click.y() >= 1 && click.y() <= picture.dashboard().size()) {
            requests.click(click.x(), click.y() - 1, click.second());
        } else if (!click.second()) {
            bar.at(click.x(), click.y() - (picture.size().height() - 2 - bar.height()))
                    .ifPresent(number -> send(number.toString()));
        }
    }

    private void send(String command) {
        helpAsked = Set.of("help", "?").contains(Input.of(command).toString());
        awaitsReply = true;
        transcript.beginReply();
        requests.send(command);
    }
}
