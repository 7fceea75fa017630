package dev.parlour.adventure.internal.generate;

import java.util.List;

/** The words that a house is written from. There are enough for the largest house to use no sentence twice. */
final class HouseTexts {
    /** Half of a room's name, and a sentence of its description. */
    record Trait(String name, String sentence) {}

    /** A word, and how a clue refers to it without naming it. */
    record Riddle(String answer, String clue) {}

    static final List<String> METALS = List.of("brass", "iron", "silver", "glass", "bone", "copper");
    static final List<Trait> KINDS = List.of(
            new Trait("Gallery", "Portraits hang with their faces to the wall."),
            new Trait("Library", "Every book has been put back upside down."),
            new Trait("Cistern", "Black water lies as flat as a table."),
            new Trait("Pantry", "The jars are labelled in a language of dots."),
            new Trait("Chapel", "One pew faces the other way."),
            new Trait("Armoury", "The racks hold nothing but walking sticks."),
            new Trait("Nursery", "A rocking horse is only just coming to rest."),
            new Trait("Orangery", "The trees have grown in through the glass."),
            new Trait("Workshop", "Half a clock lies on the bench, still ticking."),
            new Trait("Ballroom", "The dust has been waltzed in."),
            new Trait("Laundry", "Sheets hang in rows, and keep very still."),
            new Trait("Map Room", "Every chart shows this house, and none agrees."),
            new Trait("Boot Room", "The boots are all setting off in one direction."),
            new Trait("Observatory", "The telescope is trained on the keyhole."),
            new Trait("Scullery", "One tap drips upwards."),
            new Trait("Music Room", "The piano is holding a note for somebody."),
            new Trait("Study", "A blotter has been reading the letters."),
            new Trait("Kitchen", "The kettle has been about to boil for years."),
            new Trait("Bathroom", "There is a tidemark on the ceiling."),
            new Trait("Dining Room", "The table is laid for one fewer than you."),
            new Trait("Linen Room", "Everything is folded, including the chairs."),
            new Trait("Trophy Room", "The plaques are engraved with next year's dates."),
            new Trait("Schoolroom", "The sum on the board comes to your age."),
            new Trait("Billiard Room", "The balls roll slowly to the highest corner."),
            new Trait("Aviary", "The cages are open, and the perches warm."));
    static final List<Trait> MOODS = List.of(
            new Trait("Cold", "Your breath goes ahead of you."),
            new Trait("Sunken", "The floor slopes away to one corner."),
            new Trait("Whispering", "The walls repeat your footsteps a little late."),
            new Trait("Gilded", "Gold leaf is coming down like autumn."),
            new Trait("Overgrown", "Ivy has found its way in."),
            new Trait("Narrow", "You can touch both walls at once."),
            new Trait("Painted", "The ceiling is a sky, with weather coming."),
            new Trait("Draughty", "Something keeps turning up your collar."),
            new Trait("Crooked", "No two corners have come to the same decision."),
            new Trait("Dusty", "Your name is already written on the sill."),
            new Trait("Lofty", "A small cloud has been shut in by mistake."),
            new Trait("Damp", "The wallpaper roses are doing well."),
            new Trait("Silent", "Your cough is taken away before you can hear it."),
            new Trait("Tiled", "The pattern changes whenever you blink."),
            new Trait("Panelled", "Somebody in the woodwork knocks first."),
            new Trait("Faded", "The sun has been at everything, though there is no window."),
            new Trait("Vaulted", "An echo is asleep in the rafters."),
            new Trait("Smoky", "A pipe has just been put out."),
            new Trait("Round", "The corners have been sent away for cleaning."),
            new Trait("Unfinished", "The far wall is still in pencil."),
            new Trait("Warm", "It feels like a seat that someone has just left."),
            new Trait("Creaking", "The boards complain before you tread on them."),
            new Trait("Forgotten", "It seems surprised to see you."),
            new Trait("Mirrored", "Your reflection arrives out of breath."),
            new Trait("Second-Best", "A notice apologises for the carpet."));

    /** Each clue follows "the colour of". */
    static final List<Riddle> COLOURS = List.of(
            new Riddle("red", "a ripe tomato"),
            new Riddle("green", "grass"),
            new Riddle("blue", "a clear sky"),
            new Riddle("yellow", "a lemon"),
            new Riddle("white", "snow"),
            new Riddle("black", "coal"),
            new Riddle("grey", "an elephant"),
            new Riddle("pink", "a flamingo"));

    /** Each clue follows "what". */
    static final List<Riddle> FURNITURE = List.of(
            new Riddle("clock", "has hands but cannot clap"),
            new Riddle("chair", "has four legs and offers you its lap"),
            new Riddle("jug", "has a lip but never speaks"),
            new Riddle("boot", "has a tongue and a heel"),
            new Riddle("bed", "is made every morning"),
            new Riddle("book", "has leaves and a spine"),
            new Riddle("coat", "has sleeves and keeps out the cold"),
            new Riddle("bottle", "has a neck but no head"),
            new Riddle("teapot", "has a spout and pours at four"),
            new Riddle("umbrella", "goes up when the rain comes down"));

    /** Each clue follows "the name of". */
    static final List<Riddle> WORDS = List.of(
            new Riddle("quince", "a fruit"),
            new Riddle("heron", "a bird"),
            new Riddle("willow", "a tree"),
            new Riddle("herring", "a fish"),
            new Riddle("fiddle", "a musical instrument"),
            new Riddle("topaz", "a jewel"),
            new Riddle("saturn", "a planet"),
            new Riddle("nutmeg", "a spice"));

    private HouseTexts() {}
}
