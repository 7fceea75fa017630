package dev.parlour.simcity.internal.scene;

import static dev.parlour.core.view.Part.Shape.BALL;
import static dev.parlour.core.view.Part.Shape.BOX;
import static dev.parlour.core.view.Part.Shape.CONE;
import static dev.parlour.core.view.Part.Shape.CYLINDER;
import static dev.parlour.core.view.Part.Shape.RECTANGLE;
import static dev.parlour.core.view.Part.Shape.ROOF;
import static dev.parlour.simcity.internal.scene.ItemModels.part;

import dev.parlour.core.view.Model;
import dev.parlour.core.view.Part;
import dev.parlour.core.view.Tone;
import dev.parlour.simcity.internal.town.Facility;
import java.util.List;

/** The 3D models of a town's buildings and parks. */
final class TownModels {
    /** The airport is a slab to the rules, and is drawn this high so that it can have a tower. */
    static final double AIRPORT_HEIGHT = 20;

    private static final int GLASS = 0x33536E;
    private static final int BARK = 0x6B4A2F;
    private static final List<Model> HOUSES = named(ItemModels.HOUSES, "home", "h");
    private static final List<Model> FLATS = named(ItemModels.TOWERS, "flats", "H");
    private static final List<Model> SHOPS = List.of(shop(0xD6403A), shop(0x2F7BD0), shop(0x8E55B5));
    private static final Model FACTORY = Model.of(
            "factory",
            "F",
            Tone.WARNING,
            part(BOX, 0xA5624A, 0.03, 0.97, 0.94, 0, 0.45),
            part(BOX, 0xE8C66A, 0.02, 0.98, 0.96, 0.22, 0.32),
            part(ROOF, 0x5E646C, 0.03, 0.97, 0.47, 0.45, 0.6).at(0.03, 0.03, 0.45),
            part(ROOF, 0x5E646C, 0.03, 0.97, 0.47, 0.45, 0.6).at(0.03, 0.5, 0.45),
            part(CYLINDER, 0x8C8F94, 0.7, 0.88, 0.18, 0, 0.94),
            part(CYLINDER, 0xC23B2E, 0.7, 0.88, 0.18, 0.94, 1));
    private static final Model EMPTY = Model.of(
            "empty building",
            "x",
            Tone.BAD,
            part(BOX, 0x77726B, 0.08, 0.92, 0.84, 0, 0.7),
            part(BOX, 0x3B3733, 0.07, 0.93, 0.5, 0.25, 0.5));
    private static final Model PARK = Model.of(
            "park",
            "*",
            Tone.GOOD,
            Part.of(RECTANGLE, 0x6FB25C),
            Part.of(CYLINDER, BARK).at(0.28, 0.28, 0).sized(0.08, 0.08, 0.4),
            Part.of(BALL, 0x4C9A47).at(0.04, 0.04, 0.3).sized(0.56, 0.56, 0.55),
            Part.of(CYLINDER, BARK).at(0.69, 0.67, 0).sized(0.07, 0.07, 0.25),
            Part.of(CONE, 0x2B6E45).at(0.48, 0.46, 0.18).sized(0.49, 0.49, 0.82));
    private static final Model AIRPORT = Model.of(
            "airport",
            "A",
            Tone.PLAIN,
            Part.of(BOX, 0xB9BCC0).sized(1, 1, 0.04),
            Part.of(BOX, 0x3D4046).at(0.01, 0.45, 0.04).sized(0.98, 0.44, 0.008),
            Part.of(BOX, 0xF2F2EC)
                    .at(0.25, 0.655, 0.048)
                    .sized(0.5, 0.03, 0.002)
                    .repeated(10, 0),
            Part.of(BOX, 0xE8EEF2).at(0.35, 0.03, 0.04).sized(0.4, 0.24, 0.3),
            Part.of(BOX, GLASS).at(0.345, 0.02, 0.14).sized(0.41, 0.26, 0.12),
            Part.of(CYLINDER, 0xE8EEF2).at(0.83, 0.08, 0.04).sized(0.04, 0.11, 0.8),
            Part.of(CYLINDER, GLASS).at(0.812, 0.035, 0.84).sized(0.076, 0.2, 0.16));

    private TownModels() {}

    static Model of(Facility one) {
        List<Model> looks = switch (one.use) {
            case HOME -> one.level() <= 2 ? HOUSES : FLATS;
            case SHOP -> SHOPS;
            case FACTORY -> List.of(FACTORY);
            case AIRPORT -> List.of(AIRPORT);
            case PARK, ROAD -> List.of(PARK);
        };
        return one.level() == 0 ? EMPTY : looks.get(one.itemId % looks.size());
    }

    private static List<Model> named(List<Model> models, String name, String glyph) {
        return models.stream()
                .map(model -> Model.of(name, glyph, Tone.PLAIN, model.parts().toArray(Part[]::new)))
                .toList();
    }

    private static Model shop(int awning) {
        return Model.of(
                "shop",
                "S",
                Tone.ACCENT,
                part(BOX, 0xF6F1E7, 0.08, 0.92, 0.84, 0, 0.92),
                part(BOX, 0x7FB6D9, 0.07, 0.93, 0.86, 0.15, 0.65).repeated(0, 3),
                part(BOX, awning, 0.02, 0.98, 0.96, 0.72, 0.84).repeated(0, 3),
                part(BOX, awning, 0.2, 0.8, 0.08, 0.92, 1));
    }
}
