package dev.parlour.launcher.cli;

import java.util.Locale;

/** The subcommands, each with the words that it takes and the action that carries it out. */
enum Verb {
    MENU("", 0, 0, "", MenuAction.class, "choose a game by number or name; q quits"),
    LIST("", 0, 0, "", ListAction.class, "games, their worlds, and any jar that was refused"),
    PLAY("GAME [WORLD]", 1, 2, "--seed", PlayAction.class, "play; WORLD is an id or a file"),
    RESUME("[NAME]", 0, Integer.MAX_VALUE, "", ResumeAction.class, "go on from a save, or else the latest play"),
    SAVES("", 0, 0, "", SavesAction.class, "list the saves and the plays"),
    EXPORT("GAME WORLD", 2, 2, "--seed", ExportAction.class, "print a world's text, to edit or share"),
    CHECK("GAME WORLD", 2, 2, "--seed", CheckAction.class, "check a world"),
    CHECK_JAR("FILE.jar", 1, 1, "", CheckJarAction.class, "check a plugin"),
    NEW("DIR", 1, 1, "", NewAction.class, "write a new game's project; its id is the folder's name"),
    WEB("", 0, 0, "--port --no-open", WebAction.class, "the same menu in a browser"),
    HELP("", 0, Integer.MAX_VALUE, "", HelpAction.class, ""),
    VERSION("", 0, 0, "", VersionAction.class, "");

    final String operands;
    final int fewest;
    final int most;
    final String options;
    final Class<? extends Action> action;
    final String summary;

    /** {@code options} are those that only some verbs take. A verb without a summary is not listed. */
    Verb(String operands, int fewest, int most, String options, Class<? extends Action> action, String summary) {
        this.operands = operands;
        this.fewest = fewest;
        this.most = most;
        this.options = options;
        this.action = action;
        this.summary = summary;
    }

    String word() {
        return this == MENU ? "" : name().toLowerCase(Locale.ROOT).split("_", -1)[0];
    }

    String synopsis() {
        return ("parlour " + word() + " " + operands).strip();
    }
}
