package dev.parlour.launcher.cli;

import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import jakarta.inject.Inject;

/** Goes on from a named save, or else the latest play. */
final class ResumeAction implements Action {
    private final Arguments arguments;
    private final Saves saves;
    private final FrontEnd frontEnd;

    @Inject
    ResumeAction(Arguments arguments, Saves saves, FrontEnd frontEnd) {
        this.arguments = arguments;
        this.saves = saves;
        this.frontEnd = frontEnd;
    }

    @Override
    public int run() throws Failure {
        SaveInfo save = saves.find(String.join(" ", arguments.operands()));
        frontEnd.play(new PlayRequest.Resume(save));
        return 0;
    }
}
