package dev.parlour.simcity.internal.town;

import dev.parlour.core.Dice;
import dev.parlour.simcity.internal.traffic.Traffic;
import dev.parlour.simcity.internal.traffic.Trip;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Starts the trips of cars and trucks, and records their results. All income and deliveries come from trips. */
public final class TripDispatcher implements Traffic.Listener {
    private static final int COMMUTE = 0;
    private static final int SHOPPING = 1;
    static final int DELIVERY = 2;

    // The ways back. Their sender is still the home or the factory that the driver belongs to.
    static final int HOMEWARD = 3;
    static final int EMPTY_TRUCK = 4;

    static final int GOODS_PER_TRUCK = 5;
    static final int WORK_PER_TRUCK = 4;

    private static final int AIRPORT_STORE = 24;
    private static final int DAYS_OF_STOCK = 3;
    private static final int LOOK_FOR_BUYERS_EVERY = 4;

    /** Among more places than this a driver knows only a few, and takes the nearest of those. */
    private static final int MAX_PLACES_TRIED = 192;

    private static final int PLACES_KNOWN = 10;

    /** In such a town nobody sets out from, or for, a street this jammed. A jam that is fed spreads without end. */
    private static final int AVOIDED_JAM = 48;

    /** Nor does anybody while it has more vehicles than this on 100 lots of road. Fuller roads carry less, not more. */
    private static final int MAX_VEHICLES_PERCENT = 30;

    final ParkedDrivers parked = new ParkedDrivers();
    private final Town town;
    private boolean isRushHour;

    TripDispatcher(Town town) {
        this.town = town;
    }

    /** Starts the trips that are due. Each home has its own times, spread evenly over the day. */
    void step(int timeOfDay) {
        Land.Directory directory = town.land.directory();
        parked.release(town.traffic.now(), this::driveBack);
        boolean isFull = isLarge()
                && 100L * town.traffic.tripCounts().underWay() > MAX_VEHICLES_PERCENT * (long) town.land.roadLots();
        for (Facility home : directory.homes()) {
            int time = (timeOfDay + ((home.lot * 0x9E3779B9) >>> 8)) % Town.DAY;
            home.commutesDue += isDue(home.commutes(), time) ? 1 : 0;
            home.visitsDue += isDue(home.visits(), (time + Town.DAY / 7) % Town.DAY) ? 1 : 0;
            if (!isFull && home.commutesDue > 0 && canLeave(home)) {
                home.commutesDue--;
                commute(home, directory);
            }
            if (!isFull && home.visitsDue > 0 && canLeave(home)) {
                home.visitsDue--;
                shop(home, directory);
            }
        }
        for (Facility factory : directory.factories()) {
            if (factory.stock >= WORK_PER_TRUCK
                    && (timeOfDay + factory.lot) % LOOK_FOR_BUYERS_EVERY == 0
                    && canLeave(factory)) {
                deliver(factory, directory);
            }
        }
    }

    /**
     * Puts a whole day's cars on the road at once, each somewhere along its way there or back, and then forgets the
     * day.
     */
    public void rushHour() {
        isRushHour = true;
        Land.Directory directory = town.land.directory();
        for (Facility home : directory.homes()) {
            for (int car = 0; car < home.commutes(); car++) {
                commute(home, directory);
            }
            for (int car = 0; car < home.visits(); car++) {
                shop(home, directory);
            }
        }
        isRushHour = false;
        town.land.all().forEach(one -> one.today = new Facility.Day());
    }

    private static boolean isDue(int tripsADay, int time) {
        return time * tripsADay % Town.DAY < tripsADay;
    }

    private boolean canLeave(Facility from) {
        return from.accessRoad < 0 || (town.traffic.hasRoom(from.accessRoad) && !isAvoided(from));
    }

    private boolean isAvoided(Facility place) {
        return town.traffic.congestion.jam(place.accessRoad) > AVOIDED_JAM && isLarge();
    }

    private boolean isLarge() {
        return town.land.directory().employers().size() > MAX_PLACES_TRIED;
    }

    private void commute(Facility home, Land.Directory directory) {
        Facility work = nearest(home, directory.employers(), one -> one.today.jobsTaken < one.jobs());
        if (work == null) {
            home.today.noJob++;
        } else if (send(COMMUTE, home, work)) {
            work.today.jobsTaken++;
        }
    }

    private void shop(Facility home, Land.Directory directory) {
        Facility shop = nearest(
                home, directory.shops(), one -> one.today.visitsTaken < one.customerCapacity() && one.stock > 0);
        if (shop == null) {
            home.today.noShop++;
        } else if (send(SHOPPING, home, shop)) {
            shop.today.visitsTaken++;
            shop.stock--;
        }
    }

    private void deliver(Facility factory, Land.Directory directory) {
        // The town's own shops are filled before anything is flown out.
        Facility buyer = nearest(factory, directory.shops(), TripDispatcher::wantsGoods);
        if (buyer == null) {
            buyer = nearest(factory, directory.airports(), one -> one.stock + one.expected < AIRPORT_STORE);
        }
        if (buyer != null && send(DELIVERY, factory, buyer)) {
            factory.stock -= WORK_PER_TRUCK;
            factory.today.shipped++;
            buyer.expected++;
        }
    }

    private static boolean wantsGoods(Facility shop) {
        return shop.stock + shop.expected * GOODS_PER_TRUCK < DAYS_OF_STOCK * shop.customerCapacity();
    }

    private boolean send(int purpose, Facility from, Facility to) {
        Trip.Errand errand = new Trip.Errand(purpose, from.lot, to.lot);
        if (!isRushHour) {
            return town.traffic.start(from.accessRoad, to.accessRoad, errand);
        }
        if (!startPartWay(from, to, errand)) {
            return false;
        }
        startPartWay(to, from, wayBack(errand));
        return true;
    }

    private boolean startPartWay(Facility from, Facility to, Trip.Errand errand) {
        // Where the way takes days, the cars of the days before are on it too.
        int distance = town.land.grid.distance(from.accessRoad, to.accessRoad);
        int[] driven = new int[Math.max(1, (distance + Town.DAY * 2 / 3) / Town.DAY)];
        Arrays.setAll(driven, any -> town.dice.nextInt(1 + distance));
        return town.traffic.startPartWay(from.accessRoad, to.accessRoad, errand, driven) > 0;
    }

    private static Trip.Errand wayBack(Trip.Errand there) {
        return new Trip.Errand(there.purpose() == DELIVERY ? EMPTY_TRUCK : HOMEWARD, there.sender(), there.receiver());
    }

    /** Returns false if the driver has to wait for room. One who has lost a building or the way back walks. */
    private boolean driveBack(Trip.Errand errand) {
        Facility from = town.land.at(errand.receiver()).orElse(null);
        Facility home = town.land.at(errand.sender()).orElse(null);
        if (from == null || home == null || from.accessRoad < 0 || home.accessRoad < 0) {
            return true;
        }
        if (!canLeave(from) || isAvoided(home)) {
            return false;
        }
        town.traffic.start(from.accessRoad, home.accessRoad, errand);
        return true;
    }

    static boolean isTruck(int purpose) {
        return purpose == DELIVERY || purpose == EMPTY_TRUCK;
    }

    private @Nullable Facility nearest(Facility from, List<Facility> all, Predicate<Facility> isOpen) {
        List<Facility> places = all.size() <= MAX_PLACES_TRIED
                ? all
                : town.localTrips.narrow(from, all, isOpen.and(one -> one.accessRoad >= 0 && !isAvoided(one)));
        Dice dice = town.dice;
        boolean knowsAll = places.size() <= MAX_PLACES_TRIED;
        int tries = from.accessRoad < 0 ? 0 : Math.min(places.size(), MAX_PLACES_TRIED);
        Facility nearest = null;
        int shortest = Integer.MAX_VALUE;
        for (int i = 0; i < tries && (knowsAll || i < PLACES_KNOWN || nearest == null); i++) {
            Facility place = places.get(knowsAll ? i : dice.nextInt(places.size()));
            int distance = Math.abs(place.column - from.column) + Math.abs(place.row - from.row);
            if (distance < shortest
                    && place.accessRoad >= 0
                    && isOpen.test(place)
                    && !isAvoided(place)
                    && town.traffic.connects(from.accessRoad, place.accessRoad)) {
                nearest = place;
                shortest = distance;
            }
        }
        return nearest;
    }

    @Override
    public void ended(Trip trip, Traffic.Ending ending, int steps) {
        Trip.Errand errand = trip.errand();
        boolean arrived = ending == Traffic.Ending.ARRIVED;
        if (!isTruck(errand.purpose())) {
            town.stats.tripEnded(arrived ? steps : -1, town.scenario.patience());
            town.land.at(errand.sender()).ifPresent(home -> {
                home.today.trips += arrived ? 1 : 0;
                home.today.tripSteps += arrived ? steps : 0;
                home.today.lost += arrived ? 0 : 1;
            });
        }
        if (errand.purpose() >= HOMEWARD) {
            return;
        }
        town.land.at(errand.receiver()).ifPresent(place -> {
            if (errand.purpose() == DELIVERY) {
                place.expected = Math.max(0, place.expected - 1);
            }
            if (arrived) {
                receive(place, errand.purpose());
                parked.park(wayBack(errand), town.traffic.now());
            }
        });
    }

    private void receive(Facility place, int purpose) {
        if (purpose == COMMUTE) {
            place.today.workers++;
            town.treasury.earned(Treasury.WAGE);
            if (place.use == LandUse.FACTORY) {
                place.stock = Math.min(place.stock + 1, DAYS_OF_STOCK * Math.max(WORK_PER_TRUCK, place.jobs()));
            }
        } else if (purpose == SHOPPING) {
            place.today.customers++;
            town.treasury.earned(Treasury.SALE);
        } else {
            place.stock += place.use == LandUse.SHOP ? GOODS_PER_TRUCK : 1;
        }
    }
}
