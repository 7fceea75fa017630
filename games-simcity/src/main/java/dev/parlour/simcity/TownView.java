package dev.parlour.simcity;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.view.Chart;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Series;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import dev.parlour.simcity.internal.town.Advice;
import dev.parlour.simcity.internal.town.Census;
import dev.parlour.simcity.internal.town.Charter;
import dev.parlour.simcity.internal.town.Measure;
import dev.parlour.simcity.internal.town.Rank;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.town.Treasury;
import dev.parlour.simcity.internal.town.Use;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the mayor sees. */
final class TownView {
    private static final Duration TICK = Duration.ofMillis(200);
    private static final List<Measure> SIDE_MEASURES = List.of(Measure.ONTIME, Measure.POLLUTION);

    private TownView() {}

    static View of(Town town, Overlay overlay) {
        List<Long> population = town.diary().population();
        String span = "days " + Math.max(0, town.day() - population.size()) + " to " + (town.day() - 1);
        List<Panel> panels = List.of(
                TownScene.of(town, overlay),
                Facts.of("", figures(town)),
                Text.of("Advice", Advice.of(town).get(0)),
                Facts.of("Demand", demand(town.census())),
                Facts.of("Traffic and air", trafficAndAir(town)),
                Chart.of("Population", span, Series.of("People", Tone.ACCENT, population)),
                Chart.of(
                        "Money",
                        span,
                        Series.of("Money", Tone.GOOD, town.diary().money())));
        return View.of(panels).withClock("tick", TICK);
    }

    /** Returns the figures in one line. */
    static String summary(Town town) {
        return figures(town).stream().limit(4).map(Fact::toString).collect(joining(". ", "", "."));
    }

    /** Returns only what decides the game, so that the advice fits under it on a small terminal. */
    private static List<Fact> figures(Town town) {
        Charter charter = town.charter();
        Treasury treasury = town.treasury();
        long balance = treasury.income() - treasury.upkeep();
        List<Fact> facts = new ArrayList<>();
        facts.add(Fact.of("Day", town.day() + (charter.deadline() == 0 ? "" : " of " + charter.deadline()))
                .withMeter((double) (town.traffic().now() % Town.DAY), Town.DAY));
        facts.add(measure(town, Measure.POPULATION));
        facts.add(measure(town, Measure.MONEY));
        facts.add(Fact.of("Tax " + treasury.tax() + "%", String.format(Locale.ROOT, "%+d a day", balance))
                .withTone(balance < 0 ? Tone.WARNING : Tone.PLAIN));
        SIDE_MEASURES.stream().filter(charter.goals()::containsKey).forEach(one -> facts.add(measure(town, one)));
        if (charter.goals().isEmpty()) {
            facts.add(rank(town));
        }
        if (town.daysHeld() > 0) {
            facts.add(Fact.of("Goals held", town.daysHeld() + " of " + Charter.DAYS_TO_HOLD + " days")
                    .withTone(Tone.GOOD));
        }
        return facts;
    }

    private static List<Fact> trafficAndAir(Town town) {
        List<Fact> facts = new ArrayList<>();
        facts.add(Fact.of("Vehicles", digits(town.traffic().tally().underWay())));
        SIDE_MEASURES.stream()
                .filter(one -> !town.charter().goals().containsKey(one))
                .forEach(one -> facts.add(measure(town, one)));
        return facts;
    }

    private static Fact rank(Town town) {
        int population = town.census().population();
        Rank rank = town.diary().rank();
        return rank.next()
                .map(next -> Fact.of("Next", next + " at " + next.people).withMeter(population, next.people))
                .orElseGet(() -> Fact.of("Rank", rank.toString()).withTone(Tone.GOOD));
    }

    /** Groups the digits of a number that is too long to read at a glance. */
    private static String digits(long number) {
        return String.format(Locale.ROOT, Math.abs(number) < 10_000 ? "%d" : "%,d", number);
    }

    private static Fact measure(Town town, Measure measure) {
        long amount = measure.of(town);
        Long target = town.charter().goals().get(measure);
        if (target == null) {
            return Fact.of(measure.label, digits(amount) + measure.unit).withTone(amount < 0 ? Tone.BAD : Tone.PLAIN);
        }
        return Fact.of(
                        measure.label,
                        digits(amount)
                                + measure.unit
                                + (measure == Measure.POPULATION ? " of " : ", goal ")
                                + digits(target)
                                + measure.unit)
                .withTone(measure.meets(town, target) ? Tone.GOOD : Tone.WARNING);
    }

    private static List<Fact> demand(Census census) {
        return List.of(
                demand("Homes", census.demand(Use.HOME)),
                demand("Shops", census.demand(Use.SHOP)),
                demand("Factories", census.demand(Use.FACTORY)));
    }

    private static Fact demand(String label, int percent) {
        return Fact.of(label, percent == 0 ? "none" : percent < 50 ? "some" : "high")
                .withMeter(percent, 100);
    }
}
