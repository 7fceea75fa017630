package dev.parlour.simcity.internal.mayor;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Status;
import dev.parlour.core.view.Action;
import dev.parlour.core.view.Chart;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Series;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import dev.parlour.simcity.internal.scene.Overlay;
import dev.parlour.simcity.internal.scene.TownScene;
import dev.parlour.simcity.internal.town.Advice;
import dev.parlour.simcity.internal.town.Census;
import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.Metric;
import dev.parlour.simcity.internal.town.Rank;
import dev.parlour.simcity.internal.town.Scenario;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.town.Treasury;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Builds a town's view: the scene, figures, advice, demand bars and charts. */
final class TownView {
    private static final Duration TICK = Duration.ofMillis(200);
    private static final List<Metric> SIDE_METRICS = List.of(Metric.ONTIME, Metric.POLLUTION);

    private TownView() {}

    static View of(Town town, Overlay overlay) {
        List<Long> population = town.stats.population();
        String span = "days " + Math.max(0, town.day() - population.size()) + " to " + (town.day() - 1);
        List<Panel> panels = List.of(
                TownScene.of(town, overlay).withTitle(town.land.labels.credit()),
                Facts.of("", figures(town)),
                advice(town),
                Facts.of("Demand", demand(town.census())),
                Facts.of("Traffic and air", trafficAndAir(town)),
                Chart.of("Population", span, Series.of("People", Tone.ACCENT, population)),
                Chart.of("Money at each day's end", span, Series.of("Money", Tone.GOOD, town.stats.money())));
        return View.of(panels).withClock("tick", TICK);
    }

    /** A click on a tip asks about its place, which also brings that into view. */
    private static Text advice(Town town) {
        return Text.of("Advice", "")
                .withActions(Advice.tips(town).stream()
                        .map(tip -> Action.of(
                                tip.text(),
                                "why " + tip.place().left() * LotArea.METRES + " "
                                        + tip.place().top() * LotArea.METRES))
                        .toList());
    }

    /** Returns the figures in one line. */
    static String summary(Town town) {
        return figures(town).stream().limit(4).map(Fact::toString).collect(joining(". ", "", "."));
    }

    /** Returns only what decides the game, so that the advice fits under it on a small terminal. */
    private static List<Fact> figures(Town town) {
        Scenario scenario = town.scenario;
        Treasury treasury = town.treasury;
        long balance = treasury.income() - treasury.upkeep();
        List<Fact> facts = new ArrayList<>();
        // A game ends on an evening, and the day after it never begins.
        boolean isOver = town.status() != Status.PLAYING;
        int day = town.day() - (isOver ? 1 : 0);
        facts.add(Fact.of("Day", day + (day > scenario.deadline() ? "" : " of " + scenario.deadline()))
                .withMeter(isOver ? Town.DAY : (double) (town.traffic.now() % Town.DAY), Town.DAY));
        facts.add(metric(town, Metric.POPULATION));
        facts.add(metric(town, Metric.MONEY));
        facts.add(Fact.of("Tax " + treasury.tax() + "%", (balance < 0 ? "" : "+") + balance + " a day")
                .withActions(
                        isOver
                                ? List.of()
                                : List.of(
                                        Action.of("Lower", "tax " + (treasury.tax() - 1)),
                                        Action.of("Raise", "tax " + (treasury.tax() + 1))))
                .withTone(balance < 0 ? Tone.WARNING : Tone.PLAIN));
        SIDE_METRICS.stream().filter(scenario.goals()::containsKey).forEach(one -> facts.add(metric(town, one)));
        if (scenario.goals().containsKey(Metric.FREIGHT)) {
            facts.add(metric(town, Metric.FREIGHT));
        }
        if (scenario.goals().isEmpty()) {
            facts.add(rank(town));
        }
        facts.addAll(ContractView.facts(town));
        if (town.daysHeld() > 0) {
            facts.add(Fact.of("Goals held", town.daysHeld() + " of " + Scenario.DAYS_TO_HOLD + " days")
                    .withTone(Tone.GOOD));
        }
        return facts;
    }

    private static List<Fact> trafficAndAir(Town town) {
        List<Fact> facts = new ArrayList<>();
        facts.add(Fact.of("Vehicles", digits(town.traffic.tripCounts().underWay())));
        SIDE_METRICS.stream()
                .filter(one -> !town.scenario.goals().containsKey(one))
                .forEach(one -> facts.add(metric(town, one)));
        return facts;
    }

    private static Fact rank(Town town) {
        int population = town.census().population();
        Rank rank = town.stats.rank();
        return rank.next()
                .map(next -> Fact.of("Next", next + " at " + next.people).withMeter(population, next.people))
                .orElseGet(() -> Fact.of("Rank", rank.toString()).withTone(Tone.GOOD));
    }

    /** Groups the digits of a number that is too long to read at a glance. */
    private static String digits(long number) {
        return Math.abs(number) < 10_000 ? Long.toString(number) : String.format(Locale.ROOT, "%,d", number);
    }

    private static Fact metric(Town town, Metric metric) {
        long amount = metric.of(town);
        String value = metric == Metric.ONTIME && !metric.isMeasured(town) ? "no trips" : digits(amount) + metric.unit;
        Long target = town.scenario.goals().get(metric);
        if (target == null) {
            return Fact.of(metric.label, value).withTone(amount < 0 ? Tone.BAD : Tone.PLAIN);
        }
        String goal = (metric == Metric.POPULATION ? " of " : ", goal ") + digits(target) + metric.unit;
        return Fact.of(metric.label, value + goal).withTone(metric.meets(town, target) ? Tone.GOOD : Tone.WARNING);
    }

    private static List<Fact> demand(Census census) {
        return List.of(
                demand("Homes", census.demand(LandUse.HOME)),
                demand("Shops", census.demand(LandUse.SHOP)),
                demand("Factories", census.demand(LandUse.FACTORY)));
    }

    private static Fact demand(String label, int percent) {
        return Fact.of(label, percent == 0 ? "none" : percent < 50 ? "some" : "high")
                .withMeter(percent, 100);
    }
}
