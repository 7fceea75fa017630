package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.Problem;
import java.util.Optional;

/** One version of one jar: opened at once, and loaded when the game that it extends is known. */
final class Plugin {
    private final Parcel parcel;
    private Optional<PluginLoader> loader = Optional.empty();
    private Contents contents;

    Plugin(Parcel parcel) {
        this.parcel = parcel;
        // This verdict stands for as long as the jar is not loaded.
        contents = Contents.none(parcel.refusal()
                .orElseGet(() -> new Problem(
                        parcel.source(),
                        "It extends the game \"" + parcel.extendedGame().orElse("") + "\", which is not installed.",
                        "Add that game's jar, correct the id, or remove this file.")));
    }

    void load(PluginLoader own, Watchdog watchdog, Diagnosis diagnosis) {
        loader = Optional.of(own);
        try {
            contents = new Discovery(parcel, own, watchdog, diagnosis).run();
        } catch (RuntimeException | Error e) {
            // Even reporting a failure runs the jar's code, in its exception's getMessage.
            contents = Contents.none(new Problem(
                    parcel.source(), "Loading it threw " + e.getClass().getName() + ".", "Rebuild or remove it."));
        }
    }

    Parcel parcel() {
        return parcel;
    }

    Optional<PluginLoader> loader() {
        return loader;
    }

    Contents contents() {
        return contents;
    }

    /** Lets go of the jar. It stays open while a play holds it. */
    void retire() {
        loader.ifPresentOrElse(PluginLoader::release, parcel::close);
    }
}
