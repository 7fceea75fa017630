package dev.parlour.city.internal;

import static dev.parlour.city.internal.sniff.Phrases.count;

import dev.parlour.city.internal.route.ParCache.Par;
import dev.parlour.core.Ending;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds a finished game's ending, with its scores, and the table of its days. */
public final class Results {
    private final PlayState play;
    private final Ledger ledger;

    public Results(PlayState play) {
        this.play = play;
        this.ledger = play.ledger();
    }

    /** A lost game has no score for moves, or the quickest way into a trap would be a record. */
    public Ending ending() {
        if (play.status() != Status.WON) {
            Ending lost = Ending.of("The exterminators win.");
            return lost.withScore(
                    play.hasStore()
                            ? Score.higherIsBetter("Days survived", play.day())
                            : Score.higherIsBetter("Cheese", play.cheeseCollected()));
        }
        Optional<Par> par = play.pars().of(0, play.day());
        Ending won = Ending.of(par.map(this::againstPar).orElse("Suzie is ready for winter!"));
        if (play.hasStore()) {
            won = won.withScore(Score.higherIsBetter("Cheese left", play.store()));
        }
        if (par.isPresent()) {
            won = won.withScore(
                    Score.lowerIsBetter("Over par", play.moves() - par.get().moves()));
        }
        won = won.withScore(Score.lowerIsBetter("Moves", play.moves()));
        return play instanceof PlayState.WithSniffRules
                ? won.withScore(Score.lowerIsBetter("Hints", ledger.hints()))
                : won;
    }

    private String againstPar(Par par) {
        return "Won in " + count(play.moves(), "move") + ". Par is " + par.moves()
                + (par.isFewest() ? ", the fewest without a guess." : ".");
    }

    /** Returns a row for each day that was played, and the totals. */
    Facts days() {
        List<Ledger.Entry> entries = new ArrayList<>(ledger.earlier());
        entries.add(ledger.today(play.day(), play.movesToday()));
        List<Fact> rows = new ArrayList<>();
        for (Ledger.Entry entry : entries) {
            String label = entry.firstDay() == entry.lastDay()
                    ? "Day " + (entry.lastDay() + 1)
                    : "Days " + (entry.firstDay() + 1) + "-" + (entry.lastDay() + 1);
            rows.add(Fact.of(label, describe(entry)));
        }
        rows.add(Fact.of("Cheese", play.cheeseCollected() + " of " + play.cheeseTotal()));
        if (play.hasStore()) {
            rows.add(Fact.of("Spent", play.cheeseCollected() - play.store()));
            rows.add(Fact.of("Left", play.store()));
        }
        return Facts.of(play instanceof PlayState.WithSniffRules ? "Moves/par" : "Moves", rows);
    }

    private String describe(Ledger.Entry entry) {
        boolean isLost = play.status() == Status.LOST && entry.lastDay() == play.day();
        String par = play.pars()
                .of(entry.firstDay(), entry.lastDay())
                .map(known -> "/" + known.moves())
                .orElse("");
        return (isLost ? "caught" : entry.moves() + par)
                + (entry.hints() > 0 ? ", " + count(entry.hints(), "hint") : "")
                + (entry.rescues() > 0 ? ", " + count(entry.rescues(), "rescue") : "");
    }
}
