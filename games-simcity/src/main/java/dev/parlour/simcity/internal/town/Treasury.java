package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.play.RefusedException;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The town's money. Each evening it takes the day's mean tax of what work, shopping and trade have earned. */
public final class Treasury {
    static final int USUAL_TAX = 10;
    public static final int HIGHEST_TAX = 20;
    static final int DAYS_OF_CREDIT = 3;

    static final int WAGE = 60;
    static final int SALE = 30;
    static final int EXPORT = 400;

    private long money;
    private int tax = USUAL_TAX;
    private long earnings;

    /** The tax that a town stored under the first rules had already taken that day. */
    private long taxInHundredths;

    private long income;
    private long upkeep;
    private int daysInDebt;
    private boolean isCharging;

    Treasury(long money) {
        this.money = money;
    }

    public long money() {
        return money;
    }

    public int tax() {
        return tax;
    }

    /** Returns yesterday's takings. */
    public long income() {
        return income;
    }

    /** Returns yesterday's costs. */
    public long upkeep() {
        return upkeep;
    }

    int daysInDebt() {
        return daysInDebt;
    }

    public void setTax(long percent) {
        if (percent < 0 || percent > HIGHEST_TAX) {
            throw new RefusedException("The tax is from 0 to " + HIGHEST_TAX + " percent.");
        }
        tax = (int) percent;
    }

    /** Starts charging. What a world file builds before this is free. */
    void startCharging() {
        isCharging = true;
    }

    public boolean isCharging() {
        return isCharging;
    }

    /** Pays, and returns what was paid, or refuses with {@link RefusedException}. */
    long pay(long price) {
        if (isCharging && price > Math.max(0, money)) {
            throw new RefusedException("That costs " + price + ", and the town has " + money
                    + (money > 0 ? ". Do less at once, or let time pass." : ". Raise the tax, or let time pass."));
        }
        money -= isCharging ? price : 0;
        return price;
    }

    /** Adds a contract's fee, or takes its forfeit if negative. */
    void settle(long amount) {
        money += amount;
    }

    void earned(int amount) {
        earnings += amount;
    }

    void closeDay(double meanTax, long costs) {
        income = (taxInHundredths + Math.round(earnings * meanTax)) / 100;
        earnings = 0;
        upkeep = costs;
        taxInHundredths = 0;
        money += income - upkeep;
        daysInDebt = money < 0 ? daysInDebt + 1 : 0;
    }

    void writeEarnings(DataOutput out) throws IOException {
        out.writeLong(earnings);
    }

    void readEarnings(DataInput in) throws IOException {
        earnings = in.readLong();
    }

    void write(DataOutput out) throws IOException {
        for (long value : new long[] {money, taxInHundredths, income, upkeep}) {
            out.writeLong(value);
        }
        out.writeInt(tax);
        out.writeInt(daysInDebt);
    }

    void read(DataInput in) throws IOException {
        money = in.readLong();
        taxInHundredths = in.readLong();
        income = in.readLong();
        upkeep = in.readLong();
        setTax(in.readInt());
        daysInDebt = in.readInt();
        startCharging();
    }
}
