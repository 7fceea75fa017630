package dev.parlour.launcher.ui.screen;

import dev.parlour.core.view.Tone;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd.Seating;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;

/** One visit to a game: the loop that passes events to the controls, and their requests to the worker. */
final class PlayPage implements Controls.Requests {
    static final long SPIN_MILLIS = 100;

    private static final Event CTRL_C = new Event.Key("ctrl-c");
    private static final Event ESCAPE = new Event.Key("escape");
    private static final Event REPAINT = new Event.Key("ctrl-l");

    private final Screen screen;
    private final Seat seat;
    private final Worker<Seat.Update> worker;
    private final Controls controls;
    private final PlayPainter painter;
    private final Deque<Event> typedAhead = new ArrayDeque<>();
    private boolean leavesParlour;
    private boolean done;

    PlayPage(Screen screen, Theme theme, Seat seat) {
        this.screen = screen;
        this.seat = seat;
        this.worker = new Worker<>(screen::wake);
        this.controls = new Controls(this, ScreenModel.blank(screen.size()));
        this.painter = new PlayPainter(theme, controls);
    }

    /** Plays until the player leaves, and returns whether they want to leave Parlour too. */
    boolean play(Seating seating) throws Failure {
        try (worker) {
            try {
                worker.submit(() -> seat.open(seating));
                while (!done) {
                    step();
                }
            } finally {
                // This does nothing after a quit. A game that is stuck gets here if it ever comes round.
                worker.submit(seat::close);
            }
        }
        return leavesParlour;
    }

    private void step() throws Failure {
        // Waiting out quick work saves a frame, and keeps the old reply from flashing.
        if (!screen.hasEvents() && (!worker.holdsKeysUp() || worker.pace() != Worker.Pace.QUICK)) {
            screen.show(painter.paint(screen.size(), worker));
        }
        boolean isIdle = worker.pace() == Worker.Pace.IDLE;
        receive(screen.next(isIdle ? controls.clock.millisToTick() : SPIN_MILLIS));
        collect();
        while (!done && !worker.holdsKeysUp() && !typedAhead.isEmpty()) {
            controls.handle(typedAhead.remove());
        }
        if (!done && worker.pace() == Worker.Pace.IDLE) {
            ScreenModel picture = controls.picture();
            if (!picture.size().equals(screen.size())) {
                worker.submit(seat::redraw);
            } else if (controls.clock.millisToTick() == 0) {
                controls.clock.ticked(picture.period());
                worker.submitInBackground(() -> seat.tick(picture.clock()));
            }
        }
    }

    private void receive(Event event) {
        Worker.Pace pace = worker.pace();
        boolean isSlow = pace != Worker.Pace.IDLE && pace != Worker.Pace.QUICK;
        if (event == Event.Signal.HANG_UP) {
            leavesParlour = true;
            done = true;
        } else if (isSlow && (event.equals(CTRL_C) || event.equals(ESCAPE))) {
            cancel(pace, event);
        } else if (event.equals(CTRL_C)) {
            leavesParlour = true;
            typedAhead.clear();
            worker.submit(seat::close);
        } else if (event.equals(REPAINT)) {
            screen.forget();
        } else if (event != Event.Signal.WAKE) {
            typedAhead.add(event);
        }
    }

    private void cancel(Worker.Pace pace, Event key) {
        typedAhead.clear();
        controls.clock.pause();
        if (pace == Worker.Pace.STUCK) {
            leavesParlour |= key.equals(CTRL_C);
            done = true;
        } else if (pace == Worker.Pace.BUSY) {
            worker.interrupt();
        }
    }

    private void collect() throws Failure {
        try {
            worker.finished().ifPresent(this::apply);
        } catch (CancellationException e) {
            // Without a picture of this size there is nothing to go back to.
            ScreenModel picture = controls.picture();
            done = picture.title().isEmpty() || !picture.size().equals(screen.size());
            controls.transcript.add("Cancelled.", Tone.WARNING);
        }
    }

    private void apply(Seat.Update update) {
        if (update instanceof Seat.Answered answer) {
            controls.show(answer);
        } else if (update instanceof Seat.Unused unused) {
            controls.unused(unused.key());
        } else {
            done = true;
        }
    }

    @Override
    public void send(String line) {
        worker.submit(() -> seat.send(line));
    }

    @Override
    public void offer(Event.Key key) {
        worker.submit(() -> seat.key(key));
    }

    @Override
    public void click(int x, int y, boolean second) {
        worker.submit(() -> seat.click(x, y, second));
    }
}
