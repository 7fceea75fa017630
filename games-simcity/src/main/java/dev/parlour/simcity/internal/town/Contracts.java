package dev.parlour.simcity.internal.town;

import dev.parlour.core.Dice;
import dev.parlour.simcity.internal.play.RefusedException;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tracks the current contract in free play, from the offer until it is declined, expires, is paid or fails. */
public final class Contracts {
    private static final int MIN_PEOPLE = 80;
    private static final int DAYS_BETWEEN = 3;
    private static final int DAYS_TO_ANSWER = 5;
    private static final int MILL_LEVEL = 3;

    private final Town town;
    private @Nullable Contract current;
    private boolean isAccepted;

    /** The evenings until an offer lapses or, with no contract, until the next is made. */
    private int wait = DAYS_BETWEEN;

    /** Progress is this plus the contract's level. */
    private long tally;

    /** The name of the kind that was offered last, which is not offered twice running. */
    private String lastKind = "";

    Contracts(Town town) {
        this.town = town;
    }

    /** Returns the contract that is on offer or accepted. */
    public Optional<Contract> current() {
        return Optional.ofNullable(current);
    }

    public boolean isAccepted() {
        return isAccepted;
    }

    /** Returns how much of the accepted contract's amount is done. */
    public long progress() {
        return current == null || !isAccepted ? 0 : Math.max(0, tally + current.level(town));
    }

    public String describe() {
        if (current == null) {
            return town.scenario.goals().isEmpty()
                    ? "No contract is on offer. They come every few days to a town of " + MIN_PEOPLE + " people."
                    : "Contracts come in free play. Win this town, and then keep building.";
        }
        return current.text()
                + (isAccepted
                        ? " Done so far: " + progress() + " of " + current.amount() + "."
                        : " Answer by day " + (town.day() - 1 + wait) + ": contract accept, or contract decline.");
    }

    /** Accepts the offer and says so, or throws {@link RefusedException}. */
    public String accept() {
        Contract offer = offer();
        if (offer.kind() == Contract.Kind.MILL) {
            town.construction.buildForFree(LandUse.FACTORY, offer.site(), MILL_LEVEL);
        }
        isAccepted = true;
        tally = -offer.level(town);
        return "Accepted. " + offer.text();
    }

    /** Declines the offer and says so, or throws {@link RefusedException}. */
    public String decline() {
        offer();
        return close("Declined. Another offer will come in a few days.");
    }

    private Contract offer() {
        if (current == null || isAccepted) {
            throw new RefusedException((isAccepted ? "You have accepted this contract already. " : "") + describe());
        }
        return current;
    }

    /** Takes an evening's step, after the buildings have been judged, and returns any news. */
    Optional<String> endDay() {
        if (current == null) {
            boolean qualifies = town.treasury.isCharging()
                    && town.scenario.goals().isEmpty()
                    && town.census().population() >= MIN_PEOPLE;
            return qualifies && --wait <= 0 ? Optional.of(makeOffer()) : Optional.empty();
        }
        if (!isAccepted) {
            return --wait <= 0 ? Optional.of(close("The offer of a contract has lapsed.")) : Optional.empty();
        }
        tally += current.doneYesterday(town);
        if (progress() >= current.amount()) {
            town.treasury.settle(current.fee());
            return Optional.of(close("The contract is fulfilled, and pays " + current.fee() + "."));
        }
        if (town.day() > current.due()) {
            town.treasury.settle(-current.forfeit());
            return Optional.of(close("The contract has failed at " + progress() + " of " + current.amount()
                    + ", which costs " + current.forfeit() + "."));
        }
        return Optional.empty();
    }

    private String makeOffer() {
        // Offers use a separate random number generator, so that ignoring one does not change the simulation.
        Dice dice = Dice.of(town.dice.state() + town.day());
        List<Contract> suitable = new ContractOffers(town, dice).all();
        List<Contract> fresh = suitable.stream()
                .filter(one -> !one.kind().name().equals(lastKind))
                .toList();
        // A town with no airport is offered the job that pays for one every other time.
        current = fresh.stream()
                .filter(one -> one.kind() == Contract.Kind.FREIGHT
                        && town.land.directory().airports().isEmpty())
                .findFirst()
                .orElseGet(() -> dice.pick(fresh.isEmpty() ? suitable : fresh));
        lastKind = current.kind().name();
        wait = DAYS_TO_ANSWER;
        return "A contract is on offer. " + describe();
    }

    private String close(String news) {
        current = null;
        isAccepted = false;
        wait = DAYS_BETWEEN;
        tally = 0;
        return news;
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(wait);
        out.writeUTF(lastKind);
        out.writeBoolean(current != null);
        if (current != null) {
            current.write(out);
            out.writeBoolean(isAccepted);
            out.writeLong(tally);
        }
    }

    void read(DataInput in) throws IOException {
        wait = in.readInt();
        lastKind = in.readUTF();
        if (in.readBoolean()) {
            current = Contract.read(in);
            town.land.grid.checked(
                    town.land.grid.lot(current.site().left(), current.site().top()));
            isAccepted = in.readBoolean();
            tally = in.readLong();
        }
    }
}
