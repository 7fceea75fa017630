package dev.parlour.launcher.cli;

import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Continues a named save, or the latest game if no name is given. */
@Command(name = "resume", description = "Continue a named save, or the latest game")
final class ResumeCommand implements Subcommand {
    @Parameters(paramLabel = "NAME", description = "A name that \"parlour saves\" lists")
    List<String> nameWords = new ArrayList<>();

    @Inject
    Saves saves;

    @Inject
    FrontEnd frontEnd;

    @Override
    public void run() throws Failure {
        SaveInfo save = saves.find(String.join(" ", nameWords));
        frontEnd.play(new PlayRequest.Resume(save));
    }
}
