package dev.parlour.launcher.ui.web;

import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Model;
import dev.parlour.core.view.Part;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Tone;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Remembers what one page has been sent of a scene, so that it is sent only what has changed. */
final class SceneDiff {
    private static final int MOST_INSTANCES = 30_000;
    private static final int MOST_MODELS = 1000;

    /** A foreground that is this share of all in sight is not worth asking for by itself. */
    private static final double NEAR_SHARE = 0.7;

    /**
     * On {@code reset} the page first forgets all models and instances. Models are numbered from 0 in the order that they
     * arrive. {@code poses} has eight numbers for each of {@code ids}: the model's number, x, y, z, length, width, height
     * and heading.
     */
    record SceneChangesJson(
            int serial,
            boolean reset,
            List<ModelJson> models,
            List<String> ids,
            List<Double> poses,
            List<String> removed,
            boolean truncated) {}

    record ModelJson(String name, String glyph, Tone tone, List<PartJson> parts) {
        static ModelJson of(Model model) {
            return new ModelJson(
                    model.name(),
                    model.glyph(),
                    model.tone(),
                    model.parts().stream().map(PartJson::of).toList());
        }
    }

    record PartJson(
            Part.Shape shape, int rgb, List<Double> corner, List<Double> size, double repeatAlong, double repeatUp) {
        static PartJson of(Part part) {
            return new PartJson(
                    part.shape(),
                    part.rgb(),
                    List.of(part.x(), part.y(), part.z()),
                    List.of(part.length(), part.width(), part.height()),
                    part.repeatAlong(),
                    part.repeatUp());
        }
    }

    private final Map<Model, Integer> modelNumbers = new HashMap<>();
    private Map<Long, Instance> sent = Map.of();
    private int serial;

    /** Returns the changes since the answer numbered {@code since}, or everything if that was not the last one. */
    SceneChangesJson since(int since, Scene scene, Region region, Region near, double grain) {
        List<Instance> seen = nearestFirst(scene, region, near, grain);
        boolean reset = since == 0 || since != serial || modelNumbers.size() > MOST_MODELS;
        if (reset) {
            sent = Map.of();
            modelNumbers.clear();
        }
        Map<Long, Instance> now = new HashMap<>();
        List<ModelJson> models = new ArrayList<>();
        List<String> ids = new ArrayList<>();
        List<Double> poses = new ArrayList<>();
        for (Instance instance : seen) {
            if (now.putIfAbsent(instance.id(), instance) == null && !instance.equals(sent.get(instance.id()))) {
                if (modelNumbers.putIfAbsent(instance.model(), modelNumbers.size()) == null) {
                    models.add(ModelJson.of(instance.model()));
                }
                ids.add(Long.toString(instance.id()));
                poses.add(modelNumbers.getOrDefault(instance.model(), 0).doubleValue());
                addPose(instance, poses);
            }
        }
        List<String> removed = sent.keySet().stream()
                .filter(id -> !now.containsKey(id))
                .map(String::valueOf)
                .toList();
        sent = now;
        return new SceneChangesJson(++serial, reset, models, ids, poses, removed, seen.size() == MOST_INSTANCES);
    }

    /**
     * A tilted camera sees far. A scene that leaves out detail in so large a region, or is cut short, must not do so in
     * the foreground, so that is asked for first and by itself.
     */
    private static List<Instance> nearestFirst(Scene scene, Region region, Region near, double grain) {
        if (near.width() * near.depth() >= NEAR_SHARE * region.width() * region.depth()) {
            return scene.within(region, grain).limit(MOST_INSTANCES).toList();
        }
        Stream<Instance> beyond =
                scene.within(region, grain).filter(thing -> !near.overlaps(Region.of(thing.x(), thing.y(), 0, 0)));
        return Stream.concat(scene.within(near, grain), beyond)
                .limit(MOST_INSTANCES)
                .toList();
    }

    private static void addPose(Instance at, List<Double> poses) {
        for (double value : new double[] {at.x(), at.y(), at.z(), at.length(), at.width(), at.height(), at.heading()}) {
            poses.add(Math.round(value * 1000) / 1000.0);
        }
    }
}
