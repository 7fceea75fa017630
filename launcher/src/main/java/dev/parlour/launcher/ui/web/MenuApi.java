package dev.parlour.launcher.ui.web;

import dev.parlour.core.GameInfo;
import dev.parlour.core.Option;
import dev.parlour.core.TextFiles;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.menu.ContinueList;
import dev.parlour.launcher.menu.MenuModel;
import dev.parlour.launcher.menu.PlayFlags;
import dev.parlour.launcher.menu.SetupForm;
import dev.parlour.launcher.menu.SetupForms;
import dev.parlour.launcher.menu.WorldMark;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.session.PlayOpener;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldGroup;
import dev.parlour.launcher.worlds.WorldText;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Builds the page's menu and starts games from it. A request selects a world by id or uploads it, never by a path. */
final class MenuApi {
    record MenuJson(
            List<GameJson> games,
            List<SaveJson> plays,
            List<SaveJson> saves,
            List<String> problems,
            List<String> warnings,
            String todaysSeed) {}

    /**
     * {@code cover} is a data URL, or empty if the game has no usable cover. {@code mark} applies to a game without
     * worlds. {@code suggestion} is the id of the world to recommend to a new player, or empty.
     */
    record GameJson(
            String id,
            String title,
            String blurb,
            String cover,
            List<String> extensions,
            List<WorldJson> worlds,
            WorldMark mark,
            String suggestion) {
        static GameJson of(MenuModel menu, GameEntry game) {
            GameInfo info = game.info();
            List<WorldJson> worlds = WorldGroup.of(game).stream()
                    .map(group -> WorldJson.of(group, menu.mark(info.id(), group)))
                    .toList();
            ClassLoader jar = game.found().game().getClass().getClassLoader();
            String cover =
                    info.cover().map(path -> PagePictures.address(jar, path)).orElse("");
            return new GameJson(
                    info.id(),
                    info.title(),
                    info.blurb(),
                    cover,
                    info.extensions(),
                    worlds,
                    menu.mark(info.id(), ""),
                    menu.suggestion(game).map(WorldInfo::id).orElse(""));
        }
    }

    /** A world, or a pack if it has levels. */
    record WorldJson(String id, String title, String blurb, int levels, WorldMark mark) {
        static WorldJson of(WorldGroup group, WorldMark mark) {
            WorldInfo info = group.info();
            return new WorldJson(
                    info.id(), info.title(), info.blurb(), group.levels().size(), mark);
        }
    }

    record LevelJson(int number, String id, String title, String blurb, WorldMark mark) {}

    record LevelsJson(List<LevelJson> levels) {}

    record FieldJson(
            String key,
            String label,
            String kind,
            int min,
            int max,
            List<String> choices,
            String allowed,
            String value) {
        static FieldJson of(SetupForm.Field field) {
            Option option = field.option();
            return new FieldJson(
                    field.key(),
                    option.label(),
                    option.kind().name().toLowerCase(Locale.ROOT),
                    option.min(),
                    option.max(),
                    option.choices(),
                    field.allowed(),
                    field.value());
        }
    }

    record FormJson(String title, List<FieldJson> fields) {}

    record SaveJson(String name, String gameId, String title, String when, String state, boolean unnamed) {
        static SaveJson of(SaveInfo save) {
            return new SaveJson(
                    save.name(),
                    save.gameId(),
                    save.title(),
                    save.when(),
                    ContinueList.state(save),
                    ContinueList.isUnnamed(save));
        }
    }

    private final Provider<MenuModel> menus;
    private final PlayOpener opener;
    private final SetupForms forms;
    private final PlayApi plays;

    @Inject
    MenuApi(Provider<MenuModel> menus, PlayOpener opener, SetupForms forms, PlayApi plays) {
        this.menus = menus;
        this.opener = opener;
        this.forms = forms;
        this.plays = plays;
    }

    MenuJson menu() {
        MenuModel menu = menus.get();
        return new MenuJson(
                menu.games().stream().map(game -> GameJson.of(menu, game)).toList(),
                menu.plays().stream().map(SaveJson::of).toList(),
                menu.namedSaves().stream().map(SaveJson::of).toList(),
                menu.problems().stream().map(Problem::toString).toList(),
                plays.takeLostMoves(),
                Long.toString(menu.todaysSeed()));
    }

    LevelsJson levels(String gameId, String packId, String search) throws Failure {
        GameEntry game = opener.game(gameId);
        WorldGroup pack = WorldGroup.of(game).stream()
                .filter(group -> group.isPack() && group.info().id().equals(packId))
                .findFirst()
                .orElseThrow(
                        () -> new Failure(game.info().title() + " has no pack " + Suggestions.quote(packId) + "."));
        MenuModel menu = menus.get();
        return new LevelsJson(pack.search(search).stream()
                .map(level -> new LevelJson(
                        level.number(),
                        level.info().id(),
                        level.info().title(),
                        level.info().blurb(),
                        menu.mark(game.info().id(), level.info().id())))
                .toList());
    }

    FormJson form(String gameId, String worldId, Map<String, String> values) throws Failure {
        SetupForm form = open(gameId, worldId, values);
        return new FormJson(
                form.title(), form.fields().stream().map(FieldJson::of).toList());
    }

    FrameJson start(String gameId, String worldId, Map<String, String> values, String seed) throws Failure {
        return plays.start(forms.accept(open(gameId, worldId, values), PlayFlags.seed(seed)));
    }

    FrameJson startTodays(String gameId, String worldId) throws Failure {
        return plays.start(menus.get().todays(gameWith(gameId, worldId), worldId));
    }

    /** Starts the game that a shared line describes. */
    FrameJson startLine(String line) throws Failure {
        return plays.start(menus.get().readListed(line));
    }

    FrameJson upload(String gameId, String fileName, byte[] content, String seed) throws Failure {
        return plays.start(new PlayRequest.NewGame(
                gameId, (game, number) -> uploaded(game, fileName, content, number), PlayFlags.seed(seed)));
    }

    private static WorldText uploaded(GameEntry game, String fileName, byte[] content, long seed) throws Failure {
        WorldFinder.checkFile(game, fileName, content.length);
        try {
            return WorldFinder.uploaded(game, fileName, TextFiles.read(new ByteArrayInputStream(content)), seed);
        } catch (IOException e) {
            throw new Failure(fileName + ": " + Failure.reason(e));
        }
    }

    private SetupForm open(String gameId, String worldId, Map<String, String> values) throws Failure {
        return forms.open(gameWith(gameId, worldId), worldId, values);
    }

    /** Returns the id of the game, if it lists this world. */
    private String gameWith(String gameId, String worldId) throws Failure {
        GameEntry game = opener.game(gameId);
        if (!worldId.isEmpty() && game.world(worldId).isEmpty()) {
            throw new Failure(game.info().title() + " has no world " + Suggestions.quote(worldId) + ".");
        }
        return game.info().id();
    }
}
