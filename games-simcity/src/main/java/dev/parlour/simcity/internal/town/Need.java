package dev.parlour.simcity.internal.town;

/** What held a building back yesterday. */
enum Need {
    NEW("It has not seen a whole day yet."),
    NOTHING("It has all that it needs, and is growing."),
    TOP("It is as large as it gets."),
    ROAD("No road passes it."),
    JOBS("Its people can't all reach a job."),
    SHOPS("Its people can't all reach a shop with goods."),
    SHORTER_TRIPS("Its trips are too long or too jammed."),
    CLEAN_AIR("The air is too dirty."),
    VALUE("The land is not worth a taller building."),
    NEWCOMERS("Too few jobs were open for anyone more to move in."),
    WORKERS("Too few workers come."),
    GOODS("It has run out of goods."),
    CUSTOMERS("Too few customers come."),
    BUYERS("Nobody takes its goods.");

    final String reason;

    Need(String reason) {
        this.reason = reason;
    }
}
