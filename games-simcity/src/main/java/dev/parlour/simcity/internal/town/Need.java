package dev.parlour.simcity.internal.town;

/** What held a building back yesterday, and what the player can do about it. */
enum Need {
    NEW("It has not seen a whole day yet.", ""),
    NOTHING("It has all that it needs, and is growing.", ""),
    TOP("It is as large as it gets.", ""),
    ROAD("No road passes it.", "Lay a road beside the buildings that have none."),
    JOBS("Its people can't all reach a job.", "People need work. Build factories or shops, on roads that join theirs."),
    SHOPS(
            "Its people can't all reach a shop with goods.",
            "People need shops, and factories that fill them with goods."),
    SHORTER_TRIPS(
            "Its trips are too long or too jammed.",
            "Trips take too long. Build shops and jobs nearer to homes, or lay other ways round the jams."),
    CLEAN_AIR(
            "The air is too dirty.",
            "Homes are choking. Move factories away, or plant parks between. See: overlay pollution"),
    VALUE(
            "The land is not worth a taller building.",
            "Land values hold homes down. Plant parks near them, or lower the tax. See: overlay value"),
    NEWCOMERS(
            "Too few jobs were open for anyone more to move in.",
            "Nobody is moving in. Build shops or factories, to make jobs."),
    WORKERS("Too few workers come.", "Shops and factories lack workers. Build homes."),
    GOODS("It has run out of goods.", "Shops are out of goods. Build factories, or shorten the trucks' way."),
    CUSTOMERS("Too few customers come.", "Shops lack customers. Build homes near them."),
    BUYERS("Nobody takes its goods.", "Factories can't sell their goods. Build shops, or an airport.");

    final String reason;
    final String advice;

    Need(String reason, String advice) {
        this.reason = reason;
        this.advice = advice;
    }
}
