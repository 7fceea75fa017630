package dev.parlour.launcher.ui.web;

import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Model;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Remembers what one page has been sent of a scene, so that it is sent only what has changed. */
final class SceneDiff {
    private static final int MOST_INSTANCES = 30_000;
    private static final int MOST_MODELS = 1000;

    private final Map<Model, Integer> modelNumbers = new HashMap<>();
    private Map<Long, Instance> sent = Map.of();
    private int serial;

    /** Returns the changes since the answer numbered {@code since}, or everything if that was not the last one. */
    Fields look(Scene scene, Region region, double grain, int since) {
        List<Instance> seen = scene.within(region, grain).limit(MOST_INSTANCES).toList();
        boolean reset = since == 0 || since != serial || modelNumbers.size() > MOST_MODELS;
        if (reset) {
            sent = Map.of();
            modelNumbers.clear();
        }
        Map<Long, Instance> now = new HashMap<>();
        List<Fields> models = new ArrayList<>();
        List<String> ids = new ArrayList<>();
        List<Double> poses = new ArrayList<>();
        for (Instance instance : seen) {
            if (now.putIfAbsent(instance.id(), instance) == null && !instance.equals(sent.get(instance.id()))) {
                if (modelNumbers.putIfAbsent(instance.model(), modelNumbers.size()) == null) {
                    models.add(Panels.model(instance.model()));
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
        return Fields.of("serial", ++serial)
                .with("reset", reset)
                .with("models", models)
                .with("ids", ids)
                .with("poses", poses)
                .with("removed", removed)
                .with("truncated", seen.size() == MOST_INSTANCES);
    }

    private static void addPose(Instance at, List<Double> poses) {
        for (double value : new double[] {at.x(), at.y(), at.z(), at.length(), at.width(), at.height(), at.heading()}) {
            poses.add(Math.round(value * 1000) / 1000.0);
        }
    }
}
